//! The game routes, where the random tests don't reach.

use serde_json::json;

use super::common::{Folder, HIT_COG};
use super::site::Site;

#[test]
fn with_no_vocabulary_a_player_may_beat_par_through_a_hidden_word() {
    let folder = Folder::with(&[("a.txt", "hot\ndot\ndog\ncog\ncot\n"), ("a.hidden.txt", "cot\n")]);
    let site = Site::serving(&folder, "");
    let mut asked = json!({ "path": ["hit", "hot", "COT", "cog"] });
    let verdict = json!({
        "valid": true, "complete": true, "steps": 3, "par": 4, "error": null,
        "path": ["hit", "hot", "cot", "cog"],
    });
    assert_eq!(site.post("/check", &asked), verdict);
    asked["exclude"] = json!(["cot"]);
    assert_eq!(site.post("/check", &asked)["error"]["code"], "not_allowed");
}

#[test]
fn an_offset_may_be_written_in_any_exact_way() {
    let site = Site::bare();
    let page = |offset: &str| {
        let body = format!(
            r#"{{"begin":"hit","end":"cog","words":{},"offset":{offset}}}"#,
            json!(HIT_COG)
        );
        site.send("POST /ladders", body).ok()["paths"].as_array().unwrap().len()
    };
    let far = format!("\"{}\"", "9".repeat(10_000));
    assert_eq!(
        ["0", "1", "1.0", "\"01\"", "1e3", "99999999999999999999999", &far].map(page),
        [2, 1, 1, 1, 0, 0, 0]
    );
}

#[test]
fn a_word_in_the_path_may_hold_any_character() {
    let folder = Folder::with(&[("a.txt", "a/b\na+b\na%b\n")]);
    let site = Site::serving(&folder, "dictionaries.a.keep_punctuation = true");
    assert_eq!(site.get("/dictionaries/a/words/A%2Fb")["neighbors"], json!(["a%b", "a+b"]));
    assert_eq!(site.get("/dictionaries/a/words/a+b")["known"], true);
}
