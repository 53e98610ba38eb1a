//! `--output`, and the flags that take files.

use std::os::unix::fs::PermissionsExt;

use crate::common::{Folder, HIT_COG, every_word};

const TABLE: &str = "word,tier,end,clue\n1033,common,no,'=1+1\nniño,common,yes,\"Chico, o \"\"crío\"\"\"\n\
    true,hidden,no,\n";

#[test]
fn a_table_comes_back_whole_from_the_file_that_it_replaced() {
    let folder = Folder::with(&[("table.txt", TABLE)]);
    for (name, start) in [("a.xlsx", "PK"), ("a.csv", "\u{feff}word,")] {
        let path = folder.path().join(name);
        assert_eq!(folder.run(&format!("words --words table.txt --output {name}")).out, "");
        std::fs::set_permissions(&path, PermissionsExt::from_mode(0o640)).unwrap();
        assert_eq!(folder.run(&format!("words --words {name} --output {name}")).status, 0);
        assert_eq!(folder.run(&format!("words --words {name}")).out, TABLE);
        assert!(std::fs::read(&path).unwrap().starts_with(start.as_bytes()));
        assert_eq!(path.metadata().unwrap().permissions().mode() & 0o777, 0o640);
    }
}

#[test]
fn a_failure_or_a_short_answer_leaves_the_file_as_it_was() {
    let folder = Folder::with(&[("list.txt", &HIT_COG.join("\n")), ("out.csv", "old")]);
    let puzzles = "puzzles --words list.txt --letters 3 --steps 2";
    assert_eq!(folder.run("words --words absent.txt --output out.csv").status, 2);
    let short = folder.run(&format!("{puzzles} --count 99 --output out.csv"));
    assert!(short.status == 1 && short.err.contains("out.csv was not written"), "{short:?}");
    assert_eq!(std::fs::read(folder.path().join("out.csv")).unwrap(), b"old");
    folder.run(&format!("{puzzles} --json --output out.xlsx")).refused(&["--json"]);
}

#[test]
fn bans_and_common_words_may_come_from_files() {
    let folder = Folder::with(&[
        ("list.txt", &HIT_COG.join("\n")),
        ("bans.txt", "dot\nrnut\n"),
        ("table.csv", "word,tier\nhot,common\ndot,hidden\ndog,standard\nlot,common\nlog,common\n"),
    ]);
    let banned = folder.run("solve hit cog --words list.txt --exclude @bans.txt");
    assert_eq!(banned.out, "hit hot lot log cog\n");
    assert!(banned.err.contains("--exclude: \"rnut\""), "{banned:?}");
    let common = folder
        .run("solve hit cog --words list.txt --common-words table.csv --vocabulary common --all");
    assert_eq!(common.out, "hit hot lot log cog\n");
}

#[test]
fn drawing_from_a_long_list_with_no_tiers_names_the_remedy() {
    let folder = Folder::with(&[("list.txt", &every_word("acdelorst", 4).join("\n"))]);
    assert!(folder.run("chains --seed s --words list.txt").err.contains("--based-on"));
    assert_eq!(folder.run("chains --seed s --words list.txt --based-on english").err, "");
}

#[test]
fn related_ends_and_sounds_come_back_whole_and_chains_print_what_a_teacher_needs() {
    let table = "word,tier,end,clue,related,sounds\nship,common,yes,A boat,shop tip,sh.i.p\n\
        shop,common,yes,,,sh.o.p\ntip,common,yes,An end,,t.i.p\n";
    let folder = Folder::with(&[("table.csv", table)]);
    assert_eq!(folder.run("words --words table.csv --output table.xlsx").status, 0);
    assert_eq!(folder.run("words --words table.xlsx").out, table);
    let ran = folder
        .run("chains --words table.xlsx --seed s --begin tip --steps 2 --graphemes t,i,o,p,sh");
    let rows = "1,1,tip,An end,t.i.p\n1,2,ship,A boat,sh.i.p\n1,3,shop,,sh.o.p\n";
    assert_eq!(ran.out, format!("chain,rung,word,clue,sounds\n{rows}"));
    assert!(ran.err.contains("no clue: \"shop\""), "{ran:?}");
}
