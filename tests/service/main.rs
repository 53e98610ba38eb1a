//! What only the real binary and real sockets show. It is one test binary, so that it links once.
#![cfg(unix)]

#[path = "../common/mod.rs"]
mod common;
mod harness;

mod bounds;
mod calendars;
mod catalog;
mod commands;
mod lifecycle;
mod manual;
mod observability;
mod settings;
mod spreadsheets;
mod stalls;

const BINARY_ENVIRONMENT: [(&str, &str); 0] = [];

fn binary_path() -> &'static str {
    env!("CARGO_BIN_EXE_word-ladder")
}
