//! Many words a line.

use std::collections::HashSet;

use super::header::is_word_header;
use super::rows::{Row, Separator, is_word};
use super::{Refusal, Take, is_most, note_title};
use crate::dictionary::characters::is_word_character;

/// Even rows of words between marks are a table, such as of translations, unless this wide.
const WIDER_THAN_A_TABLE: usize = 8;

fn is_bare(cell: &str) -> bool {
    is_word(cell) && cell.chars().all(|c| is_word_character(c) || "'’-".contains(c))
}

/// Three or more bare words on most lines, and hardly a repeat, which prose is full of.
pub fn is_many_words_a_line(sample: &str, separator: Separator) -> bool {
    let title = title_end(sample, separator);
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
    notes: &mut Vec<String>,
    take: &mut Take,
) -> Result<(), Refusal> {
    let title = title_end(text, separator);
    if title > 0 {
        note_title(title, notes);
    }
    let mut cells = separator.cells(text).filter(|(line, cell)| *line > title && !cell.is_empty());
    cells.try_for_each(|(line, cell)| take(line, &cell))
}

/// The last line of the title, or 0. Its words would pass for entries, so it must stand out: by
/// ending as a sentence does, by its share of other things, or by its case and a blank line or
/// another width.
fn title_end(text: &str, separator: Separator) -> usize {
    let case = |row: &Row| {
        [char::is_uppercase, char::is_lowercase]
            .map(|is| row.filled().any(|cell| cell.contains(is)))
    };
    let head: Vec<Row> = separator.rows(text).take(10).collect();
    let Some(last) = head.last().filter(|last| last.filled().any(is_bare)) else { return 0 };
    let is_title = |pair: &&[Row]| {
        let (row, cells) = (&pair[0], pair[0].filled().count());
        let other = row.filled().filter(|cell| !is_bare(cell)).count();
        let is_set_apart = pair[1].line > row.line + 1;
        let is_sentence = row.cell(0).starts_with(char::is_uppercase)
            && row.cell(0).ends_with(char::is_lowercase)
            && cells != pair[1].filled().count()
            && head.iter().skip(1).all(|row| case(row) == case(last) && case(row) != [true; 2]);
        is_sentence
            || other * 3 >= cells
            || row.filled().last().is_some_and(|cell| cell.ends_with([':', '.', ')']))
            || is_set_apart && (other > 0 || case(row) != case(last))
    };
    head.windows(2).take_while(is_title).last().map_or(0, |pair| pair[0].line)
}
