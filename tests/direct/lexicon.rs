//! What a dictionary knows of its words: ends, clues, spellings, and the table that holds them.

use serde_json::{Value, json};

use super::common::{Folder, words};
use super::reader::inspect;
use super::site::Site;

const TABLE: &str = "word,tier,end,clue\ncot,common,yes,A baby's bed\ncots,common,no,\"Beds, small\"\n\
    cote,standard,no,\ncut,hidden,no,Rude\n";

fn word(site: &Site, word: &str) -> Value {
    site.query("/dictionaries/{name}/words/{word}", &json!({ "name": "a", "word": word }))
}

fn summary(loaded: &Value) -> Value {
    json!([loaded["fingerprint"], loaded["tiers"], loaded["ends"], loaded["clues"]])
}

#[test]
fn a_table_loads_the_same_however_a_spreadsheet_saves_it() {
    let clean = inspect(TABLE, "").json();
    assert_eq!(clean["tiers"], json!({ "common": 2, "standard": 1, "hidden": 1 }));
    assert_eq!([&clean["ends"], &clean["clues"]], [1, 2]);
    for saved in [
        "\u{feff}sep=;\r\nWord;Tier;End;Clue;Checked\r\ncot;COMMON;Yes;A bed;x\r\n;;;;\r\n\
         cots;Common;;Beds, small;\r\ncote;;;;\r\ncut;hidden;;;\r\n",
        "clue\tend\ttier\tword\nA bed\tyes\tcommon\tcot\nBeds\tno\tcommon\tcots\n\tno\t\tcote\n\t\thidden\tcut",
        "cote,,,\ncot,common,yes,A bed\ncots,common,no,Beds\ncut,hidden,no,\nword,tier,end,clue",
    ] {
        assert_eq!(summary(&inspect(saved, "").json()), summary(&clean), "{saved}");
    }
}

#[test]
fn a_wrong_value_or_a_setting_that_would_undo_a_table_is_refused() {
    inspect(TABLE.replace("standard", "rare"), "").refused(&["line 4", "tier", "rare"]);
    inspect(TABLE.replace("yes", "oui"), "").refused(&["line 2", "end", "oui"]);
    inspect(TABLE, "common_first = 2").refused(&["common_first"]);
}

#[test]
fn a_table_of_clues_is_read_by_its_header_or_else_by_position() {
    for table in [
        "cat,A pet\nhint,Word\ncot,Bed, 1,000 years old",
        "Our clues\n\nword;pos;definition\ncot;noun;Bed, 1,000 years old",
        "word\tnotes\thint\ncot\tchecked\tBed, 1,000 years old",
        "Clue,Answer\n\"Bed, 1,000 years old\",COT",
    ] {
        let folder = Folder::with(&[("a.txt", "cat\ncot"), ("clues.csv", table)]);
        let site = Site::with_list(&folder, "a.txt", "clues = 'clues.csv'");
        assert_eq!(word(&site, "cot")["clue"], "Bed, 1,000 years old", "{table}");
    }
}

#[test]
fn ends_are_part_of_the_fingerprint_and_clues_are_not() {
    let of = |table: &str| inspect(table, "").json()["fingerprint"].take();
    assert_eq!(of(&TABLE.replace("A baby's bed", "")), of(TABLE));
    assert_ne!(of(&TABLE.replace("common,no", "common,yes")), of(TABLE));
    assert_eq!(of("word,tier,end,clue\ncat,common,,A pet\n"), of("cat"));
}

#[test]
fn files_replace_their_columns_and_add_no_words() {
    let folder = Folder::with(&[
        ("a.csv", TABLE),
        ("ends.txt", "cots\ncote\nelk"),
        ("clues.csv", "word;clue\nCOTE;For doves\ncote;Another\ncut;Rude\nelk;A deer"),
    ]);
    let site = Site::with_list(&folder, "a.csv", "ends = 'ends.txt'\nclues = 'clues.csv'");
    let loaded = site.get("/dictionaries/a");
    assert_eq!([&loaded["words"], &loaded["ends"], &loaded["clues"]], [4, 2, 1]);
    assert!(loaded["report"]["notes"].to_string().contains("the ends file: the list lacks 1"));
    let clues = ["cote", "cot", "cut"].map(|one| word(&site, one)["clue"].take());
    assert_eq!(json!(clues), json!(["For doves", null, null]));
}

#[test]
fn clues_come_only_when_asked_for_and_change_nothing_else() {
    let table =
        "word,tier,end,clue\ncat,common,,A pet\ncot,common,,\ncog,common,,A tooth\ndog,common,,";
    let site = Site::with_list(&Folder::with(&[("a.csv", table)]), "a.csv", "");
    for (route, mut fields) in [
        ("/ladder", json!({ "begin": "CAT", "end": "dog" })),
        ("/check", json!({ "path": words("cat cot cog") })),
        ("/puzzles", json!({ "seed": "s", "letters": 3, "steps": 3 })),
        ("/chains", json!({ "seed": "s", "steps": 3 })),
        (
            "/schedule",
            json!({ "seed": "s", "first_date": "2027-01-01", "letters": 3, "levels": ["easy"] }),
        ),
    ] {
        let plain = site.post(route, &fields);
        fields["clues"] = true.into();
        let mut clued = site.post(route, &fields);
        let clues = clued.as_object_mut().unwrap().remove("clues");
        assert_eq!((clued, clues), (plain, Some(json!({ "cat": "A pet", "cog": "A tooth" }))));
    }
    let inline = json!({ "begin": "cat", "end": "cot", "words": ["cot"], "clues": true });
    assert_eq!(site.post("/ladder", &inline)["clues"], json!({}));
}

#[test]
fn ends_replace_the_suffix_test_until_the_common_words_are_replaced() {
    let list = "cat cats bats bags bugs";
    let folder = Folder::with(&[("a.txt", &list.replace(' ', "\n")), ("ends.txt", "cats\nbugs")]);
    let site = Site::with_list(&folder, "a.txt", "ends = 'ends.txt'");
    let mut fields = json!({ "seed": "s", "level": "easy", "count": 9 });
    assert_eq!(site.post("/puzzles", &fields)["puzzles"].as_array().unwrap().len(), 1);
    fields["common_words"] = words(list);
    assert_eq!(site.post("/puzzles", &fields)["puzzles"], json!([]));
}

#[test]
fn a_spell_check_keeps_what_it_accepts_and_gives_ends_and_hidden_words() {
    let folder = Folder::with(&[
        ("a.txt", "cats\nxqz\ncat\nhaus\nrats\nrat\ndog\n"),
        ("en.aff", "SET UTF-8\nNOSUGGEST !\nSFX S Y 1\nSFX S 0 s .\n"),
        ("en.dic", "5\ncat/S\nHaus\nrat/S!\ndog/!\ndog\n"),
    ]);
    let site = Site::with_list(&folder, "a.txt", "spell_check = 'en.dic'\ncommon_first = 2");
    let tiers =
        "cats cat haus rats rat dog xqz".split(' ').map(|one| word(&site, one)["tier"].take());
    let expected = json!(["common", "common", "standard", "hidden", "hidden", "standard", null]);
    assert_eq!(tiers.collect::<Value>(), expected);
    let loaded = site.get("/dictionaries/a");
    assert_eq!([&loaded["ends"], &loaded["report"]["skipped"]], [4, 1]);

    let site = Site::with_list(&folder, "a.txt", "spell_check = 'en.dic'\nskip_capitalized = true");
    assert_eq!(word(&site, "haus")["known"], false);
    let stems = Site::with_list(&folder, "en.dic", "").get("/dictionaries/a");
    assert_eq!(stems["tiers"], json!({ "common": 2, "standard": 2, "hidden": 0 }));
}

#[test]
fn kept_spellings_are_shown_while_moves_go_by_the_folded_words() {
    let folder = Folder::with(&[("a.txt", "Père\npere\nmère\nmare\nship\nchip\ntip")]);
    let folding = "fold_accents = true\nreplace = { sh = 'ʃ', ch = 'ʧ' }";
    let kept = Site::with_list(&folder, "a.txt", &format!("keep_spelling = true\n{folding}"));
    assert_eq!(kept.get("/ladder?begin=pere&end=MARE")["path"], words("Père mère mare"));
    assert_eq!(kept.get("/ladder?begin=ship&end=tip")["path"], words("ship tip"));
    assert_eq!(word(&kept, "tip")["neighbors"], words("ship chip"));
    let fingerprint = |site: &Site| site.get("/dictionaries/a")["fingerprint"].take();
    assert_ne!(fingerprint(&kept), fingerprint(&Site::with_list(&folder, "a.txt", folding)));
}
