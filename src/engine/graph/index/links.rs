//! Finds every move in a preloaded list, a length of word to a core.

use super::sieve::Sieve;
use super::word_set::WordSet;
use super::workers::Workers;
use crate::engine::budget::{Budget, Stop};
use crate::engine::graph::bucket_table::BucketTable;
use crate::engine::graph::hashed_words::{Alphabet, HashedWords};
use crate::engine::graph::id_lists::IdLists;
use crate::engine::words::{Id, Move, Moves, are_anagrams, id};

/// Direct links are the fastest to follow, but a bucket needs the square of its size in them.
const LARGEST_LINKED_BUCKET: usize = 32;
/// Caps the direct links of a dense list, such as every string of four letters.
const MAX_PAIRS_PER_WORD: usize = 20;

/// For each move, the words and cliques that each word links to.
pub type Links = Vec<(Move, IdLists)>;

/// Each word's links, and the members of the cliques among them.
pub fn link(words: &WordSet, moves: Moves, workers: Workers) -> Result<(Links, IdLists), Stop> {
    let alphabet = Alphabet::default();
    let by_length = workers.map(words.lengths(), |(letters, ids), budget| {
        // With the tables that are built from them, one at a time.
        budget.reserve(ids.len() * (56 + 4 * letters))?;
        let mut hashed = HashedWords::new(if ids.is_empty() { 0 } else { letters }, ids.len());
        for word in ids.clone() {
            budget.spend(4 * letters)?;
            hashed.push(words.key(word), &alphabet, budget)?;
        }
        Ok((ids.start, hashed))
    })?;

    let mut cliques = IdLists::default();
    let links = moves.iter().map(|kind| {
        let found = workers
            .map(1..by_length.len(), |letters, budget| find(kind, &by_length, letters, budget))?;
        let first_clique = id(words.len() + cliques.len());
        let new_cliques = found.iter().flat_map(|found| found.cliques.iter());
        new_cliques.clone().for_each(|members| cliques.push(members));
        let memberships = new_cliques
            .zip(first_clique..)
            .flat_map(|(members, clique)| members.iter().map(move |&word| (word, clique)));
        let pairs = found.iter().flat_map(|found| &found.pairs);
        let both_ways = pairs.flat_map(|&(a, b)| [(a, b), (b, a)]);
        Ok((kind, IdLists::from_pairs(words.len(), both_ways.chain(memberships))))
    });
    Ok((links.collect::<Result<_, _>>()?, cliques))
}

/// The moves of one kind from the words of one length.
struct Edges {
    first: Id,
    max_pairs: usize,
    pairs: Vec<(Id, Id)>,
    cliques: IdLists,
    reserved: usize,
}

impl Edges {
    /// Reserves the memory of the edges so far, and of the links that they will become.
    fn reserve(&mut self, budget: &Budget) -> Result<(), Stop> {
        let bytes = 16 * self.pairs.len() + 12 * (self.cliques.len() + self.cliques.items());
        budget.reserve(bytes - std::mem::replace(&mut self.reserved, bytes))
    }

    /// Links the rows that have equal `hashes` and prove to be `alike`.
    fn add_buckets(&mut self, hashes: impl Iterator<Item = u64>, alike: impl Fn(Id, Id) -> bool) {
        let (rows, hashes) = Sieve::repeats(&hashes.collect::<Vec<_>>());
        let first = self.first;
        let row = |entry: Id| rows[entry as usize];
        let alike = |a, b| hashes[a as usize] == hashes[b as usize] && alike(row(a), row(b));
        BucketTable::of(hashes.iter().copied()).for_each_bucket(alike, |entries| {
            let words = entries.iter().map(|&entry| first + row(entry));
            if entries.len() > LARGEST_LINKED_BUCKET || self.pairs.len() > self.max_pairs {
                return self.cliques.push(&words.collect::<Vec<_>>());
            }
            for (count, a) in words.clone().enumerate() {
                self.pairs.extend(words.clone().take(count).map(|b| (a, b)));
            }
        });
    }
}

fn find(
    kind: Move,
    by_length: &[(Id, HashedWords)],
    letters: usize,
    budget: &Budget,
) -> Result<Edges, Stop> {
    let (first, ref hashed) = by_length[letters];
    let max_pairs = MAX_PAIRS_PER_WORD * hashed.len();
    let mut found =
        Edges { first, max_pairs, pairs: Vec::new(), cliques: IdLists::default(), reserved: 0 };
    if hashed.len() == 0 {
        return Ok(found);
    }
    match kind {
        Move::Change => {
            for position in 0..letters {
                budget.spend(8 * hashed.len())?;
                found.reserve(budget)?;
                let alike = |a, b| {
                    hashed.fits(b, &hashed.row(a)[..position], &hashed.row(a)[position + 1..])
                };
                found.add_buckets(hashed.blank_hashes(position), alike);
            }
        }
        Move::AddRemove => {
            let (first_shorter, ref shorter) = by_length[letters - 1];
            if shorter.len() > 0 {
                let whole = BucketTable::of(shorter.hashes());
                let sieve = Sieve::of(shorter.hashes());
                for row in 0..id(hashed.len()) {
                    budget.spend(8 * letters)?;
                    found.reserve(budget)?;
                    shorter.for_each_removal(
                        &whole,
                        hashed.row(row),
                        |hash| sieve.may_have(hash),
                        |short| {
                            found.pairs.push((first + row, first_shorter + short));
                        },
                    );
                }
            }
        }
        Move::Anagram => {
            budget.spend(8 * letters * hashed.len())?;
            found.add_buckets(hashed.anagram_hashes(), |a, b| {
                are_anagrams(hashed.row(a), hashed.row(b))
            });
        }
    }
    found.reserve(budget)?;
    Ok(found)
}
