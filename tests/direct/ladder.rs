//! One shortest ladder, by example.

use serde_json::json;

use super::common::{HIT_COG, words};
use super::site::Site;

#[test]
fn hit_to_cog_follows_the_classic_rules() {
    let site = Site::bare();
    let ask = |list: &[&str]| {
        site.post("/ladder", &json!({ "begin": "hit", "end": "cog", "words": list }))
    };
    assert_eq!(
        ask(&HIT_COG),
        json!({ "length": 5, "steps": 4, "path": words("hit hot dot dog cog") })
    );
    assert_eq!(ask(&HIT_COG[..5])["length"], 0);
    assert_eq!(ask(&[&HIT_COG[..], &["fog", "cot"]].concat())["path"], words("hit hot cot cog"));
    let aliased =
        json!({ "beginWord": "hit", "endWord": "cog", "wordList": HIT_COG, "moves": null });
    assert_eq!(site.post("/ladder", &aliased), ask(&HIT_COG));
}

#[test]
fn any_alphabet_works_and_an_inline_list_keeps_its_spellings() {
    let site = Site::bare();
    for (list, path) in [
        ("AACCGGTA aaccggta AAACGGTA", "AACCGGTT AACCGGTA aaacggta"),
        ("me\u{300}re PÈRE", "mare mère père"),
        ("👩‍👩‍👧🇫🇷 👩‍👩‍👧🇪🇸 🐈🇪🇸", "🐕🇫🇷 👩‍👩‍👧🇫🇷 👩‍👩‍👧🇪🇸"),
        ("*? *\" \\\"", "?? *? *\" \\\""),
        ("maß", "mas MAẞ"),
    ] {
        let ends: Vec<_> = path.split(' ').collect();
        let asked = json!({ "begin": ends[0], "end": ends.last(), "words": words(list) });
        assert_eq!(site.post("/ladder", &asked)["path"], words(path));
    }
    let asked =
        json!({ "begin": "ab", "end": "AB", "words": ["aB", "AB"], "case_sensitive": true });
    assert_eq!(site.post("/ladder", &asked)["path"], words("ab aB AB"));
}

#[test]
fn the_built_in_lists_answer_in_lower_case() {
    let site = Site::builtin();
    let tears = site.get("/ladder?begin=+TEARS&end=Smile");
    assert_eq!(
        (&tears["length"], &tears["path"][0], &tears["path"][6]),
        (&json!(7), &json!("tears"), &json!("smile"))
    );
    assert_eq!(
        site.get("/ladder?begin=NI%C3%91O&end=ni%C3%B1a&dictionary=spanish")["path"],
        words("niño niña")
    );
    assert_eq!(site.get("/dictionaries")["default"], "english");
}

#[test]
fn black_to_white_volunteers_no_hidden_word() {
    let site = Site::builtin();
    let hidden: Vec<_> = include_str!("../../dictionaries/english.hidden.txt").lines().collect();
    let has_hidden = |target: &str| {
        let answer = site.get(target).to_string();
        hidden.iter().any(|word| answer.contains(&format!("\"{word}\"")))
    };
    for route in [
        "/ladder?begin=black&end=white",
        "/ladders?begin=black&end=white",
        "/hint?begin=clink&end=white",
        "/dictionaries/english/words/ship?moves=change",
    ] {
        assert!(!has_hidden(route), "{route}");
    }
    assert!(has_hidden("/ladders?begin=black&end=white&vocabulary=all"));
}

#[test]
fn a_body_is_json_whatever_its_type() {
    let site = Site::bare();
    let body = json!({ "begin": "hit", "end": "cog", "words": HIT_COG })
        .to_string()
        .replace("dot", "d\\u006ft");
    assert_eq!(
        site.send("POST /ladder\nContent-Type: text/xml", format!("\u{feff} {body}\r\n")).ok()["length"],
        5
    );
}
