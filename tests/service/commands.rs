//! The commands other than `serve`.

use crate::common::{Folder, HIT_COG};
use crate::harness::{Ran, Server, binary, run};

#[test]
fn solve_prints_ladders_and_tells_by_its_status() {
    let folder = Folder::with(&[
        ("list.txt", &HIT_COG.join("\n")),
        ("class.csv", "word,week\nHot,1\nlot,1\nlog,2\n"),
    ]);
    let both = "hit hot dot dog cog\nhit hot lot log cog\n";
    for (arguments, status, out, err) in [
        ("hit cog", 0, "hit hot dot dog cog\n", ""),
        ("hit cog --all", 0, both, ""),
        ("hit cog --all --limit 1", 0, "hit hot dot dog cog\n", "--offset 1"),
        ("hit cog --exclude dot,x", 0, "hit hot lot log cog\n", ""),
        ("clog hot --moves change,add_remove", 0, "clog log lot hot\n", ""),
        ("hit cog --via lot", 0, "hit hot lot log cog\n", ""),
        ("hit cog --steps 5 --offset 2", 0, "hit hot lot dot dog cog\n", "--offset 3"),
        ("hit cog --steps 3", 1, "", "none fits"),
        ("hit --layers", 0, "hit\nhot\ndot lot\ndog log\ncog\n", ""),
        ("hit cog --prefer common --common-words class.csv", 0, "hit hot lot log cog\n", ""),
        ("hit cog --prefer common --all", 2, "", "cannot be used with"),
        ("hit cox", 1, "", "near it are: cog"),
        ("hit cogs --all", 1, "", "differ in length"),
        ("hit cog --moves swap", 2, "", "add_remove"),
    ] {
        let ran = folder.run(&format!("solve {arguments} --words list.txt"));
        assert!(
            (ran.status, ran.out.as_str()) == (status, out) && ran.err.contains(err),
            "{arguments}: {ran:?}"
        );
    }
    let piped = Ran::of(
        binary().args(["solve", "hit", "cog", "--words", "-", "--all"]),
        HIT_COG.join("\r\n").as_bytes(),
    );
    assert_eq!(piped.out, both);
    run("solve a b --dictionary klingon").refused(&["klingon", "spanish"]);
}

#[test]
fn with_json_a_command_prints_what_its_route_answers() {
    let server = Server::builtin();
    let folder = Folder::with(&[("a.txt", "cat\ncot\nCat\ncat's"), ("a.common.txt", "cat")]);
    assert_eq!(folder.run("inspect --json a.txt").json(), folder.serve().get("/dictionaries/a"));
    assert_eq!(run("openapi").json(), server.get("/openapi.json"));
    for (arguments, target) in [
        ("solve cold warm --vocabulary common", "/ladder?begin=cold&end=warm&vocabulary=common"),
        (
            "solve gato pato --dictionary spanish --all",
            "/ladders?begin=gato&end=pato&dictionary=spanish",
        ),
        ("solve cold warm --via wood", "/detours?begin=cold&end=warm&via=wood"),
        ("solve cold warm --layers", "/layers?begin=cold&end=warm"),
        ("rate cold warm", "/rate?begin=cold&end=warm"),
        (
            "chains --seed s --count 2 --steps 5 --letters 4 --unique --clues",
            "/chains?seed=s&count=2&steps=5&letters=4&unique=true&clues=true",
        ),
        (
            "schedule --seed s --first-date 2027-01-04 --variety",
            "/schedule?seed=s&first_date=2027-01-04&variety=true",
        ),
        (
            "puzzles --seed s --ends cold,warm --level easy",
            "/puzzles?seed=s&ends=cold,warm&level=easy",
        ),
        (
            "schedule --seed s --first-date 2027-01-04 --levels easy,hard --offset 9 --rest-days 5",
            "/schedule?seed=s&first_date=2027-01-04&levels=easy,hard&offset=9&rest_days=5",
        ),
        (
            "puzzles --seed s --count 3 --offset 2 --steps 3-5 --unique",
            "/puzzles?seed=s&count=3&offset=2&steps=3-5&unique=true",
        ),
    ] {
        assert_eq!(run(&format!("{arguments} --json")).json(), server.get(target));
    }
}

#[test]
fn puzzles_writes_a_table_and_says_when_it_runs_short() {
    let folder = Folder::with(&[("list.txt", "cat\ncot\ncog\ndog\n")]);
    let ran = folder.run("puzzles --words list.txt --seed s --begin cat --steps 2-3 --count 3");
    let rows = [
        "offset,begin,end,steps,count,path",
        "0,cat,dog,3,1,cat cot cog dog",
        "1,cat,cog,2,1,cat cot cog",
    ];
    assert_eq!(ran.out.lines().collect::<Vec<_>>(), rows);
    assert!(ran.status == 1 && ran.err.contains("only 2"), "{ran:?}");
}

#[test]
fn the_reading_flags_describe_the_file_that_is_named() {
    let table = "English,Spanish\ncat,gato\ncot,cuna\ncog,diente\ndog,perro\n";
    let folder = Folder::with(&[("class.csv", table)]);
    let solve = "solve cat dog --vocabulary common --dictionary english --column English";
    let ran = folder.run(&format!("{solve} --common-words class.csv --json"));
    assert_eq!(ran.json()["path"], serde_json::json!(["cat", "cot", "cog", "dog"]));
    folder.run(solve).refused(&["--column", "--dictionary"]);
    folder.run("solve cat dog --words - --common-words -").refused(&["standard input"]);
}

#[test]
fn an_exported_dictionary_loads_back_whole() {
    let (folder, builtin) = (Folder::with(&[]), Server::builtin());
    folder.write("copy.csv", run("words --dictionary english-junior").out);
    let (copy, own) = (folder.run("inspect --json copy.csv"), "/dictionaries/english-junior");
    for field in ["fingerprint", "tiers", "ends", "clues"] {
        assert_eq!(copy.json()[field], builtin.get(own)[field], "{field}");
    }
    let table = "word,tier,end,clue\ncat,common,yes,\"'=1, or so\"\ncot,standard,no,\n";
    folder.write("small.csv", format!("{table}cots,hidden,no,\n"));
    assert_eq!(folder.run("words --words small.csv --letters 3").out, table);
    assert_eq!(folder.run("words --words small.csv --vocabulary standard").out, table);
}

#[test]
fn chains_prints_a_rung_a_row() {
    let table = "word,tier,end,clue\ncat,common,,A pet\ncot,common,,\"A bed, small\"\ndot,common,,";
    let ran = Folder::with(&[("a.csv", table)]).run("chains --words a.csv --begin cat --steps 2");
    assert_eq!(
        ran.out,
        "chain,rung,word,clue\n1,1,cat,A pet\n1,2,cot,\"A bed, small\"\n1,3,dot,\n"
    );
}

#[test]
fn words_of_a_flag_that_the_dictionary_lacks_are_named() {
    let folder = Folder::with(&[("a.txt", "cat\ncot\ncog\ndog"), ("class.txt", "cot\ncog\ncta")]);
    let ran = folder.run("puzzles --words a.txt --common-words class.txt --ends cat,dog,dgo");
    for warning in [r#"--common-words: "cta""#, r#"--ends: "dgo""#] {
        assert!(ran.err.contains(warning), "{ran:?}");
    }
}

#[test]
fn inspect_shows_the_report() {
    let ran =
        Folder::with(&[("Mine.csv", "word;n\ncat;1\ncat's;2\nCAT;3\n")]).run("inspect Mine.csv");
    for row in [
        "name         mine",
        "words        1",
        "format       table",
        "duplicates   1",
        "line 3 has something",
    ] {
        assert!(ran.out.contains(row), "{row}: {ran:?}");
    }
    assert!(ran.err.contains("keep_punctuation"));
}

#[test]
fn help_has_examples_and_completions_know_the_flags() {
    assert!(run("--help").out.contains("word-ladder solve cold warm"));
    for shell in ["bash", "zsh", "fish"] {
        assert!(run(&format!("completions {shell}")).out.contains("default-dictionary"));
    }
}
