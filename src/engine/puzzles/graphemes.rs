//! A graph whose letters are graphemes, so that a search which changes one letter changes one sound.
//!
//! Each grapheme gets a character of its own, and each word is respelt in those.

use std::collections::HashMap;

use super::inflection::is_inflected;
use crate::engine::budget::Stop;
use crate::engine::graph::{Index, WordSet, Workers};
use crate::engine::search::Search;
use crate::engine::words::{Folding, Id, Tier, WordList};

pub const MAX_GRAPHEMES: usize = 200;
/// From here on there are more than that many characters that are each a whole letter.
const FIRST_CODE: char = '\u{100}';

/// The graphemes that a class has been taught.
pub struct Alphabet<'g> {
    graphemes: Vec<&'g str>,
    codes: HashMap<&'g str, char>,
    longest: usize,
}

impl<'g> Alphabet<'g> {
    /// There must be at most [`MAX_GRAPHEMES`]. Their order doesn't matter.
    pub fn new(graphemes: &'g WordList) -> Self {
        let mut graphemes: Vec<_> = graphemes.iter().collect();
        graphemes.sort_unstable();
        graphemes.dedup();
        let codes = graphemes.iter().copied().zip(FIRST_CODE..).collect();
        let longest = graphemes.iter().map(|grapheme| grapheme.len()).max().unwrap_or(0);
        Self { graphemes, codes, longest }
    }

    /// None if one of a word's graphemes has not been taught.
    pub fn respell<'w>(&self, graphemes: impl Iterator<Item = &'w str>) -> Option<String> {
        graphemes.map(|grapheme| self.codes.get(grapheme)).collect()
    }

    /// Like [`Self::respell`], for a word whose graphemes must be found by longest match.
    pub fn split_and_respell(&self, word: &str) -> Option<String> {
        let mut respelt = String::new();
        let mut rest = word;
        while !rest.is_empty() {
            let mut lengths = (1..=self.longest.min(rest.len())).rev();
            let (length, code) =
                lengths.find_map(|length| Some((length, self.codes.get(rest.get(..length)?)?)))?;
            respelt.push(*code);
            rest = &rest[length..];
        }
        Some(respelt)
    }

    /// The graphemes of a word that has been respelt, or of a part of one.
    pub fn read(&self, respelt: &str) -> impl Iterator<Item = &'g str> {
        respelt.chars().map(|code| self.graphemes[code as usize - FIRST_CODE as usize])
    }
}

pub struct GraphemeGraph {
    pub index: Index,
    /// What each of its words is in the dictionary, and the reverse.
    pub in_dictionary: Vec<Id>,
    pub from_dictionary: HashMap<Id, Id>,
}

impl GraphemeGraph {
    /// `respelt` has some of the `words` of `search`. Of those that are respelt alike, the first counts.
    pub fn new(search: &Search, words: &WordSet, respelt: &[(Id, String)]) -> Result<Self, Stop> {
        let workers = Workers::ThisThread(search.budget);
        let keys: WordList = respelt.iter().map(|(_, key)| key).collect();
        let set = WordSet::new(&keys, workers)?;
        let mut in_dictionary = vec![0; set.len()];
        let mut from_dictionary = HashMap::with_capacity(respelt.len());
        for (word, key) in respelt.iter().rev() {
            search.budget.spend(64)?;
            let own = set.find(key).expect("the set was made of these keys");
            in_dictionary[own as usize] = *word;
            from_dictionary.insert(*word, own);
        }
        let tiers = vec![Tier::Common; set.len()];
        let mut index = Index::new(set, tiers, Folding::default(), search.graph.moves(), workers)?;
        index.ends =
            Some(in_dictionary.iter().map(|&word| !is_inflected(search, words, word)).collect());
        Ok(Self { index, in_dictionary, from_dictionary })
    }
}
