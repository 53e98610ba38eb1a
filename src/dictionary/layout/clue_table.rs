//! A table of a word and its clue.

use super::header::{find_header, is_word_header};
use super::lexicon::unguarded;
use super::rows::{Row, Separator, is_bare};
use crate::dictionary::error::Refusal;
use crate::dictionary::report::{Note, Report};

/// The separator is judged by this many rows.
const HEAD: usize = 50;
/// The headings of a column of clues, the likeliest first.
const CLUE_HEADERS: &str = "clue clues hint pista definition meaning description gloss";

/// Gives `take` the word and the clue of each row that has both.
pub fn clue_rows(
    text: &str,
    report: &mut Report,
    mut take: impl FnMut(&str, &str),
) -> Result<(), Refusal> {
    let Some(separator) = separator(text) else {
        return if Separator::Space.rows(text).next().is_none() {
            Ok(())
        } else {
            Err(Refusal::NoClues)
        };
    };
    let head: Vec<Row> = separator.rows(text).take(HEAD).collect();
    let header = header(&head);
    let (header_line, [word, clue]) = header.unwrap_or((0, [0, 1]));
    report.notes.extend(header.map(|_| Note::Header(header_line)));
    // In a ragged table, the cells past the clue's are its own commas or spaces.
    let width = head.iter().filter(|row| row.line >= header_line).map(|row| row.cells.len());
    let is_last =
        separator == Separator::Space || width.filter(|&width| width > 1).min() == Some(clue + 1);
    for row in separator.rows(text).filter(|row| row.line != header_line) {
        let cells = row.cells.iter().skip(clue).take(if is_last { usize::MAX } else { 1 });
        let mut parts: Vec<_> = cells.map(|cell| &**cell).filter(|cell| !cell.is_empty()).collect();
        if separator == Separator::Space
            && parts.first().is_some_and(|first| "--–—=".contains(first))
        {
            parts.remove(0);
        }
        if !parts.is_empty() {
            take(unguarded(row.cell(word)), unguarded(&rejoined(&parts, separator)));
        }
    }
    Ok(())
}

/// The one that sets off the most single words, since clues are full of the others.
fn separator(text: &str) -> Option<Separator> {
    let score = |separator: &Separator| {
        let head: Vec<_> = separator.rows(text).take(HEAD).collect();
        let word = header(&head).map_or(0, |(_, [word, _])| word);
        head.iter().filter(|row| is_bare(row.cell(word)) && row.cells.len() > 1).count()
    };
    let all = Separator::MARKS.map(Separator::Mark).into_iter().chain([Separator::Space]);
    all.rev().max_by_key(score).filter(|best| score(best) > 0)
}

/// The line of the header, and the columns of the words and of the clues. Only a title may precede it.
fn header(head: &[Row]) -> Option<(usize, [usize; 2])> {
    let row = head.iter().find(|row| row.filled().nth(1).is_some())?;
    let is_word = |cell: &str| is_word_header(cell) || cell.eq_ignore_ascii_case("answer");
    let word = row.cells.iter().position(|cell| is_word(cell))?;
    Some((row.line, [word, CLUE_HEADERS.split(' ').find_map(|name| find_header(row, name))?]))
}

/// The text of a clue that its own commas or spaces have cut into `parts`.
fn rejoined(parts: &[&str], separator: Separator) -> String {
    let mut text = String::from(parts[0]);
    for part in &parts[1..] {
        let is_digit = |c: char| c.is_ascii_digit();
        let is_in_number = text.ends_with(is_digit) && part.starts_with(is_digit);
        match separator {
            Separator::Mark('\t') | Separator::Space => text.push(' '),
            Separator::Mark(mark) if is_in_number => text.push(mark),
            Separator::Mark(mark) => text.extend([mark, ' ']),
        }
        text.push_str(part);
    }
    text
}
