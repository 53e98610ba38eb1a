//! Finds every move in a preloaded list, a length of word to a core.

use rayon::prelude::*;

use super::word_set::WordSet;
use crate::engine::arena::Rows;
use crate::engine::graph::{Id, id};
use crate::engine::moves::{Move, Moves, are_anagrams};
use crate::engine::shelf::{Alphabet, Shelf};

/// Direct links are the fastest to follow, but a bucket needs the square of its size in them.
const LARGEST_LINKED_BUCKET: usize = 32;
/// Caps the direct links of a dense list, such as every string of four letters.
const PAIRS_A_WORD: usize = 20;

/// For each move, each word's links; and the members of the groups among them.
pub fn link(words: &WordSet, moves: Moves) -> (Vec<(Move, Rows)>, Rows) {
    let alphabet = Alphabet::default();
    let lengths: Vec<_> = words.shelves().collect();
    let shelve = |(letters, ids): (usize, std::ops::Range<Id>)| {
        let mut shelf = Shelf::new(if ids.is_empty() { 0 } else { letters }, ids.len());
        for word in ids.clone() {
            shelf.push(words.key(word), &alphabet);
        }
        (ids.start, shelf)
    };
    let shelves: Vec<(Id, Shelf)> = lengths.into_par_iter().with_max_len(1).map(shelve).collect();

    let mut groups = Rows::default();
    let links = moves.iter().map(|kind| {
        let lengths = (1..shelves.len()).into_par_iter().with_max_len(1);
        let found: Vec<_> = lengths.map(|letters| find(kind, &shelves, letters)).collect();
        let first_group = id(words.len() + groups.len());
        let new_groups = found.iter().flat_map(|found| found.groups.iter());
        new_groups.clone().for_each(|members| groups.push(members));
        let memberships = new_groups
            .zip(first_group..)
            .flat_map(|(members, group)| members.iter().map(move |&word| (word, group)));
        let pairs = found.iter().flat_map(|found| &found.pairs);
        let both_ways = pairs.flat_map(|&(a, b)| [(a, b), (b, a)]);
        (kind, Rows::from_pairs(words.len(), both_ways.chain(memberships)))
    });
    (links.collect(), groups)
}

/// The moves of one kind from the words of one length.
struct Found {
    first: Id,
    most_pairs: usize,
    pairs: Vec<(Id, Id)>,
    groups: Rows,
}

impl Found {
    fn add_bucket(&mut self, rows: &[Id]) {
        let first = self.first;
        if rows.len() > LARGEST_LINKED_BUCKET || self.pairs.len() > self.most_pairs {
            self.groups.push(&rows.iter().map(|row| first + row).collect::<Vec<_>>());
            return;
        }
        for (count, a) in rows.iter().enumerate() {
            self.pairs.extend(rows[..count].iter().map(|b| (first + a, first + b)));
        }
    }
}

fn find(kind: Move, shelves: &[(Id, Shelf)], letters: usize) -> Found {
    let (first, ref shelf) = shelves[letters];
    let most_pairs = PAIRS_A_WORD * shelf.len();
    let mut found = Found { first, most_pairs, pairs: Vec::new(), groups: Rows::default() };
    if shelf.len() == 0 {
        return found;
    }
    match kind {
        Move::Change => {
            for position in 0..letters {
                let alike = |a, b| {
                    shelf.blank_hash(a, position) == shelf.blank_hash(b, position)
                        && shelf.fits(b, &shelf.row(a)[..position], &shelf.row(a)[position + 1..])
                };
                shelf.blank_chains(position).for_each_bucket(alike, |rows| found.add_bucket(rows));
            }
        }
        Move::AddRemove => {
            let (first_shorter, ref shorter) = shelves[letters - 1];
            if shorter.len() > 0 {
                let whole = shorter.whole_chains();
                for row in 0..id(shelf.len()) {
                    shorter.for_each_removal(&whole, shelf.row(row), |short| {
                        found.pairs.push((first + row, first_shorter + short));
                    });
                }
            }
        }
        Move::Anagram => {
            let alike = |a, b| {
                let (a, b) = (shelf.row(a), shelf.row(b));
                shelf.anagram_hash(a) == shelf.anagram_hash(b) && are_anagrams(a, b)
            };
            shelf.anagram_chains().for_each_bucket(alike, |rows| found.add_bucket(rows));
        }
    }
    found
}
