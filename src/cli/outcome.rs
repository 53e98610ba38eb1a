//! How a command ends, and how it speaks beside its output.

use std::io::{self, Write};

use crate::api::{Reason, WhyNot};
use crate::wording::quoted;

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

/// Prints labelled values, one a line.
pub fn print_rows<'a>(
    out: &mut impl Write,
    rows: impl IntoIterator<Item = (&'a str, String)>,
) -> io::Result<()> {
    rows.into_iter().try_for_each(|(label, value)| writeln!(out, "{label:12} {value}"))
}

/// Says why there is no ladder to `end`. False if there is no such reason.
pub fn tell_why_not(why_not: &WhyNot, end: &str) -> bool {
    let cause = match why_not.reason {
        None => return false,
        Some(Reason::LengthMismatch) => {
            "the words differ in length; try --moves change,add_remove".into()
        }
        Some(Reason::BeginNotInDictionary | Reason::EndNotInDictionary) => {
            format!("{} is not in the dictionary", quoted(end))
        }
        Some(Reason::NotConnected) => "no chain of moves joins the words".into(),
        Some(Reason::ViaNotInDictionary) => "the word of --via is not in the dictionary".into(),
        Some(Reason::NoSuchLadder) => "none fits --via and --steps without repeating a word".into(),
    };
    match why_not.suggestions.as_ref().filter(|near| !near.is_empty()) {
        Some(near) => tell(format_args!("no ladder: {cause}; near it are: {}", near.join(", "))),
        None => tell(format_args!("no ladder: {cause}")),
    }
    true
}
