//! What a dictionary knows of each word. The list's own rows say it first, and a file that goes
//! with the list then replaces its part.

use super::clues::Clues;
use super::error::LoadError;
use super::side_files::SideFiles;
use super::source::Source;
use super::words::Listed;
use crate::engine::graph::WordSet;
use crate::engine::words::{Id, Tier, WordList, id};

/// What a row of a lexicon table, or a spell checker, says of one entry.
pub struct Facts {
    pub tier: Tier,
    pub end: Option<bool>,
    pub clue: String,
}

/// Each part has an item for each word.
pub struct Knowledge {
    pub tiers: Vec<Tier>,
    pub ends: Option<Vec<bool>>,
    pub spellings: Option<WordList>,
    pub clues: Clues,
}

pub fn gather(
    source: &Source,
    listed: &Listed,
    files: &mut SideFiles,
) -> Result<Knowledge, LoadError> {
    let (words, settings) = (files.words, &source.settings);
    // Looking up every entry takes a while, and a plain list has no use for it.
    let is_plain =
        listed.facts.is_empty() && !settings.keep_spelling && settings.common_first.is_none();
    let rows = if is_plain { Rows::default() } else { Rows::of(listed, words) };
    let first_facts = || rows.first.iter().map(|&row| &listed.facts[row as usize]);
    let as_set = |members: &[Id]| {
        let mut set = vec![false; words.len()];
        for &word in members {
            set[word as usize] = true;
        }
        set
    };

    let common = match (&source.common, settings.common_first) {
        (Some(file), Some(_)) => {
            let cause =
                format!("`common_first` is set, and {file} gives the common words too; keep one");
            return Err(LoadError::in_file(&source.list, cause));
        }
        (Some(file), None) => as_set(&files.words("common", file)?),
        (None, Some(count)) => as_set(&rows.first_words(count.get())),
        (None, None) if listed.is_lexicon => {
            first_facts().map(|row| row.tier == Tier::Common).collect()
        }
        (None, None) => vec![true; words.len()],
    };
    let mut hidden = rows.hidden(listed, words.len());
    if let Some(file) = &source.hidden {
        if listed.is_lexicon {
            hidden.fill(false);
        }
        for word in files.words("hidden", file)? {
            hidden[word as usize] = true;
        }
    }
    let tier = |(common, hidden): (&bool, &bool)| match (hidden, common) {
        (true, _) => Tier::Hidden,
        (false, true) => Tier::Common,
        (false, false) => Tier::Standard,
    };

    // A table's ends were chosen among its own common words.
    let has_own_ends = listed.facts.iter().any(|row| row.end.is_some())
        && !(listed.is_lexicon && source.common.is_some());
    let ends = match &source.ends {
        Some(file) => Some(as_set(&files.words("ends", file)?)),
        None => has_own_ends.then(|| first_facts().map(|row| row.end == Some(true)).collect()),
    };
    let mut clues = match &source.clues {
        Some(file) => files.clues(file)?,
        None => rows.with(listed).map(|(word, row)| (word, row.clue.clone())).collect(),
    };
    clues.retain(|(word, clue)| !clue.is_empty() && !hidden[*word as usize]);
    Ok(Knowledge {
        tiers: common.iter().zip(&hidden).map(tier).collect(),
        ends,
        spellings: settings
            .keep_spelling
            .then(|| rows.first.iter().map(|&row| listed.spellings.get(row)).collect()),
        clues: Clues::new(clues),
    })
}

/// Which entries of a list are which words.
#[derive(Default)]
struct Rows {
    /// The word of each entry.
    words: Vec<Id>,
    /// The first entry of each word.
    first: Vec<Id>,
}

impl Rows {
    fn of(listed: &Listed, set: &WordSet) -> Self {
        let words: Vec<_> = listed.keys.iter().filter_map(|key| set.find(key)).collect();
        let mut first = vec![0; set.len()];
        for (row, &word) in words.iter().enumerate().rev() {
            first[word as usize] = id(row);
        }
        Self { words, first }
    }

    fn with<'l>(&self, listed: &'l Listed) -> impl Iterator<Item = (Id, &'l Facts)> {
        self.words.iter().copied().zip(&listed.facts)
    }

    /// The first `count` distinct words, in the order that they were listed.
    fn first_words(&self, count: usize) -> Vec<Id> {
        let new =
            self.words.iter().zip(0..).filter(|&(&word, row)| self.first[word as usize] == row);
        new.map(|(&word, _)| word).take(count).collect()
    }

    /// One row of a table hides a word, while a spell checker must mark all of its entries.
    fn hidden(&self, listed: &Listed, count: usize) -> Vec<bool> {
        let needs_all = !listed.is_lexicon && !listed.facts.is_empty();
        let mut hidden = vec![needs_all; count];
        for (word, row) in self.with(listed) {
            if (row.tier == Tier::Hidden) != needs_all {
                hidden[word as usize] = !needs_all;
            }
        }
        hidden
    }
}
