//! The words that may be the free ends of puzzles.

use super::inflection::is_inflected;
use super::rules::PuzzleRules;
use crate::engine::budget::Stop;
use crate::engine::search::Search;
use crate::engine::words::{Id, id};

/// The words of a theme, or else the common words, that have the right number of letters.
pub struct FreeEnds {
    /// In the order in which they take turns to begin a puzzle.
    pub in_turn: Vec<Id>,
    /// For each word of the list: none if it is no free end, or else whether it is *plain*. A
    /// plain word is one of a theme, or one that doesn't look like an inflection.
    plain: Vec<Option<bool>>,
}

impl FreeEnds {
    pub fn new(search: &mut Search, rules: &PuzzleRules) -> Result<Self, Stop> {
        let words = rules.words;
        let ids = rules.letters.map_or(0..id(words.len()), |letters| words.with_letters(letters));
        let mut ends = match rules.theme {
            Some(theme) => search.find_meant(theme)?,
            None => ids.clone().filter(|&word| search.filter.is_common(word)).collect(),
        };
        ends.retain(|word| ids.contains(word));
        // For this and the search for partners, and for each end as an anchor with its turns.
        search.budget.reserve(8 * words.len() + 192 * ends.len())?;
        let mut plain = vec![None; words.len()];
        for &word in &ends {
            search.budget.spend(64)?;
            plain[word as usize] =
                Some(rules.theme.is_some() || !is_inflected(search, words, word));
        }
        ends.sort_by_cached_key(|&word| (rules.ranking.of(words.key(word)), word));
        ends.dedup();
        Ok(Self { in_turn: ends, plain })
    }

    pub fn contains(&self, word: Id) -> bool {
        self.plain[word as usize].is_some()
    }

    pub fn is_plain(&self, word: Id) -> bool {
        self.plain[word as usize] == Some(true)
    }
}
