//! A list of the user's own, with no setting: nothing offensive is drawn, and nothing is lost.

use serde_json::{Value, json};

use super::common::{Folder, words};
use super::reader::{inspect, rows, rows_of_file};
use super::site::Site;

const HEAD: &str = "word,tier,end,clue\n";

/// Each word with its tier.
fn tiers(text: impl AsRef<[u8]>, settings: &str) -> String {
    let rows = rows(text, settings);
    rows.iter().map(|row| format!("{}:{}", row[0], row[1])).collect::<Vec<_>>().join(" ")
}

/// One column, in word order.
fn column(text: &str, column: usize) -> Vec<String> {
    rows(text, "").into_iter().map(|row| row[column].clone()).collect()
}

#[test]
fn offensive_words_are_common_only_where_the_owner_names_them() {
    let list = "mean\nputa\nshit\n";
    let guarded = "mean:common puta:standard shit:standard";
    for settings in ["", "common_first = 3", "fold_accents = true"] {
        assert_eq!(tiers(list, settings), guarded, "{settings}");
    }
    assert_eq!(tiers("Shit\nship", "case_sensitive = true"), "Shit:standard ship:common");
    assert_eq!(tiers("word,clue\nshit,Rude\nship,A boat", ""), "ship:common shit:standard");
    assert_eq!(tiers("word,tier\nshit,common\nship,", ""), "ship:standard shit:common");
    let folder = Folder::with(&[("a.txt", list), ("a.common.txt", "shit")]);
    assert_eq!(rows_of_file(&folder, "a.txt")[2][..2], ["shit", "common"]);
}

#[test]
fn a_list_takes_the_facts_of_its_base_and_its_own_come_first() {
    let base = "based_on = 'english'";
    let plain = rows("cold\ncolds\ncorm\ncozq\nshit", base);
    let facts: Vec<_> = plain.iter().map(|row| row[1..3].join(" ")).collect();
    assert_eq!(facts, ["common yes", "common no", "standard no", "standard no", "hidden no"]);
    assert!(!plain[0][3].is_empty());

    let own = rows("word,tier,clue\ncold,,Mine\ncorm,common,\nwarm,standard,", base);
    assert_eq!(own[0], ["cold", "common", "yes", "Mine"]);
    assert_eq!([&own[1][1], &own[2][1]], ["common", "standard"]);
    assert!(!own[2][3].is_empty());
    inspect("cat", "based_on = 'french'").refused(&["based_on", "english-junior"]);
}

#[test]
fn any_of_our_columns_counts_without_the_others() {
    let expected = "cat:common cot:hidden dog:standard";
    for (table, settings) in [
        ("word,tier\ncat,common\ncot,hidden\ndog,\n", ""),
        ("Tier;Palabra\ncommon;cat\nhidden;cot\n;dog\n", ""),
        ("cat,common\ncot,hidden\ndog,\nword,tier\n", ""),
        ("word,tier,end,clues\ncat,common,,\ncot,hidden,,\ndog,,,\n", "column = 1"),
        (r#"[{"word":"dog"},{"word":"cat","tier":"common"},{"word":"cot","Tier":"hidden"}]"#, ""),
    ] {
        assert_eq!(tiers(table, settings), expected, "{table}");
    }
    assert_eq!(tiers("word,tier,end\ncat,1,t\ncot,B2,t\n", ""), "cat:common cot:common");
    inspect("word,tier\ncat,common\ncot,rare\n", "").refused(&["line 3", "rare"]);
    assert_eq!(column("word,end\ncat,\ncot,no\n", 2), ["yes", "no"]);
    assert_eq!(column("word,end\ncat,yes\ncot,\ndog,no\n", 2), ["yes", "no", "no"]);
}

#[test]
fn a_hidden_file_adds_to_a_table_and_loses_no_doubtful_line() {
    let table = format!("{HEAD}cat,common,,\ncot,hidden,,\ndog,common,,\n");
    let folder = Folder::with(&[("a.csv", &table), ("a.hidden.txt", "dog\n===\nelk\n")]);
    let tiers: Vec<_> =
        rows_of_file(&folder, "a.csv").into_iter().map(|row| row[1].clone()).collect();
    assert_eq!(tiers, ["common", "hidden", "hidden"]);
}

#[test]
fn a_damaged_table_is_refused_with_its_line() {
    for (rows, cause) in [
        ("\"cot,hidden,no,\"\"Rude, very\"\"\"\n", "damaged"),
        ("cot;hidden;no;\n", "damaged"),
        ("abÃ©,hidden,no,\n", "damaged"),
        ("nÃºmero,hidden,no,\n", "damaged"),
        ("#NAME?,hidden,no,\n", "damaged"),
        ("?ód?,hidden,no,\n", "damaged"),
        ("cot,common,no,In a cafÃ©\n", "damaged"),
        ("cot,common,no,\"A bed\ncut,hidden,no,\ndog,common,yes,Written 1\"\n", "quote"),
    ] {
        inspect(format!("{HEAD}cat,common,yes,\n{rows}"), "").refused(&["line 3", cause]);
    }
    inspect("word,tier;\ncat,common;\ncot,hidden;\n", "").refused(&["line 1", "separator"]);
    inspect("cat,common,yes,\ncot,hidden,no,\n", "column = 1").refused(&["line 2", "`tier`"]);
    inspect("Clue,Answer\nPurrs,cat\nBarks, wags,dog\n", "").refused(&["line 3", "quotes"]);
    inspect("pÃ¨re\nmÃ¨re\nmare\n", "").refused(&["line 1", "garbled"]);
}

#[test]
fn odd_cells_lose_no_row_and_no_part_of_a_clue() {
    let table = format!(
        "{HEAD}# Pets\ncat,common,,Purrs, naps, 1,000 times\ncow,common,,\"Moos\nand, at times, sleeps\"\n\
         dog,common,,\"Barks\nelk,common,,\"Big\" deer\nr&b,common,,\nice cream,common,,\n"
    );
    let clues =
        ["Purrs, naps, 1,000 times", "Moos\nand, at times, sleeps", "\"Barks", "\"Big\" deer"];
    assert_eq!(column(&table, 3), clues);
    assert_eq!(inspect(table, "").json()["report"]["skipped"], 2);
    assert_eq!(
        column("clue,word,tier\n# Pets, mostly\n#1 pet,cat,common\nBarks,dog,\n", 3),
        ["#1 pet", "Barks"]
    );
    assert_eq!(column("n, clue, word\n1, \"Purrs, naps\", \"cat\"\n", 3), ["Purrs, naps"]);
}

#[test]
fn a_word_and_its_sentence_give_a_clue() {
    for text in [
        "cat A pet that purrs.\ncot A small bed.\nice cream A cold sweet.\n",
        "Cat A pet that purrs.\nCot A small bed.\n",
        "cat - A pet that purrs.\ncot - A small bed.\n",
        "cat\tA pet that purrs.\ncot\tA small bed.\n",
        "cat: A pet that purrs.\ncot: A small bed.\n",
        "Clue,Answer\nA pet that purrs.,CAT\nA small bed.,COT\n",
    ] {
        assert_eq!(column(text, 0), ["cat", "cot"], "{text}");
        assert_eq!(column(text, 3), ["A pet that purrs.", "A small bed."], "{text}");
    }
}

#[test]
fn ordinary_lists_give_their_words_and_no_others() {
    for (text, settings, expected) in [
        ("{\n \"words\": [\"clue\", \"end\", \"tier\", \"word\"]\n}", "", "clue end tier word"),
        ("words = [\n 'clue', 'end', 'tier', 'word',\n]", "", "clue end tier word"),
        (
            "ant, bee, cow, elk, fox\nword, tier, end, clue\ngnu, hen",
            "",
            "ant bee clue cow elk end fox gnu hen tier word",
        ),
        ("Week 3 spellings\ncat, cog, cot\n", "", "cat cog cot"),
        ("My own list of words\ncat; cog; cot\n", "format = 'tokens'", "cat cog cot"),
        ("Spellings\ncat, cog, cot\n", "", "cat cog cot"),
        ("Week 1\ncat\ncog\n\nWeek 2\ncot\n", "", "cat cog cot"),
        ("UNIT 1:\nCAT\nCOG\nUNIT 2:\nCOT\n", "", "cat cog cot"),
        ("Week 1\nant bee cat\nWeek 2\ncog cot dog\n", "", "ant bee cat cog cot dog"),
        ("cat [kat] n. pet\ncog [kog] n. tooth\nhen[hen] n. bird\n", "", "cat cog hen"),
        ("cat - a pet\ncog - a tooth\nelk - a deer\nhen- a bird\nx-ray\n", "", "cat cog elk hen"),
        (
            "Question,Answer\nA pet that purrs,cat\nA small spot,dot\nA pet that barks,dog",
            "",
            "cat dog dot",
        ),
        ("cat\tA pet\nword\tclue\nhat\tA cap\nmat\tA rug\n", "", "cat hat mat word"),
        ("word,clue,count\ncat,A pet,5,check this\n", "", "cat"),
        ("word,clue\ncat,\"A pet\ndog, for one, chases it\"\n", "", "cat"),
        ("word,tier\ncat,common\n© 2026 The club\n", "", "cat"),
        ("cat\ncog\ta small tooth\ncot\n", "", "cat cog cot"),
    ] {
        let words: Vec<_> = rows(text, settings).into_iter().map(|row| row[0].clone()).collect();
        assert_eq!(words.join(" "), expected, "{text}");
    }
    inspect("ant\nbee\ncat, cog\ndog\n", "").refused(&["line 3", "`format"]);
    inspect("\u{feff}<?xml version=\"1.0\"?>\n<w>cat</w>", "").refused(&["XML"]);
}

#[test]
fn a_word_shows_no_clue_of_its_twin() {
    let table = "word,clue\nmama,\nmamá,Tu madre\npapá,Tu padre\npapa,Una patata\n";
    let rows = rows(table, "fold_accents = true\nkeep_spelling = true");
    assert_eq!([&rows[0][3], &rows[1][3]], ["", "Tu padre"]);
}

#[test]
fn a_spell_check_finds_the_words_that_a_folded_list_stands_for() {
    let spelt = |list: &str, rules: &str, stems: &str| -> Value {
        let folder = Folder::with(&[("a.txt", list), ("c.aff", rules), ("c.dic", stems)]);
        let site =
            Site::with_list(&folder, "a.txt", "spell_check = 'c.dic'\nskip_capitalized = true");
        let known =
            |word: &&str| site.get(&format!("/dictionaries/a/words/{word}"))["known"] == true;
        ["haus", "fu%C3%9F", "%CF%86%CF%89%CF%82", "evi"].into_iter().filter(known).collect()
    };
    assert_eq!(
        spelt("haus\nfuss", "SET UTF-8\nCHECKSHARPS\n", "2\nHaus\nFuß\n"),
        words("haus fu%C3%9F")
    );
    assert_eq!(spelt("φωσ\nhaus", "SET UTF-8\n", "2\nφως\nHaus\n"), words("%CF%86%CF%89%CF%82"));
    assert_eq!(spelt("evi", "FLAG num\nSFX 0 N 1\nSFX 0 0 i .\n", "1\nev/0\n"), json!(["evi"]));
}
