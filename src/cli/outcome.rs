//! How a command ends, and how it speaks beside its output.

use std::io::{self, Write};

/// Whether the answer was yes: a ladder, a healthy server.
pub type Outcome = Result<bool, Failure>;

pub type Failure = Box<dyn std::error::Error>;

/// Writes a line to stderr. `eprintln!` would panic if that were closed.
pub fn tell(line: impl std::fmt::Display) {
    let _ = writeln!(io::stderr(), "{line}");
}

/// Prints what the route would answer.
pub fn print_json(out: &mut impl Write, answer: &impl serde::Serialize) -> Result<(), Failure> {
    Ok(writeln!(out, "{}", serde_json::to_string(answer)?)?)
}
