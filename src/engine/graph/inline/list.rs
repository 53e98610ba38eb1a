//! An inline list as a graph.

use std::borrow::Cow;

use super::cliques::Cliques;
use super::short_words::{MAX_LETTERS, ShortWords};
use super::tables::Tables;
use crate::engine::budget::{Budget, Stop};
use crate::engine::graph::interface::Graph;
use crate::engine::words::{
    Folding, Id, Moves, WordList, has_byte_letters, id, is_plain, nfc, trim,
};

/// A request's words, in the order that they were sent.
///
/// A word's id is the position of its first entry, so nothing is sorted or copied. In
/// `["Hot", "dot", "hot"]` the word `hot` is 0, is shown as `Hot`, and the id 2 is never used.
pub struct InlineList<'a> {
    entries: &'a WordList,
    /// The key of each entry. Most lists are their own keys.
    keys: Cow<'a, WordList>,
    folding: Folding,
    moves: Moves,
    /// For each number of letters. None at all if the list or the moves don't suit them.
    short: Vec<Option<ShortWords>>,
    tables: Tables,
    cliques: Cliques,
}

impl<'a> InlineList<'a> {
    pub fn new(
        entries: &'a WordList,
        folding: Folding,
        moves: Moves,
        budget: &Budget,
    ) -> Result<Self, Stop> {
        // For the tables by word, and for a search's marks and frontiers.
        budget.reserve(40 * entries.len())?;
        let keys = folding.keys(entries, budget)?;
        let suits = moves == Moves::CHANGE && has_byte_letters(keys.text());
        let short = if suits { (0..=MAX_LETTERS).map(|_| None).collect() } else { Vec::new() };
        let tables = Tables::default();
        let cliques = Cliques::new(id(entries.len()));
        Ok(Self { entries, keys, folding, moves, short, tables, cliques })
    }
}

impl Graph for InlineList<'_> {
    fn first_clique(&self) -> Id {
        self.cliques.first
    }

    fn id_count(&self) -> usize {
        self.cliques.first as usize + self.cliques.members.len()
    }

    fn moves(&self) -> Moves {
        self.moves
    }

    fn links(&mut self, words: &[Id], out: &mut Vec<Id>, budget: &Budget) -> Result<(), Stop> {
        let mut prepared = 0;
        for &word in words {
            let key = self.keys.get(word);
            if let Some(short) = short_words_for(key, &mut self.short, &self.keys, budget)? {
                short.link(key, out, budget)?;
                continue;
            } else if !self.short.is_empty() {
                // The short words may have found it, and then its section is not open yet.
                self.tables.open(&self.keys, key.len(), budget)?;
            }
            let letters = self.tables.letters_of(word).len();
            let before = out.len();
            if prepared != letters {
                prepared = letters;
                self.tables.prepare(&self.keys, letters, self.moves, budget)?;
            }
            let codes = self.tables.letters_of(word);
            self.tables.link(codes, Some(word), self.moves, &mut self.cliques, out);
            budget.spend(16 * letters + 4 * (out.len() - before))?;
        }
        Ok(())
    }

    fn members(&self, clique: Id) -> &[Id] {
        self.cliques.members.get(clique - self.cliques.first)
    }

    fn folding(&self) -> &Folding {
        &self.folding
    }

    fn key(&self, word: Id) -> &str {
        self.keys.get(word)
    }

    fn spelling(&self, word: Id) -> Cow<'_, str> {
        self.echo(self.entries.get(word))
    }

    fn echo<'t>(&self, typed: &'t str) -> Cow<'t, str> {
        if is_plain(typed) { typed.into() } else { nfc(trim(typed).into()) }
    }

    fn find(&mut self, key: &str, budget: &Budget) -> Result<Option<Id>, Stop> {
        budget.spend(64 + key.len())?;
        match short_words_for(key, &mut self.short, &self.keys, budget)? {
            Some(short) => short.find(key, budget),
            None => self.tables.find(&self.keys, key, budget),
        }
    }

    fn near(&mut self, key: &str, moves: Moves, budget: &Budget) -> Result<Vec<Id>, Stop> {
        let mut near = Vec::new();
        if moves == Moves::CHANGE
            && let Some(short) = short_words_for(key, &mut self.short, &self.keys, budget)?
        {
            short.link(key, &mut near, budget)?;
            return Ok(near);
        }
        let word = self.tables.spell(key);
        self.tables.prepare(&self.keys, word.len(), moves, budget)?;
        self.tables.link(&word, None, moves, &mut self.cliques, &mut near);
        budget.spend(16 * word.len() + 4 * near.len())?;
        Ok(near)
    }
}

/// The short words that are as long as `key`, if they are the quicker way to its neighbours.
#[inline]
fn short_words_for<'p>(
    key: &str,
    short: &'p mut [Option<ShortWords>],
    keys: &WordList,
    budget: &Budget,
) -> Result<Option<&'p mut ShortWords>, Stop> {
    let Some(slot) = short.get_mut(key.len()) else { return Ok(None) };
    if key.is_empty() || !has_byte_letters(key) {
        return Ok(None);
    }
    if slot.is_none() {
        *slot = Some(ShortWords::new(keys, key.len(), budget)?);
    }
    Ok(slot.as_mut().filter(|short| short.is_worthwhile()))
}
