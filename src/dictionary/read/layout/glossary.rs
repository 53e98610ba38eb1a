//! A word and then text about it, with no separator that makes a table of them.

use super::content::{content_lines, is_most};
use crate::dictionary::read::entry::{CLUE, Entry, Take};
use crate::dictionary::read::error::Refusal;
use crate::dictionary::read::report::{Note, Report};
use crate::dictionary::read::rows::is_word;

/// What can open a definition or a pronunciation.
const OPENINGS: [&str; 8] = [" - ", " – ", " — ", " -- ", " = ", " /", " [", " ("];

/// How the word of a line is set off from its text.
#[derive(Clone, Copy)]
pub enum Glossary {
    /// By a dash, a bracket, a wide gap or capitals. Most lines may share one of the [`OPENINGS`].
    Marked { usual_opening: Option<&'static str> },
    /// Only by the start of a sentence, as in `cat A pet that purrs.`
    Sentences,
}

impl Glossary {
    pub fn of(sample: &str) -> Option<Self> {
        let most_lines = |is: &dyn Fn(&str) -> bool| {
            let lines = content_lines(sample);
            is_most(lines.clone().filter(|(_, line)| is(line)).count(), lines.count())
        };
        if most_lines(&|line| marked_headword(line).is_some_and(is_word)) {
            let is_usual = |opening: &&str| most_lines(&|line| line.contains(opening));
            Some(Self::Marked { usual_opening: OPENINGS.into_iter().find(is_usual) })
        } else if most_lines(&is_word_and_sentence) {
            Some(Self::Sentences)
        } else {
            None
        }
    }

    pub fn read(self, text: &str, report: &mut Report, take: &mut Take) -> Result<(), Refusal> {
        report.notes.push(Note::WordColumn { column: 1 });
        for (number, line) in content_lines(text) {
            let word = self.headword(line).unwrap_or(line);
            let mut entry = Entry::alone(number, word);
            let rest = line[word.len()..].trim_start_matches([' ', '-', '–', '—', '=']);
            let is_prose =
                rest.starts_with(char::is_uppercase) && rest.contains(char::is_lowercase);
            if matches!(self, Self::Sentences) || is_prose {
                entry.cells.push((CLUE, rest.into()));
            }
            take(entry)?;
        }
        Ok(())
    }

    fn headword(self, line: &str) -> Option<&str> {
        match self {
            Self::Marked { usual_opening: Some(opening) } if !line.contains(opening) => {
                let headwords = [marked_headword(line), before_tight(line, opening)];
                headwords.into_iter().flatten().min_by_key(|word| word.len())
            }
            Self::Marked { .. } => marked_headword(line),
            Self::Sentences => {
                let mut gaps = line.match_indices(' ').map(|(at, _)| at);
                let end = gaps.find(|&at| !line[at..].trim_start().starts_with(char::is_lowercase));
                end.map(|end| &line[..end])
            }
        }
    }
}

/// What comes before a dash or a bracket, before the one wide gap of a line, or in capitals before
/// small letters.
fn marked_headword(line: &str) -> Option<&str> {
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

/// What comes before an opening that has lost a space, as in `hen[hen]`. A hyphen must keep one.
fn before_tight<'l>(line: &'l str, opening: &str) -> Option<&'l str> {
    let end = match opening.trim() {
        "-" => line.find("- ").or_else(|| line.find(" -")),
        sign => line.find(sign),
    };
    Some(line[..end?].trim_end())
}

fn is_word_and_sentence(line: &str) -> bool {
    line.split_once(' ').is_some_and(|(word, rest)| is_word(word) && is_sentence(rest.trim_start()))
}

/// It starts with a capital, and ends with a stop or goes on in small letters.
pub fn is_sentence(text: &str) -> bool {
    let starts_so = text.trim_start_matches(['¿', '¡', '"']).starts_with(char::is_uppercase);
    let mut later_words = text.split_whitespace().skip(1).peekable();
    let goes_on_so = later_words.peek().is_some()
        && later_words.all(|word| word.starts_with(char::is_lowercase));
    starts_so && (goes_on_so || text.ends_with(['.', '?', '!']))
}
