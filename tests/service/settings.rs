//! The config file, the environment and the flags.

use std::process::Command;

use crate::common::Folder;
use crate::harness::{Ran, Server, binary};

#[test]
fn flags_beat_variables_which_beat_the_file() {
    let config = "dictionary_paths = ['../lists']\ndefault_dictionary = 'a'\nno_builtin = true";
    let folder = Folder::with(&[
        ("etc/c.toml", config),
        ("lists/a.txt", "a"),
        ("lists/b.txt", "b"),
        ("lists/c.txt", "c"),
    ]);
    let default =
        |command: &mut Command| Server::start(command).get("/dictionaries")["default"].clone();
    let mut command = folder.command("");
    // Kubernetes sets such variables for a Service named word-ladder.
    command.env("WORD_LADDER_PORT", "tcp://127.0.0.1:80").env("WORD_LADDER_CONFIG", "etc/c.toml");
    assert_eq!(default(&mut command), "a");
    assert_eq!(default(command.env("WORD_LADDER_DEFAULT_DICTIONARY", "b")), "b");
    assert_eq!(default(command.args(["--default-dictionary", "c"])), "c");
}

#[test]
fn port_replaces_the_port_unless_listen_is_given() {
    let taken = Server::with("");
    let (address, port) = (taken.address.to_string(), taken.address.port().to_string());
    assert_ne!(
        Server::start(binary().env("WORD_LADDER_LISTEN", &address).env("PORT", "0")).address,
        taken.address
    );
    assert_ne!(
        Server::start(binary().env("PORT", port).args(["--listen", "127.0.0.1:0"])).address,
        taken.address
    );
    Ran::of(binary().env("PORT", "http"), b"").refused(&["PORT", "http"]);
}

#[test]
fn the_sample_file_loads_however_it_was_saved() {
    let sample =
        include_str!("../../config/word-ladder.toml").replace("pairs = 10_000", "pairs = 77");
    let utf16: Vec<u8> =
        format!("\u{feff}{sample}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    for saved in [
        sample.clone().into_bytes(),
        format!("\u{feff}{}", sample.replace('\n', "\r\n")).into_bytes(),
        utf16,
    ] {
        let folder = Folder::with(&[]);
        folder.write("c.toml", saved);
        assert!(folder.run("openapi --config c.toml").out.contains("\"maxItems\": 77"));
    }
}

#[test]
fn a_bad_setting_is_named_with_its_line() {
    for (config, parts) in [
        ("\n\nlisen = 'x'", &["c.toml", "line 3", "nearest is `listen`"][..]),
        ("[limits]\r\npair = 1", &["line 2", "nearest is `pairs`"]),
        ("[dictionaries.a]\nfold_accent = true", &["line 2", "nearest is `fold_accents`"]),
        ("drain_delay = '5 days'", &["line 1", "ms"]),
        ("[limits]\npairs = -1", &["line 2", "pairs"]),
        ("[dictionaries.english]\ncommon_first = '5'", &["expected a whole number from 1"]),
        ("[limits]\nbody_bytes = '1 GB'", &["limits.body_bytes", "bytes_in_flight"]),
        ("cors_origins = ['https://a.example/']", &["cors_origins", "no path"]),
        ("[dictionaries.frnch]\nfold_accents = true", &["frnch", "`path`"]),
        ("[dictionaries.english]\nmoves = ['swap']", &["swap", "add_remove"]),
    ] {
        Folder::with(&[("c.toml", config)])
            .run("--listen 127.0.0.1:0 --config c.toml")
            .refused(parts);
    }
    Ran::of(binary().arg("openapi").env("WORD_LADDER_LIMITS_PAIRS", "many"), b"")
        .refused(&["WORD_LADDER_LIMITS_PAIRS", "many"]);
}

#[test]
fn each_switch_of_a_dictionary_changes_its_words_and_its_fingerprint() {
    let switches = ["case_sensitive", "fold_accents", "skip_capitalized", "keep_punctuation"];
    let tables =
        switches.map(|switch| format!("[dictionaries.{switch}]\npath = 'list'\n{switch} = true\n"));
    let config = tables.concat() + "[dictionaries.plain]\npath = 'list'";
    let folder = Folder::with(&[("list", "pat\nPat\npét\nPit\np't\n"), ("c.toml", &config)]);
    let server = Server::start(&mut folder.command("--no-builtin --config c.toml"));
    let plain = server.get("/dictionaries/plain")["fingerprint"].clone();
    for (name, neighbors) in [
        ("plain", "pat pit pét"),
        ("case_sensitive", "pat pét"),
        ("fold_accents", "pat pet pit"),
        ("skip_capitalized", "pat pét"),
        ("keep_punctuation", "p't pat pit pét"),
    ] {
        assert_eq!(
            server.get(&format!("/dictionaries/{name}/words/pot"))["neighbors"],
            crate::common::words(neighbors)
        );
        assert_eq!(
            server.get(&format!("/dictionaries/{name}"))["fingerprint"] == plain,
            name == "plain"
        );
    }
    assert_eq!(server.get("/dictionaries/fold_accents/words/P%C3%89T")["known"], true);
}

#[test]
fn a_variable_leaves_the_paths_of_a_config_file_alone() {
    let folder = Folder::with(&[("own.txt", "cat\ncut")]);
    std::fs::create_dir(folder.path().join("env=prod")).unwrap();
    folder.write("env=prod/x.txt", "cat\ncot");
    folder.write("env=prod/c.toml", "dictionary_paths = ['x.txt']\nno_builtin = true");
    for (name, value, end) in [("LOG_LEVEL", "warn", "cot"), ("DICTIONARIES", "own.txt", "cut")] {
        let mut command = folder.command(&format!("solve cat {end} --config env=prod/c.toml"));
        let ran = crate::harness::Ran::of(command.env(format!("WORD_LADDER_{name}"), value), b"");
        assert_eq!(ran.out, format!("cat {end}\n"), "{ran:?}");
    }
}

#[test]
fn a_misspelt_variable_and_a_changed_config_file_are_logged() {
    let folder = Folder::with(&[("c.toml", "no_builtin = true")]);
    let mut command = folder.command("--config c.toml");
    command.env("WORD_LADDER_DRAIN_DELEY", "1s").env("WORD_LADDER_SERVICE_HOST", "127.0.0.1");
    let server = Server::start(&mut command);
    assert!(server.logged("DRAIN_DELEY").contains("nearest is WORD_LADDER_DRAIN_DELAY"));
    server.reload("ok");
    folder.write("c.toml", "no_builtin = false");
    server.reload("ok");
    server.logged("config file has changed");
    assert_eq!(server.log().matches("WARN").count(), 2, "{}", server.log());
}

#[test]
fn the_images_folder_gives_way_to_any_other() {
    let folder = Folder::with(&[
        ("image/a.txt", "cat"),
        ("own/b.txt", "cat"),
        ("c.toml", "dictionary_paths = ['own']"),
    ]);
    for (flags, default) in [("", "a"), ("--config c.toml", "b")] {
        let mut command = folder.command(&format!("--no-builtin {flags}"));
        let server = Server::start(command.env("WORD_LADDER_FALLBACK_DICTIONARIES", "image"));
        assert_eq!(server.get("/dictionaries")["default"], default);
    }
}
