//! Runs each `$ command` in the manual's `console` blocks, and holds the page to what it prints.

use std::path::Path;
use std::process::Command;

use crate::common::{Folder, assert_current};
use crate::harness::{Ran, Server};

/// A shell in an empty folder, with a server that stands in for `localhost:8080`.
struct Session {
    folder: Folder,
    server: Server,
}

impl Session {
    fn run(&mut self, line: &str) -> String {
        if let Some(flags) =
            line.strip_prefix("word-ladder ").and_then(|rest| rest.strip_suffix('&'))
        {
            self.server = Server::start(&mut self.folder.command(flags));
            return String::new();
        }
        // `cargo test` must not need curl, so this one only shows how the shell split its arguments.
        let binary = env!("CARGO_BIN_EXE_word-ladder");
        let script = format!(
            "curl() {{ printf '%s\\n' \"$@\"; }}; {}",
            line.replacen("word-ladder", "\"$0\"", 1)
        );
        let mut shell = Command::new("sh");
        shell
            .env_clear()
            .env("PATH", std::env::var_os("PATH").unwrap())
            .current_dir(self.folder.path());
        let ran = Ran::of(shell.args(["-c", &script, binary]), b"");
        assert_eq!(ran.status, 0, "{line}: {ran:?}");
        let reply = match ran
            .out
            .strip_prefix("localhost:8080")
            .map(|rest| rest.lines().collect::<Vec<_>>())
            .as_deref()
        {
            None => return ran.err + &ran.out,
            Some([target]) => self.server.send(&format!("GET {target}"), ""),
            Some([target, "-d", body]) => self.server.send(&format!("POST {target}"), body),
            Some(_) => panic!("this test doesn't know the flags in {line}"),
        };
        format!("{}\n", reply.text())
    }
}

fn assert_examples_show_their_answers(page: &str) {
    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join(page);
    let mut session = Session { folder: Folder::with(&[]), server: Server::builtin() };
    let (mut current, mut in_console, mut commands) = (String::new(), false, 0);
    for line in std::fs::read_to_string(&path).unwrap().split_inclusive('\n') {
        if line.starts_with("```") {
            in_console = line == "```console\n";
            current += line;
        } else if !in_console {
            current += line;
        } else if let Some(command) = line.strip_prefix("$ ") {
            current.extend([line, &session.run(command.trim_end())]);
            commands += 1;
        }
    }
    assert!(commands > 0, "{page} has no examples");
    assert_current(&path, &current);
}

#[test]
fn readme() {
    assert_examples_show_their_answers("README.md");
}

#[test]
fn api() {
    assert_examples_show_their_answers("docs/api.md");
}

#[test]
fn dictionaries() {
    assert_examples_show_their_answers("docs/dictionaries.md");
}

#[test]
fn games() {
    assert_examples_show_their_answers("docs/games.md");
}

#[test]
fn lessons() {
    assert_examples_show_their_answers("docs/lessons.md");
}
