//! Many words a line.

use std::collections::HashSet;

use super::content::is_most;
use super::header::is_word_header;
use crate::config::DictionarySettings;
use crate::dictionary::read::entry::{Entry, Take};
use crate::dictionary::read::error::Refusal;
use crate::dictionary::read::report::{Note, Report};
use crate::dictionary::read::rows::{Row, Separator, is_bare, is_first_set_apart};

/// Even rows of words between marks are a table, such as of translations, unless this wide.
const WIDER_THAN_A_TABLE: usize = 8;

/// Three or more bare words on most lines, and hardly a repeat, which prose is full of.
pub fn is_many_words_a_line(sample: &str, separator: Separator) -> bool {
    let title = Title::of(sample, separator).end;
    let rows: Vec<Row> = separator.rows(sample).filter(|row| row.line > title).collect();
    let is_full = |row: &&Row| {
        let bare = row.filled().filter(|cell| is_bare(cell)).count();
        bare >= 3 && bare * 4 >= row.filled().count() * 3
    };
    // The last line holds what was left over.
    let voters = &rows[..rows.len().saturating_sub(1).max(1).min(rows.len())];
    let cells = || rows.iter().flat_map(Row::filled);
    let repeats = cells().count() - cells().collect::<HashSet<_>>().len();
    let could_be_table = separator != Separator::Space
        && rows.len() > 1
        && rows[0].width() < WIDER_THAN_A_TABLE
        && (rows[0].filled().any(is_word_header)
            || rows.iter().all(|row| row.width() == rows[0].width()));
    is_most(voters.iter().filter(is_full).count(), voters.len())
        && repeats * 10 <= cells().count()
        && !could_be_table
}

pub fn read(
    text: &str,
    separator: Separator,
    settings: &DictionarySettings,
    report: &mut Report,
    take: &mut Take,
) -> Result<(), Refusal> {
    let Title { end, doubtful_line } =
        if settings.header.is_none() { Title::of(text, separator) } else { Title::default() };
    if end > 0 {
        report.notes.push(Note::Title(end));
    }
    match doubtful_line {
        Some(line) if line <= end => report.warnings.push(Note::DoubtfulTitle(line)),
        Some(line) => report.warnings.push(Note::DoubtfulEntries(line)),
        None => {}
    }
    let mut head = Vec::new();
    for row in separator.rows(text).filter(|row| row.line > end) {
        for word in row.filled() {
            if head.len() < 200 {
                head.push((row.line, word.to_lowercase()));
            }
            take(Entry::alone(row.line, word))?;
        }
    }
    // Words in order, or of one length, are plainly a list. Others may be a word and then its sense.
    let is_plain = head.is_sorted_by(|a, b| a.0 == b.0)
        || head.is_sorted_by_key(|(_, word)| word)
        || head.is_sorted_by(|a, b| a.1.chars().count() == b.1.chars().count());
    if settings.format.is_none() && separator == Separator::Space && !is_plain {
        report.warnings.push(Note::EveryWord);
    }
    Ok(())
}

/// A title's words would pass for entries, so it must stand out.
#[derive(Default)]
struct Title {
    /// Its last line, or 0.
    end: usize,
    /// A first line that stands out only a little. It is a title if it has a blank line under it,
    /// or another width than the next.
    doubtful_line: Option<usize>,
}

impl Title {
    fn of(text: &str, separator: Separator) -> Self {
        let head: Vec<Row> = separator.rows(text).take(10).collect();
        let [first, second, ..] = &head[..] else { return Self::default() };
        let last = &head[head.len() - 1];
        // What every row has, such as a bullet, makes none of them stand out.
        if !last.filled().any(is_bare) || head.len() > 2 && head.iter().all(is_cluttered) {
            return Self::default();
        }
        let marked = head.windows(2).take_while(|pair| is_marked(&pair[0], &pair[1], last));
        if let Some(pair) = marked.last() {
            return Self { end: pair[0].line, doubtful_line: None };
        }
        let is_sentence = first.cell(0).starts_with(char::is_uppercase)
            && first.cell(0).ends_with(char::is_lowercase)
            && head[1..].iter().all(|row| case(row) == case(last) && case(row) != [true; 2]);
        let is_set_apart = is_first_set_apart(&head);
        let [own, next] = [first, second]
            .map(|row| row.filled().map(|cell| cell.chars().count() + 1).sum::<usize>());
        let is_like_next =
            own.abs_diff(next) * 4 <= next || first.filled().count() == second.filled().count();
        if !is_sentence && !is_set_apart {
            return Self::default();
        }
        let end = if is_set_apart || !is_like_next { first.line } else { 0 };
        Self { end, doubtful_line: Some(first.line) }
    }
}

/// Whether `row` is plainly part of a title: by ending as a sentence does, by its share of other
/// things than words, or by a blank line and a case unlike that of a `later` row.
fn is_marked(row: &Row, next: &Row, later: &Row) -> bool {
    is_cluttered(row)
        || row.filled().last().is_some_and(|cell| cell.ends_with([':', '.', ')']))
        || next.line > row.line + 1 && (!row.filled().all(is_bare) || case(row) != case(later))
}

fn is_cluttered(row: &Row) -> bool {
    row.filled().filter(|cell| !is_bare(cell)).count() * 3 >= row.filled().count()
}

/// Whether it has capitals, and whether it has small letters.
fn case(row: &Row) -> [bool; 2] {
    [char::is_uppercase, char::is_lowercase].map(|is| row.filled().any(|cell| cell.contains(is)))
}
