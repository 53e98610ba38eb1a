//! The distinct words of a list, and which of its entries are which words.

use std::collections::{BTreeMap, BTreeSet, HashSet};

use super::entries::{Entries, folding};
use crate::config::DictionarySettings;
use crate::engine::graph::{WordSet, Workers};
use crate::engine::words::{Folding, Id, WordList, id};

pub struct Words {
    pub set: WordSet,
    pub folding: Folding,
    /// With `keep_spelling`, how each word is first listed.
    pub spellings: Option<WordList>,
    /// With `keep_spelling`, the listed words that another's spelling stands for, as `mama` may
    /// for `mamá`.
    twins: HashSet<String>,
    /// The word of each entry, and the first entry of each word. A plain list has no use for
    /// these, and they take a while to find.
    of_entry: Vec<Id>,
    first_entry: Vec<u32>,
}

impl Words {
    pub fn of(entries: &Entries, settings: &DictionarySettings) -> Self {
        let set = WordSet::new(&entries.keys, Workers::AllCores).expect("loading has no deadline");
        let mut words = Self {
            set,
            folding: folding(settings),
            spellings: None,
            twins: HashSet::new(),
            of_entry: Vec::new(),
            first_entry: Vec::new(),
        };
        let is_plain = entries.spellings.is_empty() && settings.common_first.is_none();
        if !is_plain {
            words.number(entries);
        }
        if settings.keep_spelling {
            words.keep_spellings(entries);
        }
        words
    }

    fn number(&mut self, entries: &Entries) {
        self.of_entry = entries.keys.iter().filter_map(|key| self.set.find(key)).collect();
        self.first_entry = vec![0; self.set.len()];
        for (entry, &word) in self.of_entry.iter().enumerate().rev() {
            self.first_entry[word as usize] = id(entry);
        }
    }

    fn keep_spellings(&mut self, entries: &Entries) {
        let shown: WordList =
            self.first_entry.iter().map(|&entry| entries.spellings.get(entry)).collect();
        for (spelling, &word) in entries.spellings.iter().zip(&self.of_entry) {
            if caseless(spelling) != caseless(shown.get(word)) {
                self.twins.insert(caseless(spelling));
            }
        }
        self.spellings = Some(shown);
    }

    pub fn find(&self, text: &str) -> Option<Id> {
        self.set.find(&self.folding.key(text))
    }

    /// Those of `texts` that are listed.
    pub fn find_all<'t>(&self, texts: impl Iterator<Item = &'t str>) -> impl Iterator<Item = Id> {
        texts.filter_map(|text| self.find(text))
    }

    /// The first text that `rows` give each listed word. That of a twin is about another word.
    pub fn texts<'t>(
        &self,
        rows: impl Iterator<Item = (&'t str, &'t str)>,
    ) -> BTreeMap<Id, String> {
        let mut texts = BTreeMap::new();
        for (spelling, text) in rows.filter(|(_, text)| !text.is_empty()) {
            let is_twin = !self.twins.is_empty() && self.twins.contains(&caseless(spelling));
            if let (Some(word), false) = (self.find(spelling), is_twin) {
                texts.entry(word).or_insert_with(|| text.to_owned());
            }
        }
        texts
    }

    /// The listed words that `rows` name for each listed word, and how many others they name.
    pub fn related<'t>(
        &self,
        rows: impl Iterator<Item = (&'t str, &'t str)>,
    ) -> (BTreeMap<Id, BTreeSet<Id>>, usize) {
        let mut related = BTreeMap::<_, BTreeSet<_>>::new();
        let mut unlisted = 0;
        for (spelling, cell) in rows.filter(|(_, cell)| !cell.is_empty()) {
            let Some(word) = self.find(spelling) else { continue };
            let own = related.entry(word).or_default();
            let is_separator = |c: char| c.is_whitespace() || c == ',' || c == ';';
            for name in cell.split(is_separator).filter(|name| !name.is_empty()) {
                match self.find(name) {
                    Some(other) => own.extend([other]),
                    None => unlisted += 1,
                }
            }
        }
        (related, unlisted)
    }

    /// Each word, with the number of its first entry.
    pub fn first_entries(&self) -> impl Iterator<Item = (Id, usize)> {
        (0..).zip(self.first_entry.iter().map(|&entry| entry as usize))
    }

    /// The words whose first entry passes `test`.
    pub fn of_first_entries(&self, test: impl Fn(usize) -> bool) -> impl Iterator<Item = Id> {
        self.first_entries().filter(move |&(_, entry)| test(entry)).map(|(word, _)| word)
    }

    /// The word of each entry that passes `test`.
    pub fn of_entries(&self, test: impl Fn(usize) -> bool) -> impl Iterator<Item = Id> {
        self.of_entry
            .iter()
            .enumerate()
            .filter(move |&(entry, _)| test(entry))
            .map(|(_, &word)| word)
    }

    /// The first `count` distinct words, in the order that they were listed.
    pub fn first_listed(&self, count: usize) -> Vec<Id> {
        let is_first = |entry| self.first_entry[self.of_entry[entry] as usize] as usize == entry;
        self.of_entries(is_first).take(count).collect()
    }
}

fn caseless(spelling: &str) -> String {
    Folding::default().key(spelling).into_owned()
}
