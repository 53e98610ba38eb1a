//! A table of a word and its clue.

use super::columns::{Columns, refuse_swallowed_rows};
use super::header::{find_header, is_answer_header};
use crate::dictionary::read::entry::unguarded;
use crate::dictionary::read::error::Refusal;
use crate::dictionary::read::report::{Note, Report};
use crate::dictionary::read::rows::{MARKS, Row, Separator, is_bare};

/// The separator is judged by this many rows.
const HEAD: usize = 50;
/// The headings of a column of clues, the likeliest first.
const CLUE_HEADERS: &str = "clue clues hint pista definition meaning description gloss";

/// Where the words and the clues are.
#[derive(Clone, Copy)]
struct Places<'r> {
    header: Option<&'r Row>,
    word: usize,
    clue: usize,
}

/// The word and the clue of each row that has both.
pub fn clue_rows(text: &str, report: &mut Report) -> Result<Vec<(String, String)>, Refusal> {
    if Separator::Space.rows(text).next().is_none() {
        return Ok(Vec::new());
    }
    let separator = separator(text).ok_or(Refusal::NoClues)?;
    let head: Vec<Row> = separator.rows(text).take(HEAD).collect();
    let Places { header, word, clue } = places(&head);
    let header_line = header.map_or(0, |header| header.line);
    if header.is_some() {
        report.notes.push(Note::Header(header_line));
    }
    // In a ragged table, the cells past the clue's are its own commas or spaces.
    let widths = head.iter().filter(|row| row.line >= header_line).map(Row::width);
    let is_last =
        separator == Separator::Space || widths.filter(|&width| width > 1).min() == Some(clue + 1);
    let columns = Columns::new(word, header, &[]);

    let mut clues = Vec::new();
    for row in separator.rows_and_comments(text) {
        if row.line == header_line || columns.is_comment(&row, false) {
            continue;
        }
        refuse_swallowed_rows(&row, word)?;
        let has_dash = separator == Separator::Space && "--–—=".contains(row.cell(clue));
        let text = if is_last {
            row.text_from(clue + usize::from(has_dash))
        } else {
            row.cell(clue).into()
        };
        if !text.is_empty() {
            clues.push((unguarded(row.cell(word)).into(), unguarded(&text).into()));
        }
    }
    Ok(clues)
}

/// The one that sets off the most single words, since clues are full of the others.
fn separator(text: &str) -> Option<Separator> {
    let score = |separator: &Separator| {
        let head: Vec<_> = separator.rows(text).take(HEAD).collect();
        let word = places(&head).word;
        head.iter().filter(|row| is_bare(row.cell(word)) && row.width() > 1).count()
    };
    let all = MARKS.map(Separator::Mark).into_iter().chain([Separator::Space]);
    all.rev().max_by_key(score).filter(|best| score(best) > 0)
}

/// By the header, which only a title may precede, or else the first two columns.
fn places(head: &[Row]) -> Places<'_> {
    let by_header = || {
        let header = head.iter().find(|row| row.filled().count() > 1)?;
        let word = header.cells().position(is_answer_header)?;
        let clue = CLUE_HEADERS.split(' ').find_map(|name| find_header(header, name))?;
        Some(Places { header: Some(header), word, clue })
    };
    by_header().unwrap_or(Places { header: None, word: 0, clue: 1 })
}
