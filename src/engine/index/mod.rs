//! A list with every move worked out ahead of time. Built once, then shared and never changed.

mod links;
mod word_set;

use std::borrow::Cow;
use std::cmp::Ordering;

pub use word_set::WordSet;

use super::arena::Rows;
use super::budget::{Budget, Stop};
use super::filter::Tier;
use super::graph::{Graph, Id, id};
use super::moves::{Move, Moves};
use super::word::{Folding, letters, trim};

/// Costs each word its text, 9 bytes, 4 more for each move indexed, and 4 for each link.
pub struct Index {
    pub words: WordSet,
    pub tiers: Vec<Tier>,
    pub folding: Folding,
    links: Vec<(Move, Rows)>,
    groups: Rows,
    signatures: Vec<u32>,
}

impl Index {
    pub fn new(words: WordSet, tiers: Vec<Tier>, folding: Folding, moves: Moves) -> Self {
        let ((links, groups), signatures) =
            rayon::join(|| links::link(&words, moves), || words.keys().map(signature).collect());
        Self { words, tiers, folding, links, groups, signatures }
    }

    /// The moves that can be searched.
    pub fn moves(&self) -> Moves {
        self.links.iter().map(|&(kind, _)| kind).collect()
    }

    pub(super) fn graph(&self, moves: Moves) -> Box<dyn Graph<'_> + '_> {
        Box::new(View { index: self, moves })
    }
}

/// Roughly which letters a word has, a bit each. One move flips at most two bits.
fn signature(key: &str) -> u32 {
    let bit = |c: char| 1 << (u32::from(c) % 32);
    if super::word::has_simple_letters(key) {
        key.chars().fold(0, |bits, c| bits | bit(c))
    } else {
        let firsts = letters(key).into_iter().filter_map(|letter| letter.chars().next());
        firsts.fold(0, |bits, c| bits | bit(c))
    }
}

/// An index as a search with certain moves sees it.
struct View<'a> {
    index: &'a Index,
    moves: Moves,
}

impl<'a> Graph<'a> for View<'a> {
    fn first_group(&self) -> Id {
        id(self.index.words.len())
    }

    fn id_count(&self) -> usize {
        self.index.words.len() + self.index.groups.len()
    }

    fn moves(&self) -> Moves {
        self.moves
    }

    fn links(&mut self, words: &[Id], out: &mut Vec<Id>, budget: &Budget) -> Result<(), Stop> {
        let before = out.len();
        for (kind, links) in &self.index.links {
            if self.moves.has(*kind) {
                links.gather(words, out);
            }
        }
        budget.spend(words.len() + out.len() - before)
    }

    fn members(&self, group: Id) -> &[Id] {
        self.index.groups.get(group - self.first_group())
    }

    fn tiers(&self) -> &'a [Tier] {
        &self.index.tiers
    }

    fn order(&self, a: Id, b: Id) -> Ordering {
        // Words are short: comparing in line beats a call to `memcmp`.
        self.index.words.key(a).bytes().cmp(self.index.words.key(b).bytes())
    }

    fn spelling(&self, word: Id) -> Cow<'a, str> {
        self.index.folding.display(self.index.words.key(word))
    }

    fn echo(&self, typed: &'a str) -> Cow<'a, str> {
        match self.key(trim(typed)) {
            Cow::Borrowed(key) => self.index.folding.display(key),
            Cow::Owned(key) => self.index.folding.display(&key).into_owned().into(),
        }
    }

    fn key<'t>(&self, typed: &'t str) -> Cow<'t, str> {
        self.index.folding.key(typed)
    }

    fn find(&mut self, key: &str, budget: &Budget) -> Result<Option<Id>, Stop> {
        budget.spend(64 + key.len())?;
        Ok(self.index.words.find(key))
    }

    /// Scans the signatures, which is cheaper than keeping the tables that built the index.
    fn near(&mut self, key: &str, moves: Moves, budget: &Budget) -> Result<Vec<Id>, Stop> {
        let Index { words, signatures, .. } = self.index;
        let (own_letters, own_signature) = (letters(key), signature(key));
        let reach = usize::from(moves.has(Move::AddRemove));
        let lengths = own_letters.len().saturating_sub(reach)..=own_letters.len() + reach;
        let mut near = Vec::new();
        for shelf in lengths.map(|length| words.shelf(length)) {
            budget.spend(shelf.len())?;
            for word in shelf {
                if (signatures[word as usize] ^ own_signature).count_ones() <= 2 {
                    budget.spend(16 * own_letters.len())?;
                    if moves.join(&own_letters, &letters(words.key(word))) {
                        near.push(word);
                    }
                }
            }
        }
        Ok(near)
    }
}
