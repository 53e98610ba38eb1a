//! A running server, killed when dropped.

use std::io::{BufRead, BufReader};
use std::net::SocketAddr;
use std::process::{Child, Command, Stdio};

use serde_json::Value;
use tempfile::NamedTempFile;

use super::{Client, binary, eventually};
use crate::common::Reply;

pub struct Server {
    pub process: Child,
    pub address: SocketAddr,
    log: NamedTempFile,
}

impl Server {
    /// With the built-in dictionaries, and time for a test build to search them on a busy machine.
    pub fn builtin() -> Self {
        Self::start(binary().env("WORD_LADDER_LIMITS_SEARCH_TIMEOUT", "30s"))
    }

    /// With no dictionaries, and `settings` such as `limits_pairs=2 drain_delay=1s`.
    pub fn with(settings: &str) -> Self {
        let mut command = binary();
        for (name, value) in settings.split_whitespace().filter_map(|one| one.split_once('=')) {
            command.env(format!("WORD_LADDER_{}", name.to_uppercase()), value);
        }
        Self::start(command.arg("--no-builtin"))
    }

    pub fn start(command: &mut Command) -> Self {
        let log = NamedTempFile::new().unwrap();
        Self::launch(command.stderr(log.reopen().unwrap()), log)
    }

    /// With a log that nobody reads.
    pub fn start_with_blocked_log(command: &mut Command) -> Self {
        Self::launch(command.stderr(Stdio::piped()), NamedTempFile::new().unwrap())
    }

    fn launch(command: &mut Command, log: NamedTempFile) -> Self {
        if !command.get_envs().any(|(name, _)| name == "WORD_LADDER_LISTEN") {
            command.env("WORD_LADDER_LISTEN", "127.0.0.1:0");
        }
        let process = command.stdout(Stdio::piped()).spawn().unwrap();
        let mut server = Self { process, address: ([0; 4], 0).into(), log };
        let mut banner = String::new();
        BufReader::new(server.process.stdout.as_mut().unwrap()).read_line(&mut banner).unwrap();
        let address = banner.split([' ', '"', '\n']).find_map(|word| word.parse().ok());
        server.address = address.unwrap_or_else(|| panic!("it did not start: {}", server.log()));
        server
    }

    pub fn connect(&self) -> Client {
        Client::connect(self.address)
    }

    pub fn send(&self, line: &str, body: impl AsRef<[u8]>) -> Reply {
        self.connect().ask(line, body).reply()
    }

    #[track_caller]
    pub fn get(&self, target: &str) -> Value {
        self.send(&format!("GET {target}"), "").ok()
    }

    #[track_caller]
    pub fn post(&self, route: &str, fields: &Value) -> Value {
        self.send(&format!("POST {route}"), fields.to_string()).ok()
    }

    pub fn log(&self) -> String {
        std::fs::read_to_string(self.log.path()).unwrap()
    }

    /// The first line of the log with `text` in it, once there is one.
    #[track_caller]
    pub fn logged(&self, text: &str) -> String {
        let find = || self.log().lines().find(|line| line.contains(text)).map(str::to_owned);
        eventually(text, || find().is_some());
        find().unwrap()
    }

    pub fn metric(&self, series: &str) -> Option<u64> {
        let metrics = self.send("GET /metrics", "");
        let prefix = format!("word_ladder_{series} ");
        metrics.text().lines().find_map(|line| line.strip_prefix(&prefix)?.parse().ok())
    }

    #[track_caller]
    pub fn await_metric(&self, series: &str, value: u64) {
        eventually(&format!("{series} = {value}"), || self.metric(series) == Some(value));
    }

    pub fn signal(&self, name: &str) {
        let kill = format!("kill -{name} {}", self.process.id());
        assert!(Command::new("sh").args(["-c", &kill]).status().unwrap().success());
    }

    /// Sends SIGHUP, and waits for a reload that is `ok` or `failed`.
    #[track_caller]
    pub fn reload(&self, result: &str) {
        let series = format!("reloads_total{{result=\"{result}\"}}");
        let before = self.metric(&series).unwrap();
        self.signal("HUP");
        self.await_metric(&series, before + 1);
    }

    #[track_caller]
    pub fn exit_status(&mut self) -> Option<i32> {
        eventually("the exit", || self.process.try_wait().unwrap().is_some());
        self.process.wait().unwrap().code()
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        let _ = self.process.kill();
        let _ = self.process.wait();
    }
}
