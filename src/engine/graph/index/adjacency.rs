//! The index, and the graph that a search sees in it.

use std::borrow::Cow;

use super::links;
use super::word_set::WordSet;
use super::workers::Workers;
use crate::engine::budget::{Budget, Stop};
use crate::engine::graph::id_lists::IdLists;
use crate::engine::graph::interface::Graph;
use crate::engine::words::{Folding, Id, Moves, Tier, has_simple_letters, id, letters};

/// Numbered words with their adjacency lists, so that a search does no hashing.
///
/// ```text
/// id  word  links for `change`
/// 0   cog   1
/// 1   dog   0 2
/// 2   dot   1
/// ```
///
/// Costs each word its text, 9 bytes, 4 more for each move indexed, and 4 for each link.
pub struct Index {
    pub words: WordSet,
    pub tiers: Vec<Tier>,
    pub folding: Folding,
    links: links::Links,
    /// The members of each clique.
    cliques: IdLists,
    /// Each word's [`signature`], to find the neighbours of a word that is not listed.
    signatures: Vec<u32>,
}

impl Index {
    pub fn new(
        words: WordSet,
        tiers: Vec<Tier>,
        folding: Folding,
        moves: Moves,
        workers: Workers,
    ) -> Result<Self, Stop> {
        let (links, cliques) = links::link(&words, moves, workers)?;
        let signatures = words.keys().map(signature).collect();
        Ok(Self { words, tiers, folding, links, cliques, signatures })
    }

    /// The moves that can be searched.
    pub fn moves(&self) -> Moves {
        self.links.iter().map(|&(kind, _)| kind).collect()
    }

    /// The index must have been built with all of `moves`.
    pub fn graph(&self, moves: Moves) -> impl Graph + '_ {
        View { index: self, moves }
    }
}

/// Roughly which letters a word has, a bit each. One move flips at most two bits.
fn signature(key: &str) -> u32 {
    let bit = |c: char| 1 << (u32::from(c) % 32);
    if has_simple_letters(key) {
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

impl Graph for View<'_> {
    fn first_clique(&self) -> Id {
        id(self.index.words.len())
    }

    fn id_count(&self) -> usize {
        self.index.words.len() + self.index.cliques.len()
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

    fn members(&self, clique: Id) -> &[Id] {
        self.index.cliques.get(clique - self.first_clique())
    }

    fn folding(&self) -> &Folding {
        &self.index.folding
    }

    fn key(&self, word: Id) -> &str {
        self.index.words.key(word)
    }

    fn spelling(&self, word: Id) -> Cow<'_, str> {
        self.index.folding.display(self.key(word))
    }

    fn echo<'t>(&self, typed: &'t str) -> Cow<'t, str> {
        match self.index.folding.key(typed) {
            Cow::Borrowed(key) => self.index.folding.display(key),
            Cow::Owned(key) => self.index.folding.display(&key).into_owned().into(),
        }
    }

    fn find(&mut self, key: &str, budget: &Budget) -> Result<Option<Id>, Stop> {
        budget.spend(64 + key.len())?;
        Ok(self.index.words.find(key))
    }

    /// Scans the signatures, which is cheaper than keeping the tables that built the index.
    fn near(&mut self, key: &str, moves: Moves, budget: &Budget) -> Result<Vec<Id>, Stop> {
        let Index { words, signatures, .. } = self.index;
        let (own_letters, own_signature) = (letters(key), signature(key));
        let reach = usize::from(moves.change_length());
        let lengths = own_letters.len().saturating_sub(reach)..=own_letters.len() + reach;
        let mut near = Vec::new();
        for ids in lengths.map(|length| words.with_letters(length)) {
            budget.spend(ids.len())?;
            for word in ids {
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
