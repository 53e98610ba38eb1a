//! Tells a table's title and header from its first rows of data.

use crate::dictionary::read::rows::{Row, is_first_set_apart, is_number, is_unbroken, is_word};

/// Headers of a column of words, the surest first.
const WORD_HEADERS: &str = "word words palabra mot wort parola palavra woord ord słowo слово \
    headword spelling ortho term token entry form lemma unigram";
/// The last words of the other headers of a table with no numbers to tell its header by.
const OTHER_HEADERS: &str = "definition definitions meaning description clue clues hint \
    pista gloss translation speech notes pos example";
const MISSING_VALUES: &str =
    "- ? na n/a nan null inf infinity #n/a #div/0! #value! #ref! #name? #num!";
/// A title above a header has at most this many rows.
pub const LONGEST_TITLE: usize = 5;

/// Where `cell` stands among the headers of a column of words.
pub fn word_header_rank(cell: &str) -> Option<usize> {
    let cell = cell.to_lowercase();
    WORD_HEADERS.split(' ').position(|header| header == cell)
}

pub fn is_word_header(cell: &str) -> bool {
    word_header_rank(cell).is_some()
}

/// Beside a column of clues, the words may be headed as a crossword's are.
pub fn is_answer_header(cell: &str) -> bool {
    is_word_header(cell) || cell.eq_ignore_ascii_case("answer")
}

pub fn is_other_header(cell: &str) -> bool {
    OTHER_HEADERS.split(' ').any(|own| own.eq_ignore_ascii_case(cell))
}

/// Whether the first of `rows` can only be a header, though no numbers under it show that.
pub fn is_plainly_header(rows: &[Row]) -> bool {
    let ends_as_header = |cell: &str| cell.rsplit([' ', '_']).take(1).any(is_other_header);
    word_column(&rows[0])
        .is_some_and(|column| rows[0].filled().any(ends_as_header) || stands_out(rows, column))
}

pub fn find_header(row: &Row, name: &str) -> Option<usize> {
    let name = name.trim().to_lowercase();
    row.cells().position(|cell| cell.to_lowercase() == name)
}

/// The positions of the header, if there is one, and of the first row of data. `numbers` are those
/// of the table's `columns` that mostly hold numbers.
pub fn find_start(head: &[Row], columns: usize, numbers: &[usize]) -> (Option<usize>, usize) {
    let (header, data) = if columns == 1 {
        (None, head.iter().position(|row| row.filled().any(|cell| !cell.contains(' '))))
    } else if numbers.is_empty() {
        let wide = head.iter().position(|row| is_wide(row) && row.filled().any(is_word));
        (wide.filter(|&row| heads_text(&head[row..])), wide)
    } else {
        let has_number = |row: &Row| numbers.iter().any(|&column| is_number(row.cell(column)));
        let is_data = |row: &usize| has_number(&head[*row]) && !is_title_with_number(&head[*row..]);
        let data = (0..head.len()).find(is_data);
        let near_top = 0..head.len().min(data.unwrap_or(0) + LONGEST_TITLE);
        let named = near_top
            .into_iter()
            .find(|&row| heads_numbers(&head[row..], numbers, Some(row) <= data));
        (named.or_else(|| head[..data.unwrap_or(0)].iter().rposition(is_wide)), data)
    };
    if let Some(header) = header {
        return (Some(header), header + 1);
    }
    // A lone word just above the data is a row with cells missing, not a title.
    let is_row = |&at: &usize| is_unbroken(&head[at..at + 2]) && head[at].filled().any(is_word);
    (None, (0..data.unwrap_or(0)).rev().take_while(is_row).last().or(data).unwrap_or(0))
}

fn is_value(cell: &str) -> bool {
    !cell.is_empty() && !MISSING_VALUES.split(' ').any(|missing| cell.eq_ignore_ascii_case(missing))
}

fn is_wide(row: &Row) -> bool {
    row.filled().filter(|cell| is_value(cell)).count() > 1
}

/// Whether the first of `rows` has a capital in this column, and none of the others has.
fn stands_out(rows: &[Row], column: usize) -> bool {
    let is_capital = |row: &Row| row.cell(column).starts_with(char::is_uppercase);
    rows.len() > 2 && is_capital(&rows[0]) && !rows[1..].iter().any(is_capital)
}

fn word_column(row: &Row) -> Option<usize> {
    row.cells().position(is_word_header)
}

/// Such as `Top 5000` with a blank line under it.
fn is_title_with_number(rows: &[Row]) -> bool {
    stands_out(rows, 0) && is_first_set_apart(rows)
}

/// Whether the first of `rows` is the header of a table with no numbers.
fn heads_text(rows: &[Row]) -> bool {
    let is_label = |cell: &str| {
        is_word(cell)
            || cell.split(' ').count() <= 3 && cell.rsplit(' ').take(1).any(is_other_header)
    };
    let is_name = |cell: &str| is_word(cell) && cell.starts_with(char::is_uppercase);
    rows[0].filled().skip(1).any(|cell| is_other_header(cell) || cell == "Answer")
        || rows[0].filled().all(is_name) && (0..2).all(|column| stands_out(rows, column))
        || word_column(&rows[0])
            .is_some_and(|column| rows[0].filled().all(is_label) || stands_out(rows, column))
}

/// Whether the first of `rows` names the words' column, and isn't just the row for the word `word`.
fn heads_numbers(rows: &[Row], numbers: &[usize], is_first: bool) -> bool {
    // pandas and R leave the header of their row numbers empty.
    let is_indexed = numbers[0] == 0 && rows[0].cell(0).is_empty();
    let Some(column) = word_column(&rows[0]) else {
        let counts_up =
            |pair: &[Row]| matches!([0, 1].map(|row| pair[row].cell(0)), ["0", "1"] | ["1", "2"]);
        return is_first && is_indexed && rows.get(1..3).is_some_and(counts_up);
    };
    let mut cells = numbers.iter().map(|&column| rows[0].cell(column));
    let is_year = |cell: &str| cell.parse().is_ok_and(|year| (1500..2100).contains(&year));
    cells.clone().any(|cell| is_value(cell) && !is_number(cell))
        || is_first
            && (is_indexed || stands_out(rows, column) || numbers.len() > 1 && cells.all(is_year))
}
