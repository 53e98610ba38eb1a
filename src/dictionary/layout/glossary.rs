//! A word and then text about it, with no separator that makes a table of them.

use super::content::{Take, content_lines, is_most};
use super::rows::is_word;
use crate::dictionary::error::Refusal;

/// What can open a definition or a pronunciation.
const OPENINGS: [&str; 8] = [" - ", " – ", " — ", " -- ", " = ", " /", " [", " ("];

pub fn is_glossary(sample: &str) -> bool {
    let led = content_lines(sample).filter(|(_, line)| headword(line).is_some_and(is_word));
    is_most(led.count(), content_lines(sample).count())
}

pub fn read(text: &str, take: &mut Take) -> Result<(), Refusal> {
    content_lines(text).try_for_each(|(number, line)| take(number, headword(line).unwrap_or(line)))
}

/// What comes before a dash or a bracket, before the one wide gap of a line, or in capitals before
/// small letters.
fn headword(line: &str) -> Option<&str> {
    let (first, _) = line.split_once(' ')?;
    let opening = OPENINGS.iter().filter_map(|opening| line.find(opening)).min();
    let gap = line.find("  ").filter(|&at| {
        line[at..].trim_start().contains(' ') && !line[at..].trim_start().contains("  ")
    });
    let small = line
        .find(char::is_lowercase)
        .filter(|&at| at > first.len() && first.contains(char::is_uppercase));
    // A lone capital, as in `BEE A small insect`, starts the text.
    let capitals = small
        .and_then(|at| line[..at].rfind(' '))
        .map(|end| if line[..end].len() == first.len() + 2 { first.len() } else { end });
    [opening, gap, capitals].into_iter().flatten().min().map(|end| line[..end].trim_end())
}
