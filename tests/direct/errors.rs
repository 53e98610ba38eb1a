//! Every bad request gets the one form of error, with its cause.

use serde_json::{Value, json};

use super::common::{Folder, HIT_COG, every_word};
use super::site::Site;

fn body(more: &Value) -> String {
    let mut body = json!({ "begin": "hit", "end": "cog", "words": HIT_COG });
    body.as_object_mut().unwrap().extend(more.as_object().unwrap().clone());
    body.to_string()
}

#[test]
fn broken_json_is_invalid_json_wherever_it_breaks() {
    let site = Site::bare();
    let deep = "[".repeat(200_000);
    let bodies: [&[u8]; 8] = [
        b"",
        b"begin=hit&end=cog",
        b"{\"begin\":\"\xe9\"}",
        br#"{"unknown":1,"begin":"#,
        br#"{"begin":"a","end":"b","words":[]} {}"#,
        br#"{"begin":"\ud800","end":"b"}"#,
        br#"{"begin":"a","end":"b","words":["\ud800"]}"#,
        deep.as_bytes(),
    ];
    for body in bodies {
        site.send("POST /ladder", body).problem(400, "invalid_json", "");
    }
}

#[test]
fn a_wrong_field_in_a_body_is_named() {
    let site = Site::bare();
    let long = "x".repeat(5000);
    for (route, body, named) in [
        ("ladder", r#"["hit","cog"]"#.into(), "object"),
        ("ladder", "null".into(), "object"),
        ("ladder", r#"{"begin":"a","beginWord":"b"}"#.into(), "duplicate field `begin`"),
        ("ladder", body(&json!({ "end": null })), "`end`: invalid type: null"),
        ("ladder", body(&json!({ "end": "\t" })), "`end` is blank"),
        (
            "ladder",
            body(&json!({ "end": 7 })),
            "`end`: invalid type: integer `7`, expected a string",
        ),
        ("ladder", body(&json!({ "words": long })), "expected a list of strings"),
        ("ladder", body(&json!({ "words": ["a", null] })), "`words[1]`"),
        ("ladder", body(&json!({ "words": null })), "`words` is null"),
        ("ladder", body(&json!({ "dictionary": "english" })), "not both"),
        ("ladder", body(&json!({ "moves": [] })), "`moves`"),
        ("ladder", body(&json!({ "moves": ["swap"] })), "add_remove"),
        ("ladder", body(&json!({ "vocabulary": long })), "standard"),
        ("ladder", body(&json!({ "case_sensitive": "true" })), "`case_sensitive`: invalid type"),
        ("ladder", body(&json!({ "Exclud": [] })), "nearest is `exclude`"),
        ("ladder", body(&json!({ long.clone(): 1 })), "unknown field"),
        ("ladder", r#"{"begin":"a","end":"b"}"#.into(), "no default"),
        ("ladder?moves=anagram", body(&json!({})), "not in the query"),
        ("ladders", body(&json!({ "limit": -1 })), "`limit`"),
        ("ladders", body(&json!({ "limit": 1.5 })), "`limit`"),
        ("ladders", body(&json!({ "offset": 1e30 })), "`offset`"),
        ("ladders", body(&json!({ "offset": "1".repeat(10_001) })), "10000 digits"),
        (
            "ladder/batch",
            r#"{"pairs":[{"begin":"a","end":"b"},{"begin":"a"}]}"#.into(),
            "`pairs[1]`: missing field `end`",
        ),
        ("ladder/batch", r#"{"pairs":[["a","b"]]}"#.into(), "`pairs[0]`"),
        ("check", r#"{"path":[]}"#.into(), "`path`"),
        ("check", r#"{"path":["a"," "]}"#.into(), "`path[1]` is blank"),
    ] {
        site.send(&format!("POST /{route}"), body).problem(422, "invalid_request", named);
    }
}

#[test]
fn a_wrong_field_in_a_query_is_named() {
    let folder = Folder::with(&[("a.txt", "cat\n")]);
    let site = Site::serving(&folder, "dictionaries.a.moves = ['change']");
    for (target, named) in [
        ("ladder?begin=a", "missing field `end`"),
        ("ladder?begin=a&end=b&end=c", "twice"),
        ("ladders?begin=a&end=b&limit=1&limit=2", "twice"),
        ("ladders?begin=a&end=b&limit=many", "whole number"),
        ("ladder?begin=%e9&end=b", "UTF-8"),
        ("ladder?begin=a&end=b&words=a,b", "POST"),
        ("ladder?begin=a&end=b&moves=", "`moves[0]`"),
        ("ladder?begin=a&end=b&moves=anagram", "doesn't index the move anagram"),
        ("ladder?begin=a&end=b&case_sensitive=true", "needs `words`"),
        ("puzzles?steps=6-4", "`steps`"),
        ("puzzles?steps=0", "`steps`"),
        ("puzzles?count=0", "`count`"),
        ("puzzles?offset=10001", "10000"),
        ("puzzles?begin=cat&end=dog", "not both"),
        ("puzzles?begin=cat&letters=4", "`letters`"),
        ("dictionaries?name=a", "takes none"),
        ("dictionaries/a/words/%ff", "UTF-8"),
        ("dictionaries/a/stats?letters=0", "`letters`"),
    ] {
        site.send(&format!("GET /{target}"), "").problem(422, "invalid_request", named);
    }
    site.send("GET /dictionaries/b/stats", "").problem(404, "unknown_dictionary", "loaded: a");
}

#[test]
fn unknown_routes_and_methods_are_problems_too() {
    let site = Site::bare();
    for target in ["/nowhere", "/ladder/", "/web/nothing.js", "/docs/index.html"] {
        site.send(&format!("GET {target}"), "").problem(404, "not_found", target);
    }
    for (line, allowed) in
        [("GET /check", "POST"), ("BREW /dictionaries", "GET,HEAD"), ("POST /", "GET,HEAD")]
    {
        let reply = site.send(line, "");
        reply.problem(405, "method_not_allowed", "Allow");
        assert_eq!(reply.header("allow"), Some(allowed));
    }
}

#[test]
fn each_limit_is_a_setting_that_admits_its_value_and_no_more() {
    let pairs = |count| {
        json!({ "words": [], "pairs": vec![json!({ "begin": "a", "end": "b" }); count] })
            .to_string()
    };
    let of = |field: &str, value: Value| body(&json!({ field: value }));
    for (setting, route, within, past) in [
        (
            "inline_words=7",
            "ladder",
            of("words", vec![""; 7].into()),
            of("words", vec![""; 8].into()),
        ),
        ("excluded_words=1", "hint", of("exclude", json!(["a"])), of("exclude", json!(["a", "a"]))),
        ("word_letters=3", "ladder", of("end", " e\u{301}é👩‍👩‍👧 ".into()), of("end", "abcd".into())),
        ("word_letters=3", "ladder", body(&json!({})), of("words", json!(["abcd"]))),
        ("pairs=2", "ladder/batch", pairs(2), pairs(3)),
        ("page_size=1", "ladders", body(&json!({})), of("limit", 2.into())),
        ("answer_words=5", "ladders", of("limit", 1.into()), body(&json!({}))),
        ("answer_words=4", "ladder", of("end", "dog".into()), body(&json!({}))),
        ("answer_bytes=100", "ladder/batch", pairs(0), pairs(2)),
        (
            "count_bytes=64",
            "ladders",
            body(&json!({})),
            json!({ "begin": "aaaaaa", "end": "bbbbbb", "words": every_word("ab", 6) }).to_string(),
        ),
    ] {
        let (site, (name, value)) =
            (Site::with(&format!("limits.{setting}")), setting.split_once('=').unwrap());
        site.send(&format!("POST /{route}"), within).ok();
        let refusal = site.send(&format!("POST /{route}"), past);
        refusal.problem(422, "limit_exceeded", &format!("limits.{name}"));
        assert!(refusal.text().ends_with(&format!(r#""limit":"{name}"}}"#)), "{}", refusal.text());
        let said =
            [format!("is {value} ("), format!(" {value} words ("), format!(" {value} bytes (")];
        let names_both = |text: &String| refusal.text().contains(&format!("{text}limits.{name})"));
        assert!(said.iter().any(names_both), "{}", refusal.text());
    }
}

#[test]
fn a_program_can_read_the_field_and_the_limit() {
    let site = Site::serving(
        &Folder::with(&[("a.txt", "cat\ncot\ncog\ndog")]),
        "[limits]\nword_letters = 4\nanswer_words = 3",
    );
    for (line, body, field, limit) in [
        ("GET /ladder?begin=a", "", Some("end"), None),
        ("GET /ladder?begin=a&endWord=b&endWord=c", "", Some("end"), None),
        ("GET /ladder?begin=a&startGene=b", "", Some("begin"), None),
        ("GET /ladder?begin=a&end=b&bank=c", "", Some("words"), None),
        ("GET /ladder?begin=a&end=b&common_words=c", "", Some("common_words"), None),
        ("GET /ladder?begin=a&end=b&dictonary=a", "", Some("dictonary"), None),
        ("GET /puzzles?unique=maybe", "", Some("unique"), None),
        ("GET /puzzles?begin=cat&end=dog", "", None, None),
        ("GET /puzzles?count=1001", "", Some("count"), Some("page_size")),
        ("GET /ladder?beginWord=abcde&end=b", "", Some("begin"), Some("word_letters")),
        ("GET /ladder?begin=cat&end=dog", "", None, Some("answer_words")),
        ("POST /ladder", r#"{"beginWord":7}"#, Some("begin"), None),
        ("POST /ladder", r#"{"end":"a"}"#, Some("begin"), None),
        ("POST /ladder", r#"{"wordList":["a",7]}"#, Some("words"), None),
        ("POST /ladder/batch", r#"{"pairs":[{"begin":"a"}]}"#, Some("pairs"), None),
        ("POST /ladder/batch", r#"{"pairs":[{"begin":"a","end":" "}]}"#, Some("pairs"), None),
        ("POST /check", r#"{"path":["a","abcde"]}"#, Some("path"), Some("word_letters")),
    ] {
        let reply = site.send(line, body);
        let problem: Value = serde_json::from_str(reply.text()).unwrap();
        let got = (reply.status, problem["field"].as_str(), problem["limit"].as_str());
        assert_eq!(got, (422, field, limit), "{line} {body}");
    }
}

#[test]
fn an_unknown_field_is_offered_the_main_name_of_what_it_means() {
    let site = Site::bare();
    for (typed, meant) in [
        ("start", "begin"),
        ("from", "begin"),
        ("to", "end"),
        ("Target", "end"),
        ("word_list", "words"),
    ] {
        let reply = site.send(&format!("GET /detours?{typed}=a"), "");
        reply.problem(422, "invalid_request", &format!("nearest is `{meant}`"));
    }
}

#[test]
fn marks_and_spaces_cant_make_a_word_endless() {
    let site = Site::bare();
    for padding in ["\u{301}", " "] {
        let long = format!("a{}", padding.repeat(20_000));
        let reply = site.send("POST /ladder", body(&json!({ "begin": long })));
        reply.problem(422, "limit_exceeded", "word_letters");
    }
}
