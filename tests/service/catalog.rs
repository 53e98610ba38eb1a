//! Which files become which dictionaries, and reloading them.

use std::os::unix::fs::symlink;
use std::sync::atomic::{AtomicBool, Ordering};

use serde_json::{Value, json};

use crate::common::{Folder, words};
use crate::harness::Server;

fn names(server: &Server) -> Value {
    let all = server.get("/dictionaries");
    all["dictionaries"].as_array().unwrap().iter().map(|one| one["name"].clone()).collect()
}

#[test]
fn a_folder_gives_its_lists_and_passes_over_the_rest() {
    let folder = Folder::with(&[
        ("B.TXT", "cat"),
        ("a.json", r#"["cat","cot","cut"]"#),
        ("a.common.csv", "word,n\ncat,1\ncot,2\nelk,3"),
        ("a.hidden.txt", "cot"),
        ("README.md", "Our lists"),
        (".hidden.txt", "cat"),
        ("old/c.txt", "cat"),
    ]);
    let server = folder.serve();
    assert_eq!(
        (names(&server), server.get("/dictionaries")["default"].take()),
        (words("a b"), Value::Null)
    );
    assert_eq!(
        server.get("/dictionaries/a")["tiers"],
        json!({ "common": 1, "standard": 1, "hidden": 1 })
    );
    assert!(server.logged("README.md").contains("passed over"));
    let named = Server::start(&mut folder.command("--dictionaries mine=B.TXT --dictionaries old"));
    assert_eq!(names(&named), words("c english english-junior mine spanish"));
}

#[test]
fn a_hidden_file_is_found_by_stem_or_name_and_loses_no_line_in_silence() {
    for (list, hidden, text, count, warning) in [
        ("words", "words.hidden", "cot", 1, ""),
        ("my.lst", "my.hidden.lst", "cot # rude\ncut", 2, ""),
        ("big.txt", "mine.hidden.txt", "cot", 1, ""),
        ("my.txt", "my.hidden.txt", "", 0, ""),
        ("my.txt", "my.hidden.txt", "cot\n---\ncut\ncat", 3, "1 of 4"),
        ("my.txt", "my.hidden.txt", "cut\nc*t\ncat", 2, "1 of 3"),
    ] {
        let folder =
            Folder::with(&[(list, "cat\ncot\ncut"), (hidden, text), ("my.hidden.bak", "cat")]);
        let server =
            Server::start(&mut folder.command(&format!("--no-builtin --dictionaries mine={list}")));
        let loaded = server.get("/dictionaries/mine");
        let warnings = loaded["report"]["warnings"].to_string();
        assert_eq!(loaded["tiers"]["hidden"], count, "{hidden}");
        assert!(
            warnings.contains(warning) && warning.is_empty() == (warnings == "[]"),
            "{warnings}"
        );
    }
}

#[test]
fn a_config_map_loads_and_reloads_through_its_links() {
    let folder = Folder::with(&[("..1/pets.txt", "cat"), ("..2/pets.txt", "cat\ndog")]);
    let at = |name| folder.path().join(name);
    symlink("..1", at("..data")).unwrap();
    symlink("..data/pets.txt", at("pets.txt")).unwrap();
    let server = folder.serve();
    assert_eq!(server.get("/dictionaries/pets/stats")["words"], 1);
    symlink("..2", at("..next")).unwrap();
    std::fs::rename(at("..next"), at("..data")).unwrap();
    server.reload("ok");
    assert_eq!(server.get("/dictionaries/pets/stats")["words"], 2);
}

#[test]
fn clashing_and_unusable_names_are_refused() {
    for (files, parts) in [
        (&["a.txt", "A.csv"][..], &["a.txt", "A.csv", "both named a"][..]),
        (&["my words.txt"], &["my words.txt", "URL"]),
        (&["a.txt", "b.hidden.txt"], &["b.hidden.txt", "tier file"]),
        (&["a.txt", "a.common.txt", "a.common.csv"], &["a.common.txt", "a.common.csv"]),
    ] {
        let files: Vec<_> = files.iter().map(|&name| (name, "cat")).collect();
        Folder::with(&files).run("--listen 127.0.0.1:0 --dictionaries .").refused(parts);
    }
}

#[test]
fn a_list_that_replaces_a_built_in_one_has_its_own_tiers_and_is_still_guarded() {
    let folder = Folder::with(&[("english.txt", "corm\nshit")]);
    let server = Server::start(&mut folder.command("--dictionaries ."));
    assert_eq!(
        server.get("/dictionaries/english")["tiers"],
        json!({ "common": 1, "standard": 1, "hidden": 0 })
    );
}

#[test]
fn a_reload_adds_and_removes_lists_and_a_bad_one_changes_nothing() {
    let folder = Folder::with(&[("a.txt", "cat"), ("z.txt", "cat")]);
    let server = folder.serve();
    folder.write("b.txt", "dog");
    folder.write("c.json", "[\"cut off");
    server.reload("failed");
    assert_eq!(names(&server), words("a z"));
    assert!(server.logged("c.json").contains("ERROR"));

    for name in ["a.txt", "c.json"] {
        std::fs::remove_file(folder.path().join(name)).unwrap();
    }
    server.reload("ok");
    assert_eq!(names(&server), words("b z"));
    assert_eq!(server.metric(r#"dictionary_words{dictionary="a"}"#), None);
}

#[test]
fn a_reload_that_would_lose_the_default_dictionary_fails() {
    let folder = Folder::with(&[("a.txt", "cat")]);
    let server = folder.serve();
    folder.write("b.txt", "dog");
    server.reload("failed");
    for name in ["a.txt", "b.txt"] {
        std::fs::remove_file(folder.path().join(name)).unwrap();
        server.reload("failed");
    }
    assert_eq!(server.get("/ladder?begin=cat&end=cat")["length"], 1);
}

#[test]
fn under_reloads_every_request_sees_one_whole_snapshot() {
    let versions = ["cat\ncot\ncog\ndog", "cat\ndat\ndag\ndog"];
    let folder = Folder::with(&[("a.txt", versions[0])]);
    let (server, done) = (folder.serve(), AtomicBool::new(false));
    let batch = json!({ "pairs": vec![json!({ "begin": "cat", "end": "dog" }); 500] });
    std::thread::scope(|scope| {
        scope.spawn(|| {
            for round in 1..=10 {
                folder.write("a.txt", versions[round % 2]);
                server.reload("ok");
            }
            done.store(true, Ordering::Relaxed);
        });
        while !done.load(Ordering::Relaxed) {
            let results = server.post("/ladder/batch", &batch)["results"].take();
            assert!(versions.map(words).contains(&results[0]["path"]));
            assert!(results.as_array().unwrap().iter().all(|result| *result == results[0]));
        }
    });
}

#[test]
fn an_unfinished_upload_holds_no_old_dictionaries() {
    let folder = Folder::with(&[("a.txt", "cat\ncot")]);
    let (server, body) = (folder.serve(), r#"{"begin":"cat","end":"cot"}"#);
    let mut early = server.connect();
    early.head("POST /ladder", body.len());
    server.await_metric("in_flight_bytes", body.len() as u64);
    folder.write("a.txt", "dog");
    server.reload("ok");
    assert_eq!(early.write(body).reply().ok()["length"], 0);
}
