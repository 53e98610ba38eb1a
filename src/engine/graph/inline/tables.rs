//! The hash tables that find neighbours in an inline list, each built when it is first needed.

use super::cliques::Cliques;
use crate::engine::budget::{Budget, Stop};
use crate::engine::graph::bucket_table::BucketTable;
use crate::engine::graph::hashed_words::{Alphabet, Code, HashedWords};
use crate::engine::words::{
    Id, Move, Moves, WordList, are_anagrams, has_byte_letters, id, letter_count,
};

/// What a table takes for each word, with the word's share of its cliques.
const TABLE_BYTES: usize = 16;

/// The tables of every length of word. A search among three-letter words hashes no others.
#[derive(Default)]
pub struct Tables {
    alphabet: Alphabet,
    /// For each number of letters, the positions of such entries, until they become a section.
    unopened: Vec<Vec<Id>>,
    /// For each number of letters, its words, once a search has reached that length.
    sections: Vec<Option<Section>>,
    /// The number of letters and the row of each word that is in a section.
    places: Vec<(u32, Id)>,
}

/// The distinct words of one length, a row each.
struct Section {
    /// The id of each row, which is the position of the word's first entry.
    ids: Vec<Id>,
    hashed: HashedWords,
    /// Finds a row by all of its letters.
    whole: BucketTable,
    /// Finds the rows that fit a pattern such as `h_t`, with a table for each position.
    blanks: Vec<BucketTable>,
    anagrams: Option<BucketTable>,
}

impl Tables {
    fn sort_by_length(&mut self, keys: &WordList, budget: &Budget) -> Result<(), Stop> {
        let has_byte_letters = has_byte_letters(keys.text());
        let mut unopened: Vec<Vec<Id>> = Vec::new();
        for (key, position) in keys.iter().zip(0..) {
            let letters = if has_byte_letters {
                key.len()
            } else {
                budget.spend(4 * key.len())?;
                letter_count(key)
            };
            if unopened.len() <= letters {
                unopened.resize_with(letters + 1, Vec::new);
            }
            unopened[letters].push(position);
        }
        self.sections = unopened.iter().map(|_| None).collect();
        self.unopened = unopened;
        self.places = vec![(0, 0); keys.len()];
        Ok(())
    }

    pub fn find(
        &mut self,
        keys: &WordList,
        key: &str,
        budget: &Budget,
    ) -> Result<Option<Id>, Stop> {
        let word = self.spell(key);
        self.open(keys, word.len(), budget)?;
        Ok(self.section(word.len()).and_then(|Section { ids, hashed, whole, .. }| {
            hashed.find(whole, hashed.hash(&word), &word, &[]).map(|row| ids[row as usize])
        }))
    }

    pub fn spell(&self, key: &str) -> Vec<Code> {
        let mut word = Vec::new();
        self.alphabet.spell(key, &mut word);
        word
    }

    /// The letters of a word that [`Self::find`] or [`Self::link`] gave.
    pub fn letters_of(&self, word: Id) -> &[Code] {
        let (letters, row) = self.places[word as usize];
        self.section(letters as usize).expect("its section is open").hashed.row(row)
    }

    fn section(&self, letters: usize) -> Option<&Section> {
        self.sections.get(letters)?.as_ref()
    }

    /// Makes the section for this many letters, if there are such words and it is not made yet.
    pub fn open(&mut self, keys: &WordList, letters: usize, budget: &Budget) -> Result<(), Stop> {
        if self.places.len() < keys.len() {
            self.sort_by_length(keys, budget)?;
        }
        let listed = if letters > 0 { self.unopened.get_mut(letters) } else { None };
        let Some(positions) = listed.map(std::mem::take).filter(|all| !all.is_empty()) else {
            return Ok(());
        };
        budget.reserve(positions.len() * (24 + 4 * letters))?;
        let mut hashed = HashedWords::new(letters, positions.len());
        let mut whole = BucketTable::with_capacity(positions.len());
        let mut ids = Vec::with_capacity(positions.len());
        for position in positions {
            let key = keys.get(position);
            let row = id(ids.len());
            budget.spend(8 + key.len())?;
            // As many bytes as letters can only be ASCII.
            let hash = if key.len() == letters {
                hashed.push_ascii(key)
            } else {
                hashed.push(key, &self.alphabet, budget)?
            };
            let is_slot_taken = whole.candidates(hash).next().is_some();
            if is_slot_taken && hashed.find(&whole, hash, hashed.row(row), &[]).is_some() {
                hashed.pop(); // It repeats an earlier entry.
                continue;
            }
            whole.push(hash);
            ids.push(position);
            self.places[position as usize] = (id(letters), row);
        }
        self.sections[letters] =
            Some(Section { ids, hashed, whole, blanks: Vec::new(), anagrams: None });
        Ok(())
    }

    /// Builds the tables that [`Self::link`] reads for a word of this length.
    pub fn prepare(
        &mut self,
        keys: &WordList,
        letters: usize,
        moves: Moves,
        budget: &Budget,
    ) -> Result<(), Stop> {
        for kind in moves.iter() {
            let target = match kind {
                Move::Change | Move::Anagram => letters,
                Move::AddRemove => {
                    self.open(keys, letters.saturating_sub(1), budget)?;
                    letters + 1
                }
            };
            self.open(keys, target, budget)?;
            let Some(Some(section)) = self.sections.get_mut(target) else { continue };
            match kind {
                Move::Anagram if section.anagrams.is_some() => {}
                Move::Anagram => {
                    budget.reserve(TABLE_BYTES * section.hashed.len())?;
                    section.anagrams = Some(BucketTable::of(section.hashed.anagram_hashes()));
                }
                Move::Change | Move::AddRemove => {
                    for position in section.blanks.len()..target {
                        budget.spend(section.hashed.len())?;
                        budget.reserve(TABLE_BYTES * section.hashed.len())?;
                        section.blanks.push(BucketTable::of(section.hashed.blank_hashes(position)));
                    }
                }
            }
        }
        Ok(())
    }

    /// Appends the links of `word`, whose id is `listed` if it has one.
    #[inline]
    pub fn link(
        &self,
        word: &[Code],
        listed: Option<Id>,
        moves: Moves,
        cliques: &mut Cliques,
        out: &mut Vec<Id>,
    ) {
        for kind in moves.iter() {
            match (kind, self.section(word.len())) {
                (Move::Change, Some(own)) => own.link_changes(word, listed, cliques, out),
                (Move::Anagram, Some(own)) => own.link_anagrams(word, listed, cliques, out),
                (Move::Change | Move::Anagram, None) => {}
                (Move::AddRemove, _) => {
                    if let Some(Section { ids, hashed, whole, .. }) =
                        self.section(word.len().wrapping_sub(1))
                    {
                        hashed.for_each_removal(
                            whole,
                            word,
                            |_| true,
                            |row| out.push(ids[row as usize]),
                        );
                    }
                    if let Some(longer) = self.section(word.len() + 1) {
                        longer.link_insertions(word, out);
                    }
                }
            }
        }
    }
}

impl Section {
    #[inline]
    fn link_changes(
        &self,
        word: &[Code],
        own: Option<Id>,
        cliques: &mut Cliques,
        out: &mut Vec<Id>,
    ) {
        let Self { ids, hashed, blanks, .. } = self;
        let hash = hashed.hash(word);
        for (position, table) in blanks.iter().enumerate() {
            let blank = hashed.blank(hash, word[position], position);
            let rows = table.candidates(blank).filter(|&row| {
                Some(ids[row as usize]) == own
                    || hashed.blank_hash(row, position) == blank
                        && hashed.fits(row, &word[..position], &word[position + 1..])
            });
            cliques.link(own, Some(position), rows.map(|row| ids[row as usize]), out);
        }
    }

    fn link_anagrams(
        &self,
        word: &[Code],
        own: Option<Id>,
        cliques: &mut Cliques,
        out: &mut Vec<Id>,
    ) {
        let Self { ids, hashed, anagrams, .. } = self;
        let hash = hashed.anagram_hash(word);
        let rows = anagrams.iter().flat_map(|table| table.candidates(hash)).filter(|&row| {
            let other = hashed.row(row);
            Some(ids[row as usize]) == own
                || hashed.anagram_hash(other) == hash && are_anagrams(word, other)
        });
        cliques.link(own, None, rows.map(|row| ids[row as usize]), out);
    }

    /// Appends the words that are `shorter` with one more letter.
    fn link_insertions(&self, shorter: &[Code], out: &mut Vec<Id>) {
        let Self { ids, hashed, blanks, .. } = self;
        for (position, blank) in hashed.insertion_hashes(shorter).enumerate() {
            let (before, after) = shorter.split_at(position);
            let rows = blanks[position].candidates(blank).filter(|&row| {
                // Doubling a letter gives one word from either side; it is taken on the left.
                hashed.blank_hash(row, position) == blank
                    && before.last() != Some(&hashed.row(row)[position])
                    && hashed.fits(row, before, after)
            });
            out.extend(rows.map(|row| ids[row as usize]));
        }
    }
}
