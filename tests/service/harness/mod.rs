//! Starts the binary, talks to it, and makes files for it.

mod client;
mod server;

use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

pub use client::{Client, Reply};
use serde_json::Value;
pub use server::Server;

pub const HIT_COG: [&str; 6] = ["hot", "dot", "dog", "lot", "log", "cog"];

/// The binary, with no settings from the environment of whoever runs the tests.
pub fn binary() -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_word-ladder"));
    command.env_clear();
    command
}

#[derive(Debug)]
pub struct Ran {
    pub status: i32,
    pub out: String,
    pub err: String,
}

impl Ran {
    pub fn of(command: &mut Command, input: &[u8]) -> Self {
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        let mut child = command.spawn().unwrap();
        // A command that refuses its input may not read it all.
        let _ = child.stdin.take().unwrap().write_all(input);
        let output = child.wait_with_output().unwrap();
        let text = |bytes| String::from_utf8(bytes).unwrap();
        Self {
            status: output.status.code().unwrap(),
            out: text(output.stdout),
            err: text(output.stderr),
        }
    }

    #[track_caller]
    pub fn json(&self) -> Value {
        serde_json::from_str(&self.out).unwrap_or_else(|_| panic!("{self:?}"))
    }

    /// Demands status 2, and a message with all of `parts`.
    #[track_caller]
    pub fn refused(&self, parts: &[&str]) {
        assert!(
            self.status == 2 && parts.iter().all(|part| self.err.contains(part)),
            "{parts:?} {self:?}"
        );
    }
}

/// A temporary folder that commands run in.
pub struct Folder(tempfile::TempDir);

impl Folder {
    pub fn with(files: &[(&str, &str)]) -> Self {
        let folder = Self(tempfile::tempdir().unwrap());
        for (name, text) in files {
            folder.write(name, text);
        }
        folder
    }

    pub fn path(&self) -> &Path {
        self.0.path()
    }

    pub fn write(&self, name: &str, content: impl AsRef<[u8]>) -> PathBuf {
        let path = self.path().join(name);
        std::fs::create_dir_all(path.parent().unwrap()).unwrap();
        std::fs::write(&path, content).unwrap();
        path
    }

    /// `arguments` are separated by spaces.
    pub fn command(&self, arguments: &str) -> Command {
        let mut command = binary();
        command.current_dir(self.path()).args(arguments.split_whitespace());
        command
    }

    pub fn run(&self, arguments: &str) -> Ran {
        Ran::of(&mut self.command(arguments), b"")
    }

    /// Serves the lists in the folder and no others.
    pub fn serve(&self) -> Server {
        Server::start(&mut self.command("--no-builtin --dictionaries ."))
    }
}

pub fn run(arguments: &str) -> Ran {
    Folder::with(&[]).run(arguments)
}

/// Waits for something that must happen. The bound only keeps a failure from hanging.
#[track_caller]
pub fn eventually(what: &str, mut holds: impl FnMut() -> bool) {
    let started = Instant::now();
    while !holds() {
        assert!(started.elapsed() < Duration::from_secs(60), "never happened: {what}");
        std::thread::sleep(Duration::from_millis(5));
    }
}

/// Demands that a file holds `actual`, or rewrites it if `UPDATE_SNAPSHOTS` is set.
#[track_caller]
pub fn assert_current(path: &Path, actual: &str) {
    let name = path.display();
    if std::env::var_os("UPDATE_SNAPSHOTS").is_some() {
        std::fs::write(path, actual).unwrap();
    }
    let stored = std::fs::read_to_string(path).unwrap();
    let first_difference =
        stored.lines().zip(actual.lines()).find(|(stored, actual)| stored != actual);
    assert!(
        stored == actual,
        "{name} differs: {first_difference:?}; UPDATE_SNAPSHOTS=1 rewrites it"
    );
}

/// The words of `text`, which are separated by spaces.
pub fn words(text: &str) -> Value {
    text.split_whitespace().collect()
}

/// One of thousands of distinct letters.
pub fn han(number: usize) -> char {
    char::from_u32(0x2_0000 + u32::try_from(number).unwrap()).unwrap()
}

/// Every word of this length.
pub fn every_word(alphabet: &str, letters: usize) -> Vec<String> {
    (0..letters).fold(vec![String::new()], |words, _| {
        words
            .iter()
            .flat_map(|word| alphabet.chars().map(move |letter| format!("{word}{letter}")))
            .collect()
    })
}

/// A list whose only ladder passes through every word.
pub fn snake(length: usize) -> Vec<String> {
    (0..length).map(|step| [han(step / 2), han(step.div_ceil(2))].iter().collect()).collect()
}
