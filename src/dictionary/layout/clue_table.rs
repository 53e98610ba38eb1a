//! A table of a word and its clue.

use super::header::{is_other_header, is_word_header};
use super::lexicon::unguarded;
use super::rows::{Row, Separator, is_bare};
use crate::dictionary::error::Refusal;
use crate::dictionary::report::{Note, Report};

/// The separator is judged by this many rows, and the header is looked for in as many.
const HEAD: usize = 50;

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
    let header = head.iter().find_map(|row| Some((row.line, columns(row)?)));
    let (header_line, [word, clue]) = header.unwrap_or((0, [0, 1]));
    report.notes.extend(header.map(|_| Note::Header(header_line)));
    // In a ragged table, the cells past the clue's are its own commas or spaces.
    let width = head.iter().filter(|row| row.line >= header_line).map(|row| row.cells.len());
    let is_last =
        separator == Separator::Space || width.filter(|&width| width > 1).min() == Some(clue + 1);
    let joint = match separator {
        Separator::Mark('\t') | Separator::Space => " ".into(),
        Separator::Mark(mark) => format!("{mark} "),
    };
    for row in separator.rows(text).filter(|row| row.line != header_line) {
        let cells = row.cells.iter().skip(clue).take(if is_last { usize::MAX } else { 1 });
        let mut parts: Vec<_> = cells.map(|cell| &**cell).filter(|cell| !cell.is_empty()).collect();
        if separator == Separator::Space
            && parts.first().is_some_and(|first| "--–—=".contains(first))
        {
            parts.remove(0);
        }
        if !parts.is_empty() {
            take(unguarded(row.cell(word)), unguarded(&parts.join(&joint)));
        }
    }
    Ok(())
}

/// The one that sets off the most single words, since clues are full of the others.
fn separator(text: &str) -> Option<Separator> {
    let score = |separator: &Separator| {
        let head: Vec<_> = separator.rows(text).take(HEAD).collect();
        let word = head.iter().find_map(columns).map_or(0, |[word, _]| word);
        head.iter().filter(|row| is_bare(row.cell(word)) && row.cells.len() > 1).count()
    };
    let all = Separator::MARKS.map(Separator::Mark).into_iter().chain([Separator::Space]);
    all.rev().max_by_key(score).filter(|best| score(best) > 0)
}

/// The columns of the words and of the clues, if `row` is a header.
fn columns(row: &Row) -> Option<[usize; 2]> {
    let column = |is: &dyn Fn(&str) -> bool| row.cells.iter().position(|cell| is(cell));
    let clue = column(&|cell| cell.eq_ignore_ascii_case("clue")).or(column(&is_other_header));
    Some([column(&is_word_header)?, clue?])
}
