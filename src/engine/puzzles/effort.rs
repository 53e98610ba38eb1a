//! How hard a puzzle is: about how many words a player tries.
//!
//! The model player knows the common words. Of all the words that they have seen so far, they try
//! the one that looks most like the goal, until the goal is one move away. People misjudge
//! likeness, so each word's is blurred by noise, and the effort is the mean of several games.
//!
//! The noise is a hash of the words, so an effort is the same on every machine and in any order of
//! the list. Every constant here is frozen.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use serde::{Deserialize, Serialize, Serializer};

use super::rank::hash;
use crate::engine::budget::Stop;
use crate::engine::graph::scramble;
use crate::engine::search::{Origin, Search, Subgraph};
use crate::engine::words::{Id, Move, Moves, Vocabulary, letter_count, letters};

const GAMES: usize = 8;
/// A game is given up after this many tries.
const MAX_TRIES: usize = 500;
/// One differing letter, in the units of a word's score.
const LETTER: u64 = 1 << 40;
const MAX_NOISE: u64 = 3 * LETTER / 2;

/// A band of effort.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Deserialize)]
#[serde(variant_identifier, rename_all = "lowercase")]
pub enum Level {
    Easy,
    Medium,
    Hard,
}

impl Level {
    pub const ALL: [Self; 3] = [Self::Easy, Self::Medium, Self::Hard];

    pub fn of(effort: usize) -> Self {
        Self::ALL.into_iter().find(|level| effort <= level.max_effort()).unwrap_or(Self::Hard)
    }

    pub fn max_effort(self) -> usize {
        match self {
            Self::Easy => 8,
            Self::Medium => 20,
            Self::Hard => usize::MAX,
        }
    }

    pub fn name(self) -> &'static str {
        ["easy", "medium", "hard"][self as usize]
    }
}

impl Serialize for Level {
    fn serialize<S: Serializer>(&self, output: S) -> Result<S::Ok, S::Error> {
        output.serialize_str(self.name())
    }
}

/// The effort from `begin` and its key to `end`, which common words must join in `steps` or more.
/// To save work, any effort above `ceiling` may be given as another that is above it.
pub fn effort(
    search: &mut Search,
    (begin, begin_key): (&Origin, &str),
    end: Id,
    steps: usize,
    ceiling: usize,
) -> Result<usize, Stop> {
    if begin.id() == Some(end) {
        return Ok(0);
    }
    let end_key = search.graph.key(end).to_owned();
    let mut player = Player {
        words: Subgraph::new(search, begin),
        notes: vec![Note::default()],
        untried: BinaryHeap::new(),
        salt: hash(hash(0, begin_key), &end_key),
        end,
        end_key,
    };
    search.filter.admitted[0] = Some(end);
    let total = search.with_vocabulary(Vocabulary::Common, |search| {
        let mut total = GAMES / 2; // So that the mean is rounded.
        for game in 1..=GAMES {
            // Each later game takes at least par, so this many tries would pass the ceiling.
            let to_come = (GAMES - game) * steps.min(MAX_TRIES);
            let too_many =
                ceiling.saturating_add(1).saturating_mul(GAMES).saturating_sub(total + to_come);
            let tries = player.play(search, game, too_many.min(MAX_TRIES))?;
            if tries == too_many {
                return Ok(usize::MAX);
            }
            total += tries;
        }
        Ok(total)
    });
    search.filter.admitted[0] = None;
    Ok((total? / GAMES).max(steps))
}

/// What the player makes of a word.
#[derive(Clone, Copy, Default)]
struct Note {
    unlikeness: u64,
    hash: u64,
    /// The last game in which it was seen.
    seen_in: usize,
}

struct Player {
    words: Subgraph,
    /// One for each node.
    notes: Vec<Note>,
    /// The nodes seen and not yet tried, by score.
    untried: BinaryHeap<Reverse<(u64, usize)>>,
    salt: u64,
    end: Id,
    end_key: String,
}

impl Player {
    /// How many words are tried in one game, the first included.
    fn play(&mut self, search: &mut Search, game: usize, max_tries: usize) -> Result<usize, Stop> {
        self.untried.clear();
        self.untried.push(Reverse((0, Subgraph::ROOT)));
        self.notes[Subgraph::ROOT].seen_in = game;
        let mut tries = 0;
        while tries < max_tries
            && let Some(Reverse((_, node))) = self.untried.pop()
        {
            // A clique is no word: opening it completes the try before.
            tries += usize::from(!self.words.is_clique(node));
            self.look_around(search, node)?;
            search.budget.spend(8 * self.words.links(node).len())?;
            for next in self.words.links(node) {
                let note = &mut self.notes[next];
                if self.words.ids[next] == self.end {
                    return Ok(tries);
                } else if std::mem::replace(&mut note.seen_in, game) != game {
                    let noise = scramble(note.hash.wrapping_add(game as u64)) % MAX_NOISE;
                    let score = if self.words.is_clique(next) {
                        0
                    } else {
                        note.unlikeness * LETTER + noise
                    };
                    self.untried.push(Reverse((score, next)));
                }
            }
        }
        Ok(tries)
    }

    /// Finds the neighbours of a node, and makes notes on those that are new.
    fn look_around(&mut self, search: &mut Search, node: usize) -> Result<(), Stop> {
        self.words.expand(search, node)?;
        let (moves, goal) = (search.graph.moves(), self.end_key.as_str());
        for node in self.notes.len()..self.words.len() {
            let mut note = Note::default();
            if !self.words.is_clique(node) {
                let key = search.graph.key(self.words.ids[node]);
                search.budget.spend(key.len() * goal.len())?;
                note.hash = hash(self.salt, key);
                note.unlikeness =
                    if key.len() == letter_count(key) && goal.len() == letter_count(goal) {
                        unlikeness(key.as_bytes(), goal.as_bytes(), moves)
                    } else {
                        unlikeness(&letters(key), &letters(goal), moves)
                    } as u64;
            }
            self.notes.push(note);
        }
        Ok(())
    }
}

/// About how many of `moves` it would take to turn `a` into `b` if every string were a word.
fn unlikeness<T: PartialEq>(a: &[T], b: &[T], moves: Moves) -> usize {
    let longer = a.len().max(b.len());
    let by_kind = moves.iter().map(|kind| match kind {
        Move::Change => longer - a.iter().zip(b).filter(|(a, b)| a == b).count(),
        Move::AddRemove => strsim::generic_levenshtein(&Vec::from_iter(a), &Vec::from_iter(b)),
        // One move to put the letters in order, and one for each that is missing.
        Move::Anagram => {
            let mut missing = Vec::from_iter(if a.len() < b.len() { b } else { a });
            for letter in if a.len() < b.len() { a } else { b } {
                if let Some(found) = missing.iter().position(|&other| other == letter) {
                    missing.swap_remove(found);
                }
            }
            1 + missing.len()
        }
    });
    by_kind.min().unwrap_or(longer)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn likeness_follows_the_moves() {
        let of = |a: &str, b: &str, kinds: &[Move]| {
            unlikeness(a.as_bytes(), b.as_bytes(), kinds.iter().copied().collect())
        };
        assert_eq!(of("cold", "cord", &[Move::Change]), 1);
        assert_eq!(of("stop", "tops", &[Move::Change]), 4);
        assert_eq!(of("stop", "tops", &[Move::Change, Move::AddRemove]), 2);
        assert_eq!(of("stop", "tops", &[Move::Change, Move::Anagram]), 1);
        assert_eq!(of("stop", "taps", &[Move::Change, Move::Anagram]), 2);
    }
}
