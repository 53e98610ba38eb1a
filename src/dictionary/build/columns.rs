//! What the columns beside a list's words mean.

use crate::dictionary::read::{CLUE, Entry, MARKS, is_garbled, is_symbol, is_word};
use crate::engine::words::{Tier, WordList, id};
use crate::wording::quoted;

/// A column that a list may have. To add one, name it here and give it a place in a layer.
#[derive(Clone, Copy)]
pub enum Column {
    Tier,
    End,
    Clue,
    Related,
    Sounds,
}

/// The heading of each [`Column`], in the order of the enum.
pub const HEADINGS: [&str; 5] = ["tier", "end", CLUE, "related", "sounds"];

#[derive(Debug, thiserror::Error)]
pub enum ColumnError {
    #[error("line {line}: the {heading} is {}, and must be {expected}", quoted(.value))]
    WrongValue { line: usize, heading: &'static str, value: String, expected: &'static str },
    #[error(
        "line {line}: {} is damaged, as by a spreadsheet that took the wrong separator or encoding; \
         correct it, or go back to a good copy",
        quoted(.text)
    )]
    Damaged { line: usize, text: String },
    #[error(
        "line {0}: a column has tiers, but is not headed `tier`; give the table that heading and `word`"
    )]
    UnheadedTiers(usize),
}

/// The cells of a list's entries, as they are read.
#[derive(Default)]
pub struct Cells {
    /// For each column that the list has, the cell of each entry that was kept.
    texts: [Option<WordList>; HEADINGS.len()],
    /// The line of each of those entries, from the first that had a cell.
    lines: Vec<usize>,
    count: usize,
    first_damage: Option<ColumnError>,
    /// Of the rows with no `tier` cell: how many name a tier elsewhere, and the first that is hidden.
    unheaded_tiers: usize,
    first_unheaded_hidden: Option<usize>,
}

/// The columns of a list. Each has an item for each entry.
#[derive(Default)]
pub struct Columns {
    /// An empty cell has none.
    pub tiers: Option<Vec<Option<Tier>>>,
    pub ends: Option<Vec<bool>>,
    texts: [Option<WordList>; HEADINGS.len()],
}

/// Whether an entry above the header is a title, and not a row that sorting has moved there.
pub fn is_title(entry: &Entry) -> bool {
    if !entry.may_be_title {
        return false;
    }
    let is_lower_case = is_word(entry.word) && !entry.word.starts_with(char::is_uppercase);
    match entry.cell(HEADINGS[Column::Tier as usize]) {
        Some("") => !is_lower_case,
        Some(cell) => tier(cell).is_none(),
        None => !is_word(entry.word) || entry.cells.iter().all(|(_, cell)| cell.is_empty()),
    }
}

impl Cells {
    /// Looks for signs that rows or tiers are being lost, whether the entry is kept or not.
    pub fn inspect(&mut self, entry: &Entry, keeps_punctuation: bool) {
        if self.first_damage.is_none()
            && !entry.cells.is_empty()
            && let Some(text) = damaged_text(entry, keeps_punctuation)
        {
            self.first_damage = Some(ColumnError::Damaged { line: entry.line, text: text.into() });
        }
        if let (Some(row), None) = (entry.row, entry.cell(HEADINGS[Column::Tier as usize])) {
            let named = row.filled().filter(|&cell| cell != entry.word).find_map(tier);
            self.unheaded_tiers += usize::from(named.is_some());
            if named == Some(Tier::Hidden) {
                self.first_unheaded_hidden.get_or_insert(entry.line);
            }
        }
    }

    pub fn keep(&mut self, entry: &Entry) {
        for (heading, texts) in HEADINGS.into_iter().zip(&mut self.texts) {
            let cell = entry.cell(heading);
            if cell.is_some() && texts.is_none() {
                // A record of JSON may be the first to have this key.
                *texts = Some(std::iter::repeat_n("", self.count).collect());
            }
            if let Some(texts) = texts {
                texts.push(cell.unwrap_or_default());
            }
        }
        if !entry.cells.is_empty() {
            self.lines.resize(self.count, 0);
            self.lines.push(entry.line);
        }
        self.count += 1;
    }

    pub fn interpret(mut self) -> Result<Columns, ColumnError> {
        if let Some(line) = self.first_unheaded_hidden
            && self.unheaded_tiers * 4 > self.count * 3
        {
            return Err(ColumnError::UnheadedTiers(line));
        }
        let tiers = self.values(Column::Tier, tier, "common, standard, hidden or empty");
        if let (Some(damage), Ok(Some(_)) | Err(_)) = (self.first_damage.take(), &tiers) {
            return Err(damage);
        }
        let tiers = tiers?;
        let marks = self.values(Column::End, yes_or_no, "yes, no or empty")?.unwrap_or_default();
        // Whoever marks only the words that are no ends means the others to be.
        let if_empty = !marks.contains(&Some(true));
        let has_ends = marks.iter().any(Option::is_some);
        let ends = has_ends.then(|| marks.iter().map(|mark| mark.unwrap_or(if_empty)).collect());
        Ok(Columns { tiers, ends, texts: self.texts })
    }

    /// The values of a column, or none if it is missing or only shares its heading with ours.
    fn values<T>(
        &self,
        column: Column,
        parse: fn(&str) -> Option<T>,
        expected: &'static str,
    ) -> Result<Option<Vec<Option<T>>>, ColumnError> {
        let Some(cells) = &self.texts[column as usize] else { return Ok(None) };
        let values: Vec<_> = cells.iter().map(parse).collect();
        let has_all_headings = [Column::Tier, Column::End, Column::Clue]
            .iter()
            .all(|&column| self.texts[column as usize].is_some());
        if !has_all_headings && values.iter().all(Option::is_none) {
            return Ok(None);
        }
        let is_wrong = |&entry: &usize| values[entry].is_none() && !cells.get(id(entry)).is_empty();
        match (0..values.len()).find(is_wrong) {
            Some(entry) => Err(ColumnError::WrongValue {
                line: self.lines[entry],
                heading: HEADINGS[column as usize],
                value: cells.get(id(entry)).into(),
                expected,
            }),
            None => Ok(Some(values)),
        }
    }
}

impl Columns {
    /// The cells of a column as they are written. A column that the list lacks has none.
    pub fn texts(&self, column: Column) -> impl Iterator<Item = &str> {
        self.texts[column as usize].iter().flat_map(WordList::iter)
    }

    /// Whether a column is headed `tier`, and has other values than ours.
    pub fn has_other_tiers(&self) -> bool {
        self.tiers.is_none() && self.texts(Column::Tier).any(|cell| !cell.is_empty())
    }

    /// The headings of those that count.
    pub fn names(&self) -> Vec<&'static str> {
        let counts = |column: &usize| match *column {
            column if column == Column::Tier as usize => self.tiers.is_some(),
            column if column == Column::End as usize => self.ends.is_some(),
            column => self.texts[column].is_some(),
        };
        (0..HEADINGS.len()).filter(counts).map(|column| HEADINGS[column]).collect()
    }
}

fn tier(cell: &str) -> Option<Tier> {
    Tier::ALL.into_iter().find(|tier| tier.name().eq_ignore_ascii_case(cell))
}

fn yes_or_no(cell: &str) -> Option<bool> {
    [true, false].into_iter().find(|&yes| cell.eq_ignore_ascii_case(if yes { "yes" } else { "no" }))
}

/// The word or the clue of an entry, if a spreadsheet has spoilt it.
fn damaged_text<'e>(entry: &'e Entry, keeps_punctuation: bool) -> Option<&'e str> {
    let word = entry.word;
    let has_no_cells = entry.cells.iter().all(|(_, cell)| cell.is_empty());
    let holds_row = has_no_cells && word.contains(|c| c != ':' && MARKS.contains(&c));
    let holds_separator = entry.row.is_some_and(|row| word.contains(row.separator.character()));
    // An encoding that lacks a letter gets a question mark for it.
    let has_lost_letter = word.trim_end_matches('?').contains('?');
    let is_error_value = word.starts_with('#') && word.ends_with(['?', '!']);
    let is_footer = has_no_cells && word.contains(' ');
    let is_unlikely = holds_separator
        || has_lost_letter
        || is_error_value
        || word.contains(is_symbol) && !is_footer;
    if holds_row || is_garbled(word) || is_unlikely && !keeps_punctuation {
        return Some(word);
    }
    entry.cell(CLUE).filter(|clue| is_garbled(clue))
}
