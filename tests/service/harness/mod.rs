//! Starts the binary and talks to it.

mod client;
mod server;

use std::io::Write;
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

pub use client::Client;
use serde_json::Value;
pub use server::Server;

use crate::common::Folder;

/// The binary, with no settings from the environment of whoever runs the tests.
pub fn binary() -> Command {
    let mut command = Command::new(crate::binary_path());
    command.env_clear().envs(crate::BINARY_ENVIRONMENT);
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

impl Folder {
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
