//! The index, and the graph that a search sees in it.

use std::borrow::Cow;
use std::ops::Range;

use super::accents::Accents;
use super::links;
use super::word_set::WordSet;
use super::workers::Workers;
use crate::engine::budget::{Budget, Stop};
use crate::engine::graph::id_lists::IdLists;
use crate::engine::graph::interface::Graph;
use crate::engine::words::{
    Folding, Id, Move, Moves, Tier, WordList, has_simple_letters, id, letter_count, letters, nfc,
    trim,
};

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
    /// The least common of them.
    pub last_tier: Tier,
    pub folding: Folding,
    /// Whether each word is an *end*: a base form that could stand as a headline.
    pub ends: Option<Vec<bool>>,
    /// The first and last words of the pairs that belong together, in order of their ids.
    pub related: Vec<(Id, Id)>,
    /// How answers show each word, in place of its key.
    pub spellings: Option<WordList>,
    /// Given if a typed word may leave them out. A caller's own list is exact.
    pub accents: Option<Accents>,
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
        let of_length = |(_, ids): (usize, Range<Id>), _: &Budget| {
            Ok(ids.map(|word| signature(words.key(word))).collect::<Vec<_>>())
        };
        let signatures = workers.map(words.lengths(), of_length)?.concat();
        let last_tier = tiers.iter().copied().max().unwrap_or(Tier::Common);
        Ok(Self {
            words,
            tiers,
            last_tier,
            folding,
            ends: None,
            related: Vec::new(),
            spellings: None,
            accents: None,
            links,
            cliques,
            signatures,
        })
    }

    /// A word as answers show it.
    pub fn spelling(&self, word: Id) -> Cow<'_, str> {
        match &self.spellings {
            Some(spellings) => spellings.get(word).into(),
            None => self.folding.display(self.words.key(word)),
        }
    }

    /// The words that a puzzle may go to from this one, as they belong together.
    pub fn related_to(&self, word: Id) -> impl Iterator<Item = Id> {
        let from = &self.related[self.related.partition_point(|&(begin, _)| begin < word)..];
        from.iter().take_while(move |&&(begin, _)| begin == word).map(|&(_, end)| end)
    }

    /// The id of a word as someone typed it.
    pub fn find(&self, typed: &str) -> Option<Id> {
        self.words.find(&self.folding.key(typed))
    }

    /// The listed words that equal `key` apart from accents, if those may be left out.
    pub fn equals(&self, key: &str, budget: &Budget) -> Result<Vec<Id>, Stop> {
        match &self.accents {
            Some(accents) => accents.equals(&self.folding.bare(key), &self.words, budget),
            None => Ok(Vec::new()),
        }
    }

    /// The moves that can be searched.
    pub fn moves(&self) -> Moves {
        self.links.iter().map(|&(kind, _)| kind).collect()
    }

    /// The index must have been built with all of `moves`.
    pub fn graph(&self, moves: Moves) -> impl Graph + '_ {
        View { index: self, moves }
    }

    /// Appends the words one move from `key`. Trying every signature is cheaper than keeping the
    /// tables that built the index.
    fn scan(&self, key: &str, kind: Move, out: &mut Vec<Id>, budget: &Budget) -> Result<(), Stop> {
        let own_letters = letters(key);
        let own_signature = signature(key);
        let length = own_letters.len();
        let moves = std::iter::once(kind).collect::<Moves>();
        let lengths = if kind.changes_length() {
            &[length.wrapping_sub(1), length + 1][..]
        } else {
            &[length]
        };
        for ids in lengths.iter().map(|&length| self.words.with_letters(length)) {
            budget.spend(ids.len())?;
            for word in ids {
                if (self.signatures[word as usize] ^ own_signature).count_ones() <= 2 {
                    budget.spend(16 * length)?;
                    if moves.join(&own_letters, &letters(self.words.key(word))) {
                        out.push(word);
                    }
                }
            }
        }
        Ok(())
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
        self.index.spelling(word)
    }

    fn echo<'t>(&self, typed: &'t str) -> Cow<'t, str> {
        if let Some(spellings) = &self.index.spellings {
            let listed = self.index.find(typed).map(|word| spellings.get(word).to_owned().into());
            return listed.unwrap_or_else(|| nfc(trim(typed).into()));
        }
        match self.index.folding.key(typed) {
            Cow::Borrowed(key) => self.index.folding.display(key),
            Cow::Owned(key) => self.index.folding.display(&key).into_owned().into(),
        }
    }

    fn find(&mut self, key: &str, budget: &Budget) -> Result<Option<Id>, Stop> {
        budget.spend(64 + key.len())?;
        Ok(self.index.words.find(key))
    }

    fn near(&mut self, key: &str, moves: Moves, budget: &Budget) -> Result<Vec<Id>, Stop> {
        let words = &self.index.words;
        let mut near = Vec::new();
        let is_simple = words.has_char_letters() && letter_count(key) == key.chars().count();
        for kind in moves.iter() {
            match (kind, is_simple) {
                (Move::Change, true) => words.with_one_new_letter(key, true, &mut near, budget)?,
                (Move::AddRemove, true) => {
                    words.with_one_new_letter(key, false, &mut near, budget)?;
                    let without = |(at, letter): (usize, &str)| {
                        [&key[..at], &key[at + letter.len()..]].concat()
                    };
                    near.extend(
                        key.match_indices(|_| true)
                            .filter_map(|letter| words.find(&without(letter))),
                    );
                    near.dedup(); // Either of a double letter leaves the same word.
                }
                (Move::Anagram, _) | (Move::Change | Move::AddRemove, false) => {
                    self.index.scan(key, kind, &mut near, budget)?;
                }
            }
        }
        Ok(near)
    }
}
