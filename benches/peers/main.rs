//! Measures word-ladder beside its peers, in one run and with answers checked equal.
//!
//! `cargo bench` runs every comparison, and `cargo bench -- search inline` only those named.
//! They need Linux, and Debian's `wamerican-huge`, `wpolish` and `wrk`.

#[path = "../../tests/common/mod.rs"]
mod common;
#[path = "../../tests/service/harness/mod.rs"]
#[allow(dead_code, unused_imports, reason = "the tests use more of it")]
mod harness;

mod baseline;
mod calendars;
mod chains;
mod chart;
mod corpus;
mod games;
mod http;
mod large;
mod loading;
mod measure;
mod questions;
mod search;

use std::path::PathBuf;
use std::process::ExitCode;

const COMPARISONS: [(&str, fn()); 14] = [
    ("search", search::in_process),
    ("batch", search::through_batch),
    ("get", http::get),
    ("inline", http::inline),
    ("index", loading::index),
    ("scale", loading::scale),
    ("start", loading::start),
    ("large", large::slow_corners),
    ("games", games::games),
    ("calendar", calendars::first_requests),
    ("kept", calendars::kept),
    ("live", calendars::live),
    ("chains", chains::chains),
    ("questions", questions::questions),
];

/// Cargo gives a package no binary of another, so with this variable the benchmark is the command.
const BINARY_ENVIRONMENT: [(&str, &str); 1] = [("RUN_WORD_LADDER", "1")];

fn binary_path() -> PathBuf {
    std::env::current_exe().unwrap()
}

fn main() -> ExitCode {
    if std::env::var_os(BINARY_ENVIRONMENT[0].0).is_some() {
        return word_ladder::run();
    }
    compare();
    ExitCode::SUCCESS
}

fn compare() {
    let wanted: Vec<_> = std::env::args().skip(1).filter(|word| !word.starts_with('-')).collect();
    if wanted == [baseline::ARGUMENT] {
        return baseline::serve();
    }
    let names = COMPARISONS.map(|(name, _)| name);
    assert!(wanted.iter().all(|name| names.contains(&name.as_str())), "choose among {names:?}");
    for (name, compare) in COMPARISONS {
        if wanted.is_empty() || wanted.iter().any(|wanted| wanted == name) {
            println!("\n## {name}");
            compare();
        }
    }
}
