//! Files that are easy to misread: each loads as its words, and any doubt is told.

use serde_json::json;

use super::common::{Folder, gzip};
use super::reader::{inspect, inspect_file};

/// Demands exactly `words`, and a warning with `doubt` in it, or none if that is empty.
#[track_caller]
fn assert_loads(text: &str, settings: &str, words: &str, doubt: &str) {
    let loaded = inspect(text, settings).json();
    let clean =
        inspect(json!(words.split(' ').collect::<Vec<_>>()).to_string(), "keep_punctuation = true");
    let warnings = loaded["report"]["warnings"].to_string();
    assert_eq!(loaded["fingerprint"], clean.json()["fingerprint"], "{text}: {loaded}");
    assert!(
        if doubt.is_empty() { warnings == "[]" } else { warnings.contains(doubt) },
        "{text}: {warnings}"
    );
}

#[test]
fn lists_under_keys_load_where_the_shape_is_plain_and_are_named_where_it_is_not() {
    for (text, words, doubt) in [
        (r#"{"A":["ant","ape"],"B":["bee"],"X":[]}"#, "ant ape bee", ""),
        (r#"{"a":{"ant":1},"b":{"bee":2}}"#, "ant bee", ""),
        (r#"{"2":["ox"],"3":["ant","bee"]}"#, "ox ant bee", ""),
        (r#"{"langue":"fr","n":2,"mots":["mère","père"]}"#, "mère père", ""),
        (r#"{"name":"mine","list":["ant","bee","cow"]}"#, "ant bee cow", ""),
        (r#"{"words":["ant","bee","cow"],"extra":["elk"]}"#, "ant bee cow", "extra"),
        (r#"{"answers":["ant"],"guesses":["bee","cow","elk"]}"#, "ant bee cow elk", "guesses"),
        (r#"{"big":["large"],"hot":["warm"]}"#, "big hot", "`column`"),
        (r#"{"我":["wo"],"你":["ni"]}"#, "我 你", "`column`"),
        (r#"{"ant":{"n":1,"legs":6},"cow":{"n":2,"legs":4}}"#, "ant cow", ""),
        (r#"[["ant","noun"],["bee","noun"]]"#, "ant bee", ""),
    ] {
        assert_loads(text, "", words, doubt);
    }
    for (text, keys) in [
        (r#"{"pets":{"cat":1,"dog":2},"food":{"bun":3,"jam":4}}"#, "pets food"),
        (r#"{"pets":["cat","dog"],"food":["bun","jam"]}"#, "pets food"),
        (r#"[["ant","ape"],["bee","bat"]]"#, "ant bee"),
    ] {
        inspect(text, "").refused(&["ambiguous", "`format"]);
        assert_loads(text, "format = 'json'", keys, "");
    }
    assert_loads(r#"{"big":["large"],"hot":["warm"]}"#, "format = 'json'", "big hot", "");
    assert_loads(r#"{"big":["large"],"hot":["warm"]}"#, "column = 'hot'", "warm", "");
}

#[test]
fn lists_load_as_programmers_keep_them() {
    for text in [
        "{\"word\":\"ant\"}\n\n{\"n\":1,\"word\":\"bee\"}\n",
        "[\"ant\", 3]\n[\"bee\", 4]",
        "['ant', \"bee\",]",
        "// Mine.\nexport const WORDS: string[] = [\n  'ant', // small\n  'bee',\n] as const;\n",
        "const words = ['ant', 'bee'];\n\nexport default words;\n",
        "module.exports = { words: ['ant', 'bee'] }",
        "export default [{ word: 'ant', n: 1.5 }, { word: 'b\\x65e', n: null }]",
        "# Mine.\nWORDS = {\n    # small\n    'ant',\n    'bee',\n}\n",
        "WORDS = ('ant', 'bee')",
        "pub const WORDS: &[&str] = &[\"ant\", \"bee\"];",
        "String[] words = {\"ant\", \"bee\"};",
        "Input: beginWord = \"hit\", wordList = [\"ant\",\"bee\"]",
    ] {
        assert_loads(text, "", "ant bee", "");
    }
    let skipped = inspect("// Mine.\nwords = [\n'ant',\n'a b',\n]", "").json()["report"].take();
    assert_eq!(skipped["skipped_examples"][0]["line"], 4);
    for damaged in [
        "['ant', 'bee'",
        "['ant'] ['bee']",
        "['ant']\nbee",
        &format!("{}'a'{}", "[".repeat(99_999), "]".repeat(99_999)),
    ] {
        inspect(damaged, "").refused(&["damaged"]);
    }
    assert!(inspect("const a = ['ant'];\nconst b = ['bee'];", "").0.is_err());
}

#[test]
fn a_word_and_then_text_gives_the_word() {
    for text in [
        "ANT small insect\nBEE honey maker\nCOW farm animal\n",
        "ANT A small insect\nBEE makes honey\nCOW gives milk\n",
        "ant - a small, busy insect\nbee – it makes honey\ncow — it gives milk\n",
        "ant (n.) an insect\nbee [biː] an insect\ncow /kaʊ/ an animal\n",
        "ant\t/ænt/\nbee\t/biː/\ncow\t/kaʊ/\n",
        "ant\tænt\nbee\tbiː\ncow\tkaʊ\n",
        "ANT  AE1 N T\nBEE  B IY1\nCOW  K AW1\n",
    ] {
        assert_loads(text, "", "ant bee cow", "");
    }
    let unsure = "ant small insect\nbee honey maker\n";
    assert_loads(unsure, "", "ant small insect bee honey maker", "`column = 1`");
    assert_loads(unsure, "column = 1", "ant bee", "");
    assert_loads("ant  bee  cow\nelk  fox  gnu\n", "", "ant bee cow elk fox gnu", "");
}

#[test]
fn joiners_are_part_of_a_word() {
    let words = "نمی\u{200c}دانم col·legi അവന്\u{200d}";
    assert_loads(&words.replace(' ', "\n"), "", words, "");
    assert_loads("ant\n·bee\ncow·\n\u{200c}\n", "", "ant", "3 of 4");
}

#[test]
fn symbols_that_the_settings_allow_are_not_a_title_and_a_dropped_entry_is_told() {
    let keep = "format = 'lines'\nkeep_punctuation = true";
    for words in ["🍎🍌 🍎🍇 🍒🍇", "⠁⠁⠁ ⠁⠃⠁ cab", "... .-. -.-"] {
        assert_loads(&words.replace(' ', "\n"), keep, words, "");
    }
    assert_loads("Fruit\n=====\nfig\npear\n", "", "fig pear", "line 1 looks like a title");
    for first in ["ant, bee, cow", "Ant; Bee; Cow", "ant bee cow"] {
        assert_loads(&format!("{first}\n\nfig\npear\nplum\n"), "", "fig pear plum", "line 1 looks");
    }
    assert_loads("- ant\n- bee\n- cow\n", "format = 'tokens'", "ant bee cow", "3 of 6");
    assert_loads(
        "Ant,Small\nbee,a maker\ncow,a giver\nelk,a deer",
        "",
        "bee cow elk",
        "line 1 looks like",
    );
}

#[test]
fn a_count_on_a_few_lines_loses_no_word() {
    let list = "ant bee cow elk fox gnu hen owl pig rat yak zho";
    for counted in [1, 3, 5] {
        for gap in [" ", "\t", ",", ";"] {
            let line = |(at, word): (usize, &str)| match at {
                at if at % 2 == 1 && at < 2 * counted => format!("{word}{gap}{at}\n"),
                _ => format!("{word}\n"),
            };
            let text: String = list.split(' ').enumerate().map(line).collect();
            assert_loads(&text, "", list, "");
        }
    }
}

#[test]
fn invisible_marks_are_dropped_in_every_layout() {
    for mark in ['\u{ad}', '\u{200b}', '\u{200e}', '\u{200f}', '\u{202b}', '\u{2060}', '\u{feff}'] {
        for text in ["a*nt\n*bee\ncow*\n", "ant*,1\n*bee,2\nc*ow,3", r#"["a*nt","*bee","cow*"]"#] {
            assert_loads(&text.replace('*', &mark.to_string()), "", "ant bee cow", "");
        }
    }
    assert_loads(r#"["a\u00adnt"]"#, "", "ant", "");
}

#[test]
fn a_first_row_that_could_be_words_is_told_and_header_settles_it() {
    let (terms, vows) = ("term,semester\ncat,pet\ndog,hound\n", "vow,word\ncat,pet\ndog,hound\n");
    assert_loads(terms, "", "cat dog", "`header");
    assert_loads(vows, "", "pet hound", "`header");
    assert_loads(terms, "header = true", "cat dog", "");
    assert_loads(terms, "header = false\ncolumn = 1", "term cat dog", "");
    assert_loads(vows, "header = false\ncolumn = 1", "vow cat dog", "");
    assert_loads("word\ncat\ndog\n", "header = true", "cat dog", "");
    assert_loads("cat,1\ndog,2\ntotal,3\n", "header = false", "cat dog total", "");
}

#[test]
fn a_short_list_among_metadata_and_a_lone_record_give_their_words() {
    let facts = r#""name":"mine","version":2,"author":"us","license":"MIT""#;
    assert_loads(&format!(r#"{{{facts},"items":["ant","bee"]}}"#), "", "ant bee", "");
    assert_loads("{\"word\":\"ant\"}\n", "", "ant", "");
    assert_loads("{\"word\":\"ant\",\"n\":3}\n", "", "ant", "");
}

#[test]
fn a_small_glossary_keeps_its_keys_though_one_could_be_metadata() {
    for (text, words, doubt) in [
        (
            r#"{"title":"name","tithe":["tax"],"lithe":"supple","litre":"unit"}"#,
            "title tithe lithe litre",
            "tithe",
        ),
        (r#"{"cat":1,"dog":2,"cot":["bed"],"cog":3}"#, "cat dog cot cog", "cot"),
        (r#"{"form":"shape","farm":"land","firm":"hard"}"#, "form farm firm", "`column`"),
    ] {
        assert_loads(text, "", words, doubt);
    }
    assert_loads(r#"{"word":"ant","legs":6}"#, "column = 'word'", "ant", "");
}

#[test]
fn a_guessed_encoding_names_the_first_line_that_is_not_utf8() {
    let warnings = inspect(b"cafe\r\nthe\r\np\xe8re\r\n", "").json()["report"].take();
    assert!(warnings["warnings"].to_string().contains("line 3 is not UTF-8"), "{warnings}");
}

#[test]
fn hunspell_output_conversions_apply_to_letters_and_one_bad_line_spoils_no_other() {
    let load = |rules, list| {
        inspect_file(&Folder::with(&[("a.aff", rules), ("a.dic", list)]), "a.dic", "").json()
    };
    let rules = "SET UTF-8\nICONV 1\nICONV ij ĳ\nOCONV 2\nOCONV ĳ ij\nOCONV ' ’\n";
    assert_eq!(load(rules, "1\nvrĳ\n")["fingerprint"], inspect("vrij", "").json()["fingerprint"]);
    let loaded = load("SET UTF-8\nFLAG num\nFORBIDDENWORD 1\n", "3\nant/x y\nbee/1\ncow/2\n");
    assert_eq!(loaded["fingerprint"], inspect("ant\ncow", "").json()["fingerprint"], "{loaded}");
}

#[test]
fn figures_are_words_only_if_they_look_like_codes() {
    assert_loads("total\n12\n3400\n56\n", "", "total 12 3400 56", "most entries are numbers");
    assert_loads("1033\n1733\n3733\n", "", "1033 1733 3733", "");
}

#[test]
fn a_hunspell_count_may_have_a_second_field_and_is_held_against_the_file() {
    assert_loads("3\t1\nant/S\nbee/S\ncow\n", "", "ant bee cow", "");
    inspect("300\nant/S\nbee/S\ncow\n", "").refused(&["cut short", "`format"]);
    assert_loads("300\nant/S\nbee/S\ncow\n", "format = 'hunspell'", "ant bee cow", "");
    assert_loads("2 ant\n1 bee\n1 cow\n", "", "ant bee cow", "");
}

#[test]
fn an_affix_file_gives_the_encoding_and_the_stems_that_are_no_words() {
    let list = "6\nšokk\nžürii/S\nvale/F\ntüvi/NS\nosa/C\nvale\n";
    let rules =
        "SET ISO8859-15\nFORBIDDENWORD F\nNEEDAFFIX N\nONLYINCOMPOUND C\nSFX S Y 1\nSFX S 0 d .\n";
    let expected = inspect("šokk\nžürii", "").json()["fingerprint"].take();
    let legacy = encoding_rs::ISO_8859_15.encode(list).0;
    for (name, bytes) in
        [("a.dic", legacy.to_vec()), ("a.dic.gz", gzip(&legacy)), ("a.dic", list.into())]
    {
        let folder = Folder::with(&[("a.aff", rules)]);
        folder.write(name, bytes);
        let loaded = inspect_file(&folder, name, "").json();
        assert_eq!(loaded["fingerprint"], expected, "{loaded}");
        assert!(!loaded["report"]["warnings"].to_string().contains("guessed"));
    }
    let folder = Folder::with(&[("a.aff", "NEEDAFFIX N\nSFX S Y many\n"), ("a.dic", "1\nant/N\n")]);
    inspect_file(&folder, "a.dic", "").refused(&[".aff"]);
}

#[test]
fn replacements_are_part_of_the_fingerprint_only_when_set() {
    let of = |settings| inspect("mass\nfass\n", settings).json()["fingerprint"].take();
    assert_eq!(of("replace = {}"), of(""));
    assert_ne!(of("replace = { 'ß' = 'ss' }"), of(""));
    assert!(toml::from_str::<crate::config::DictionarySettings>("replace = { '' = 'a' }").is_err());
}
