//! The game routes, where the random tests don't reach.

use serde_json::json;

use crate::harness::{Folder, HIT_COG, Server};

#[test]
fn with_no_vocabulary_a_player_may_beat_par_through_a_hidden_word() {
    let folder = Folder::with(&[("a.txt", "hot\ndot\ndog\ncog\ncot\n"), ("a.hidden.txt", "cot\n")]);
    let server = folder.serve();
    let mut asked = json!({ "path": ["hit", "hot", "COT", "cog"] });
    let verdict = json!({ "valid": true, "complete": true, "steps": 3, "par": 4, "error": null });
    assert_eq!(server.post("/check", &asked), verdict);
    asked["exclude"] = json!(["cot"]);
    assert_eq!(server.post("/check", &asked)["error"]["code"], "not_allowed");
}

#[test]
fn an_offset_may_be_written_in_any_exact_way() {
    let server = Server::with("");
    let page = |offset: &str| {
        let body = format!(
            r#"{{"begin":"hit","end":"cog","words":{},"offset":{offset}}}"#,
            json!(HIT_COG)
        );
        server.send("POST /ladders", body).ok()["paths"].as_array().unwrap().len()
    };
    let far = format!("\"{}\"", "9".repeat(10_000));
    assert_eq!(
        ["0", "1", "1.0", "\"01\"", "1e3", "99999999999999999999999", &far].map(page),
        [2, 1, 1, 1, 0, 0, 0]
    );
}

#[test]
fn a_word_in_the_path_may_hold_any_character() {
    let folder = Folder::with(&[
        ("a.txt", "a/b\na+b\na%b\n"),
        (".config", "[dictionaries.a]\nkeep_punctuation = true"),
    ]);
    let server =
        Server::start(&mut folder.command("--no-builtin --dictionaries . --config .config"));
    assert_eq!(server.get("/dictionaries/a/words/A%2Fb")["neighbors"], json!(["a%b", "a+b"]));
    assert_eq!(server.get("/dictionaries/a/words/a+b")["known"], true);
}
