//! Word files as people have them.

use serde_json::{Value, json};

use super::common::{Folder, gzip};
use super::reader::{inspect, inspect_file, inspect_within};

/// Games store fingerprints, so this one must never change.
const OF_FOUR_WORDS: &str = "15a6cc304de27d33b50b4c7d53750bac061a3f37d97c90a028aca717f56df392";

#[test]
fn every_layout_gives_the_same_words() {
    for (text, settings, format) in [
        ("word\nmère\npère\nmare\n", "", "lines"),
        ("\u{feff}MARE\r\n PE\u{300}RE \r\n\r\n# old\r\nWord\r\nmère\r\nmare", "", "lines"),
        ("Club list of 2026, fourth edition\n\nWORD\rMÈRE\rPÈRE\rMARE\r", "", "lines"),
        ("Words\n=====\nword\nmère\npère\nmare\n\u{1a}", "", "lines"),
        ("    90 word\n     7 mère\n     3 père\n     1 mare\n", "", "table"),
        ("word 1,200\nmère 7.5\npère 3\nmare 1e-4\n", "", "table"),
        ("word\ta unit, of speech\nmère\t\"mum\npère\tone's father\nmare\ta horse", "", "table"),
        (
            "sep=;\nRank;Lemma;Share\n1;word;0,5\n2;\"mère\";0,2\n;;\n3;père;0,2\n4;mare;0,1\n",
            "",
            "table",
        ),
        ("en|fr\nx|word\ny|mère\nz|père\nw|mare", "column = 'fr'", "table"),
        ("y,mère\nx,word\nz,père\nw,mare", "column = 2", "table"),
        ("mère,#DIV/0!\nword,10\npère,20\nmare,30\nTotal,60\n", "", "table"),
        ("Club words (2026)\n4\nv2\n\nword # a unit\nmère\npère\nmare", "", "lines"),
        (
            "Word\tShort definition\nmère\ta mum\nword\ta unit\npère\ta dad\nmare\ta horse",
            "",
            "table",
        ),
        ("word,2019,2020\nmère,1,2\nword,3,4\npère,5,6\nmare,7,8", "", "table"),
        (",word\n0,mère\n1,word\n2,père\n3,mare", "", "table"),
        ("Top words,2020\nWord,Count\nmère,1\nword,3\npère,5\nmare,7", "", "table"),
        ("Top 5000\n\nmère 1\nword 3\npère 5\nmare 7", "", "table"),
        ("Some few short words\nword mère père\nmare", "", "tokens"),
        (r#"{"a":1,"b":2,"c":3,"d":4,"words":["word","mère","père","mare"]}"#, "", "json"),
        (r#"{"a":1,"data":{"words":["word","mère","père","mare"]}}"#, "column = 'data'", "json"),
        (r#"{"word":{"0":"word","1":"mère","2":"père","3":"mare"},"n":{"0":1}}"#, "", "json"),
        (r#"[["word",1],["mère",2],[3,"père"],["mare",4]]"#, "", "json"),
        (
            r#"{"lemma":{"0":"be"},"word":{"0":"word","1":"mère","2":"père","3":"mare"}}"#,
            "",
            "json",
        ),
        (r#"[["1","word"],["2","mère"],["3","père"],["4","mare"]]"#, "", "json"),
        (
            r#"{"0":{"word":"word"},"1":{"word":"mère"},"2":{"word":"père"},"3":{"word":"mare"}}"#,
            "",
            "json",
        ),
        (
            r#"{"words":[{"a":"word"},{"a":"mère"},{"a":"père"},{"a":"mare"}]}"#,
            "column = 'a'",
            "json",
        ),
        (r#"[{"lemma":"be","word":"word"},{"entry":1,"form":"mère"},"père","mare"]"#, "", "json"),
        ("\"\",\"x\"\n\"1\",\"word\"\n\"2\",\"mère\"\n\"3\",\"père\"\n\"4\",\"mare\"", "", "table"),
        ("Front,Back\nword,a unit\nmère,a mum\npère,a dad\nmare,a horse", "", "table"),
        ("word mère père\nmare", "", "tokens"),
        ("word, mère, père, mare", "", "tokens"),
        (r#"["word", "m\u00e8re", "père", "mare"]"#, "", "json"),
        (r#"{"word": 1, "mère": 1, "père": {"n": 2}, "mare": null}"#, "", "json"),
        (r#"{"version": 2, "words": ["word", "mère", "père", "mare"]}"#, "", "json"),
        (r#"[{"id":1,"word":"word"},{"word":"mère"},{"word":"père"},{"word":"mare"}]"#, "", "json"),
        ("4\nword/SM\nmère/S po:noun\npère\nmare/S\n", "", "hunspell"),
    ] {
        let loaded = inspect(text, settings).json();
        assert_eq!(
            [&loaded["fingerprint"], &loaded["report"]["format"]],
            [OF_FOUR_WORDS, format],
            "{text}"
        );
    }
}

#[test]
fn total_is_a_word_unless_its_row_adds_up() {
    assert_eq!(inspect("cat,1\ndog,2\nelk,3\ntotal,7\n", "").json()["words"], 4);
}

#[test]
fn a_lone_word_is_a_title_only_out_of_order_and_set_apart() {
    let sorted = "BAT\nCAT\nDOG\nELK\nFOX\nGNU\nHEN\nOWL\n";
    let words = |first: &str| inspect(format!("{first}{sorted}"), "").json()["words"].take();
    assert_eq!(["SOWPODS\n\n", "ANT\n\n", "YAK\n"].map(words), [8, 9, 9]);
}

#[test]
fn a_line_of_words_that_may_be_a_title_is_judged_with_a_warning() {
    let list = "ward warm word worm corm\nbold bolt boat coat cost\n";
    for (first, words, warning) in [
        ("Paris cold cord card\n", 14, "line 1 was read as entries"),
        ("Our own list\n", 10, "line 1 looks like a title"),
        ("four letter words\n\n", 10, "line 1 looks like a title"),
    ] {
        let loaded = inspect(format!("{first}{list}"), "").json();
        assert_eq!(loaded["words"], words, "{first}");
        assert!(loaded["report"]["warnings"].to_string().contains(warning), "{first}");
    }
}

#[test]
fn words_with_marks_above_a_phrase_are_not_a_title() {
    for first in ["कुत्ता\nबिल्ली", "pe\u{300}re\nme\u{300}re"] {
        assert_eq!(inspect(format!("{first}\na la carte\ncat\ndog\nelk"), "").json()["words"], 5);
    }
}

#[test]
fn a_large_object_is_keyed_by_words_even_if_one_of_them_is_word() {
    let mut object: Value = (0..300).map(|number| (format!("w{number}"), "a gloss")).collect();
    object["word"] = json!(["term", "promise"]);
    assert_eq!(inspect(object.to_string(), "").json()["words"], 301);
    inspect(r#"{"words":["cat","dog"]}"#, "column = 'name'").refused(&["`column`", "name"]);
}

#[test]
fn a_hidden_file_loses_no_first_row_and_says_how_to_mend_its_layout() {
    let inspect_with = |hidden| {
        inspect_file(
            &Folder::with(&[("a.txt", "cot\ncut\ndig"), ("a.hidden.csv", hidden)]),
            "a.txt",
            "",
        )
    };
    let loaded = inspect_with("cot\tmeaning\ncut\ta rude word\ndig\ta rude word too").json();
    assert_eq!(loaded["tiers"]["hidden"], 3);
    inspect_with("cot,severe\ncut,mild").refused(&["a.hidden.csv", "`word` header"]);
    assert_eq!(
        inspect_with("word,level\ncot,severe\ncut,mild").json()["report"]["warnings"],
        json!([])
    );
}

#[test]
fn phrases_are_not_a_title_when_they_are_wanted_and_numbers_are_words() {
    let phrases = "Our own phrases\n\na la carte\nad hoc\nat the end\nbye\ncat";
    assert_eq!(inspect(phrases, "format = 'lines'\nkeep_punctuation = true").json()["words"], 5);
    assert_eq!(inspect("[1033, 1733, 3733]", "").json()["words_by_letters"], json!({ "4": 3 }));
}

#[test]
fn the_report_counts_what_was_left_out_and_shows_none_of_it() {
    let loaded = inspect(b"cat\ncat's\nCat\nice cream\np\xe8re\ndog\n", "").json();
    let report = &loaded["report"];
    let lines: Value = report["skipped_examples"]
        .as_array()
        .unwrap()
        .iter()
        .map(|one| one["line"].clone())
        .collect();
    assert_eq!(
        json!([loaded["words"], report["duplicates"], report["skipped"], lines]),
        json!([3, 1, 2, [2, 4]])
    );
    assert_eq!(
        (&report["encoding"], &loaded["words_by_letters"]),
        (&json!("windows-1252"), &json!({ "3": 2, "4": 1 }))
    );
    let warnings = report["warnings"].to_string();
    assert!(warnings.contains("`encoding`") && warnings.contains("`keep_punctuation`"));
    assert!(!loaded.to_string().contains("cream"));
}

#[test]
fn a_file_that_cant_be_read_for_sure_is_refused_with_the_cause() {
    let gzipped = gzip("cat\ndog\n".repeat(99).as_bytes());
    let files: [(&[u8], &[&str]); 11] = [
        (br#"{"cat":"a pet","dog":"a pet","word":["term"]}"#, &["ambiguous", "`format"]),
        (br#"{"a":1,"data":{"words":["cat","dog","elk"]}}"#, &["ambiguous", "`column`"]),
        (b"", &["no words"]),
        (b"# only\n\n# comments\n", &["no words"]),
        (b"cat,gato\ndog,perro\nowl,buho\n", &["line 1", "ambiguous", "`column`"]),
        (b"[\"cat\",\n\"dog\",\n", &["line 3", "JSON"]),
        (b"c\0a\0t\0\n\0", &["line 1", "utf-16le"]),
        (b"PK\x03\x04words", &["zip"]),
        (b"<!DOCTYPE html>\n<p>\nNot\nFound", &["web page"]),
        (b"it's\nI'm\n", &["all 2", "`keep_punctuation`"]),
        (&gzipped[..gzipped.len() - 5], &["gzip"]),
    ];
    for (bytes, parts) in files {
        inspect(bytes, "").refused(&[parts, &["mine.txt"]].concat());
    }
}

#[test]
fn a_file_past_a_limit_is_refused_and_so_is_a_gzip_that_unpacks_past_it() {
    let text = "cat\n".repeat(1000);
    for (bytes, limit, most, part) in [
        (text.clone().into_bytes(), "file_bytes", 4000, "has more than 3999"),
        (gzip(text.as_bytes()), "file_bytes", 4000, "unpacks to more than 3999"),
        (text.into_bytes(), "file_words", 1000, "limits.file_words"),
    ] {
        let under = |most: usize| {
            inspect_within(&bytes, "", &toml::from_str(&format!("{limit} = {most}")).unwrap())
        };
        assert_eq!(under(most).json()["words"], 1);
        under(most - 1).refused(&[part]);
    }
}

#[test]
fn a_mixed_encoding_is_refused_with_a_line_that_is_unlike_the_rest() {
    inspect(b"caf\xc3\xa9\nth\xc3\xa9\np\xe8re\n", "").refused(&["line 3", "not valid UTF-8"]);
    let mostly_legacy = b"m\xe8re\np\xe8re\nf\xeate\nd\xe9j\xe0\n\xe9t\xe9\ncaf\xc3\xa9\n";
    inspect(mostly_legacy, "").refused(&["line 6", "garbled"]);
}
