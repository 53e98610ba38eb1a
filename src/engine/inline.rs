//! A list that came with its request. It is used once, so it is indexed only as far as the search
//! reaches: a length of word at a time, and a bucket at a time.

use std::borrow::Cow;
use std::cmp::Ordering;
use std::collections::HashMap;

use super::arena::Rows;
use super::budget::{Budget, Stop};
use super::chains::Chains;
use super::filter::Tier;
use super::graph::{Graph, Id, id};
use super::moves::{Move, Moves, are_anagrams};
use super::shelf::{Alphabet, Code, Shelf};
use super::word::{Folding, is_plain, letter_count, trim};

/// A larger bucket becomes a group, so that it is walked once rather than by each of its words.
/// It is lower than an index's, since here each walk checks letters.
const LARGEST_LINKED_BUCKET: usize = 12;

pub struct InlineList<'a> {
    entries: &'a [Cow<'a, str>],
    folding: Folding,
    moves: Moves,
    alphabet: Alphabet,
    /// For each number of letters, the positions of such entries.
    entries_by_letters: Vec<Vec<u32>>,
    /// For each number of letters, its words, once a search has reached that length.
    sections: Vec<Option<Section<'a>>>,
    /// The first id and the number of letters of each section, in the order of their ids.
    section_starts: Vec<(Id, usize)>,
    word_count: usize,
    groups: Groups,
}

/// The distinct words of one length. A word's id is `first` plus its row.
struct Section<'a> {
    first: Id,
    /// The position of each word's first entry.
    entries: Vec<u32>,
    /// The keys of the words that aren't spelled as their keys are, by row.
    folded: Vec<(Id, Cow<'a, str>)>,
    shelf: Shelf,
    whole: Chains,
    /// One for each position, or none until they are needed.
    blanks: Vec<Chains>,
    anagrams: Option<Chains>,
}

/// The large buckets met so far.
struct Groups {
    first: Id,
    members: Rows,
    /// Each group by its bucket: the first member, and the blank position or none for anagrams.
    by_bucket: HashMap<(Id, Option<usize>), Id>,
}

impl Groups {
    /// Appends the links from `word` into the bucket of `members`, which may include it.
    #[inline]
    fn link(
        &mut self,
        word: Option<Id>,
        position: Option<usize>,
        mut members: impl Iterator<Item = Id>,
        out: &mut Vec<Id>,
    ) {
        let start = out.len();
        for member in members.by_ref() {
            if word.is_some() && out.len() - start == LARGEST_LINKED_BUCKET {
                let group = *self.by_bucket.entry((out[start], position)).or_insert_with(|| {
                    out.push(member);
                    out.extend(members);
                    self.members.push(&out[start..]);
                    self.first + id(self.members.len() - 1)
                });
                out.truncate(start);
                out.push(group);
                return;
            }
            out.push(member);
        }
        if let Some(own) = out[start..].iter().position(|&member| Some(member) == word) {
            out.swap_remove(start + own);
        }
    }
}

impl<'a> InlineList<'a> {
    /// Sorts the entries by length.
    pub fn new(
        entries: &'a [Cow<'a, str>],
        folding: Folding,
        moves: Moves,
        budget: &Budget,
    ) -> Result<Self, Stop> {
        let mut entries_by_letters: Vec<Vec<u32>> = Vec::new();
        for (position, entry) in entries.iter().enumerate() {
            let letters = if is_plain(entry) {
                entry.len()
            } else {
                budget.spend(8 * entry.len())?;
                letter_count(&folding.key(entry))
            };
            if entries_by_letters.len() <= letters {
                entries_by_letters.resize_with(letters + 1, Vec::new);
            }
            entries_by_letters[letters].push(id(position));
        }
        let first = id(entries.len());
        Ok(Self {
            entries,
            folding,
            moves,
            alphabet: Alphabet::default(),
            sections: entries_by_letters.iter().map(|_| None).collect(),
            entries_by_letters,
            section_starts: Vec::new(),
            word_count: 0,
            groups: Groups { first, members: Rows::default(), by_bucket: HashMap::new() },
        })
    }

    /// Makes the section for this many letters, if there are such words and it is not made yet.
    fn open(&mut self, letters: usize, budget: &Budget) -> Result<(), Stop> {
        let listed = self.entries_by_letters.get_mut(letters).filter(|_| letters > 0);
        let Some(positions) = listed.map(std::mem::take).filter(|all| !all.is_empty()) else {
            return Ok(());
        };
        let mut shelf = Shelf::new(letters, positions.len());
        let mut whole = Chains::with_capacity(positions.len());
        let (mut entries, mut folded) = (Vec::with_capacity(positions.len()), Vec::new());
        for position in positions {
            let entry: &'a str = &self.entries[position as usize];
            budget.spend(8 + entry.len())?;
            let (key, row) = (self.folding.key(entry), id(entries.len()));
            // As many bytes as letters can only be ASCII.
            let hash = if key.len() == letters {
                shelf.push_ascii(&key)
            } else {
                shelf.push(&key, &self.alphabet)
            };
            let is_slot_taken = whole.candidates(hash).next().is_some();
            if is_slot_taken && shelf.find(&whole, hash, shelf.row(row), &[]).is_some() {
                shelf.pop();
                continue;
            }
            whole.push(hash);
            entries.push(position);
            if !std::ptr::eq(&raw const *key, entry) {
                folded.push((row, key));
            }
        }
        let first = id(self.word_count);
        self.word_count += entries.len();
        self.section_starts.push((first, letters));
        let (blanks, anagrams) = (Vec::new(), None);
        self.sections[letters] =
            Some(Section { first, entries, folded, shelf, whole, blanks, anagrams });
        Ok(())
    }

    /// Builds the tables that finding the neighbours of a word of this length will read.
    fn prepare(&mut self, letters: usize, moves: Moves, budget: &Budget) -> Result<(), Stop> {
        for kind in moves.iter() {
            let target = letters + usize::from(kind == Move::AddRemove);
            if kind == Move::AddRemove {
                self.open(letters.saturating_sub(1), budget)?;
            }
            self.open(target, budget)?;
            let Some(Some(section)) = self.sections.get_mut(target) else { continue };
            if kind == Move::Anagram {
                section.anagrams.get_or_insert_with(|| section.shelf.anagram_chains());
                continue;
            }
            for position in section.blanks.len()..target {
                budget.spend(section.shelf.len())?;
                section.blanks.push(section.shelf.blank_chains(position));
            }
        }
        Ok(())
    }

    fn letters_of(&self, word: Id) -> usize {
        let later = self.section_starts.partition_point(|&(first, _)| first <= word);
        self.section_starts[later - 1].1
    }

    /// A word's first entry and its key.
    fn entry(&self, word: Id) -> (&'a str, &str) {
        let section = section(&self.sections, self.letters_of(word)).expect("it has this word");
        let row = word - section.first;
        let entry = &self.entries[section.entries[row as usize] as usize];
        match section.folded.binary_search_by_key(&row, |&(row, _)| row) {
            Ok(found) => (entry, &section.folded[found].1),
            Err(_) => (entry, entry),
        }
    }

    fn spell(&self, key: &str) -> Vec<Code> {
        let mut word = Vec::new();
        self.alphabet.spell(key, &mut word);
        word
    }
}

fn section<'s, 'a>(sections: &'s [Option<Section<'a>>], letters: usize) -> Option<&'s Section<'a>> {
    sections.get(letters)?.as_ref()
}

/// Appends the links of `word`. Only a `listed` word is a member of groups; others link directly.
#[inline]
fn link(
    sections: &[Option<Section>],
    groups: &mut Groups,
    (word, listed): (&[Code], Option<Id>),
    moves: Moves,
    out: &mut Vec<Id>,
) {
    if let Some(Section { first, shelf, blanks, anagrams, .. }) = section(sections, word.len()) {
        let is_own = |row: Id| Some(first + row) == listed;
        if moves.has(Move::Change) {
            let hash = shelf.hash(word);
            for (position, chains) in blanks.iter().enumerate() {
                let blank = shelf.blank(hash, word[position], position);
                let rows = chains.candidates(blank).filter(|&row| {
                    is_own(row)
                        || shelf.blank_hash(row, position) == blank
                            && shelf.fits(row, &word[..position], &word[position + 1..])
                });
                groups.link(listed, Some(position), rows.map(|row| first + row), out);
            }
        }
        if let Some(chains) = anagrams.as_ref().filter(|_| moves.has(Move::Anagram)) {
            let hash = shelf.anagram_hash(word);
            let rows = chains.candidates(hash).filter(|&row| {
                let other = shelf.row(row);
                is_own(row) || shelf.anagram_hash(other) == hash && are_anagrams(word, other)
            });
            groups.link(listed, None, rows.map(|row| first + row), out);
        }
    }
    if !moves.has(Move::AddRemove) {
        return;
    }
    if let Some(Section { first, shelf, whole, .. }) = section(sections, word.len().wrapping_sub(1))
    {
        shelf.for_each_removal(whole, word, |row| out.push(first + row));
    }
    if let Some(Section { first, shelf, blanks, .. }) = section(sections, word.len() + 1) {
        for (position, blank) in shelf.insertion_hashes(word).enumerate() {
            let (before, after) = word.split_at(position);
            let rows = blanks[position].candidates(blank).filter(|&row| {
                // Doubling a letter gives one word from either side; it is taken on the left.
                shelf.blank_hash(row, position) == blank
                    && before.last() != Some(&shelf.row(row)[position])
                    && shelf.fits(row, before, after)
            });
            out.extend(rows.map(|row| first + row));
        }
    }
}

impl<'a> Graph<'a> for InlineList<'a> {
    fn first_group(&self) -> Id {
        self.groups.first
    }

    fn id_count(&self) -> usize {
        self.groups.first as usize + self.groups.members.len()
    }

    fn moves(&self) -> Moves {
        self.moves
    }

    fn links(&mut self, words: &[Id], out: &mut Vec<Id>, budget: &Budget) -> Result<(), Stop> {
        let mut prepared = 0;
        for &word in words {
            let letters = self.letters_of(word);
            if std::mem::replace(&mut prepared, letters) != letters {
                self.prepare(letters, self.moves, budget)?;
            }
            let own = section(&self.sections, letters).expect("it has this word");
            let (row, before) = (own.shelf.row(word - own.first), out.len());
            link(&self.sections, &mut self.groups, (row, Some(word)), self.moves, out);
            budget.spend(16 * letters + 4 * (out.len() - before))?;
        }
        Ok(())
    }

    fn members(&self, group: Id) -> &[Id] {
        self.groups.members.get(group - self.groups.first)
    }

    fn tiers(&self) -> &'a [Tier] {
        &[]
    }

    fn order(&self, a: Id, b: Id) -> Ordering {
        self.entry(a).1.cmp(self.entry(b).1)
    }

    fn spelling(&self, word: Id) -> Cow<'a, str> {
        self.echo(self.entry(word).0)
    }

    fn echo(&self, typed: &'a str) -> Cow<'a, str> {
        Folding { case_sensitive: true, fold_accents: false }.key(trim(typed))
    }

    fn key<'t>(&self, typed: &'t str) -> Cow<'t, str> {
        self.folding.key(typed)
    }

    fn find(&mut self, key: &str, budget: &Budget) -> Result<Option<Id>, Stop> {
        budget.spend(64 + key.len())?;
        let word = self.spell(key);
        self.open(word.len(), budget)?;
        Ok(section(&self.sections, word.len()).and_then(
            |Section { first, shelf, whole, .. }| {
                shelf.find(whole, shelf.hash(&word), &word, &[]).map(|row| first + row)
            },
        ))
    }

    fn near(&mut self, key: &str, moves: Moves, budget: &Budget) -> Result<Vec<Id>, Stop> {
        let (word, mut near) = (self.spell(key), Vec::new());
        self.prepare(word.len(), moves, budget)?;
        link(&self.sections, &mut self.groups, (&word, None), moves, &mut near);
        budget.spend(16 * word.len() + 4 * near.len())?;
        Ok(near)
    }
}
