//! Many words a line.

use std::collections::HashSet;

use super::content::{Take, is_most};
use super::header::is_word_header;
use super::rows::{Row, Separator, is_bare, is_first_set_apart};
use crate::config::DictionarySettings;
use crate::dictionary::error::Refusal;
use crate::dictionary::report::{Note, Report};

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
        && rows[0].cells.len() < WIDER_THAN_A_TABLE
        && (rows[0].filled().any(is_word_header)
            || rows.iter().all(|row| row.cells.len() == rows[0].cells.len()));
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
    let is_guess = settings.format.is_none();
    report.notes.extend((end > 0).then_some(Note::Title(end)));
    report.warnings.extend(doubtful_line.map(|line| {
        if line <= end { Note::DoubtfulTitle(line) } else { Note::DoubtfulEntries(line) }
    }));
    let cells = || separator.cells(text).filter(|(line, cell)| *line > end && !cell.is_empty());
    // Words in order, or of one length, are plainly a list. Others may be a word and then its sense.
    let head: Vec<_> = cells().take(200).map(|(line, cell)| (line, cell.to_lowercase())).collect();
    let is_plain = head.is_sorted_by(|a, b| a.0 == b.0)
        || head.is_sorted_by_key(|(_, word)| word)
        || head.is_sorted_by(|a, b| a.1.chars().count() == b.1.chars().count());
    report.warnings.extend(
        (is_guess && separator == Separator::Space && !is_plain).then_some(Note::EveryWord),
    );
    cells().try_for_each(|(line, cell)| take(line, &cell))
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
        let doubtful_line = (is_sentence || is_set_apart).then_some(first.line);
        Self {
            end: doubtful_line.filter(|_| is_set_apart || !is_like_next).unwrap_or(0),
            doubtful_line,
        }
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
