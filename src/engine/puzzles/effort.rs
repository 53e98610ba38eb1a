//! How hard a puzzle is: about how many words a player tries.
//!
//! The model player knows the common words. Of all the words that they have seen so far, they try
//! the one that looks most like the goal, until the goal is one move away. People misjudge
//! likeness, so each word's is blurred by noise, and the effort is the mean of several games.
//!
//! The noise is a hash of the words, so an effort is the same on every machine and in any order of
//! the list. Every constant here is frozen.

use std::collections::HashMap;
use std::ops::Range;

use serde::{Deserialize, Serialize, Serializer};

use super::rank::hash;
use crate::engine::budget::{Reused, Stop};
use crate::engine::graph::scramble;
use crate::engine::search::{Origin, Search};
use crate::engine::words::{Id, Move, Moves, has_byte_letters, id, letters};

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

/// The model player. The words that it meets are numbered from 0 and kept with their links, so one
/// player is quick to judge many puzzles, as long as the search's common words stay the same.
#[derive(Default)]
pub struct Player {
    notes: Vec<Note>,
    node_of: HashMap<Id, u32>,
    /// The common words and cliques that nodes link to, end to end.
    links: Vec<u32>,
    /// The nodes seen and not yet tried, with their scores. They are so few that looking through
    /// them all is quicker than a heap.
    untried: Vec<(u64, u32)>,
    /// How many it has begun, over all puzzles.
    games: usize,
}

/// What the player knows of a word or a clique.
#[derive(Default)]
struct Note {
    id: Id,
    is_clique: bool,
    /// Its part of [`Player::links`], once it has been tried.
    links: Option<Range<u32>>,
    /// The last game in which it was seen.
    seen_in: usize,
    /// The first game of the puzzle that the next two fields are for.
    compared_in: usize,
    unlikeness: u64,
    hash: u64,
    /// The first game of the last puzzle whose goal it links to.
    touches_goal_in: usize,
}

/// The puzzle that is being played.
struct Goal {
    key: String,
    salt: u64,
    first_game: usize,
}

impl Player {
    /// The effort from `begin` and its key to `end`, whose shortest common ladder has `steps`.
    /// To save work, any effort above `ceiling` may be given as another that is above it.
    pub fn effort(
        &mut self,
        search: &mut Search,
        (begin, begin_key): (&Origin, &str),
        end: Id,
        steps: usize,
        ceiling: usize,
    ) -> Result<usize, Stop> {
        if steps <= 1 {
            return Ok(steps);
        }
        let key = search.graph.key(end).to_owned();
        let goal = Goal { salt: hash(hash(0, begin_key), &key), key, first_game: self.games + 1 };
        let start = self.node(search, begin.id().unwrap_or(Id::MAX));
        let end = self.node(search, end);
        for link in self.links_of(search, end)? {
            self.notes[self.links[link] as usize].touches_goal_in = goal.first_game;
        }
        if let Origin::Unlisted(neighbours) = begin {
            self.notes[start as usize].links = Some(self.add_links(search, neighbours)?);
        }
        let mut total = GAMES / 2; // So that the mean is rounded.
        for game in 1..=GAMES {
            // Each later game takes at least par, so this many tries would pass the ceiling.
            let to_come = (GAMES - game) * steps.min(MAX_TRIES);
            let too_many =
                ceiling.saturating_add(1).saturating_mul(GAMES).saturating_sub(total + to_come);
            let tries = self.play(search, start, &goal, too_many.min(MAX_TRIES))?;
            if tries == too_many {
                return Ok(usize::MAX);
            }
            total += tries;
        }
        Ok((total / GAMES).max(steps))
    }

    /// How many words are tried in one game, the first included.
    fn play(
        &mut self,
        search: &mut Search,
        start: u32,
        goal: &Goal,
        max_tries: usize,
    ) -> Result<usize, Stop> {
        self.games += 1;
        let game = self.games;
        let round = (self.games + 1 - goal.first_game) as u64;
        self.untried.clear();
        self.untried.push((0, start));
        self.notes[start as usize].seen_in = game;
        let mut tries = 0;
        while tries < max_tries
            && let Some(best) = (0..self.untried.len()).min_by_key(|&at| self.untried[at].0)
        {
            let (_, node) = self.untried.swap_remove(best);
            // A clique is no word: opening it completes the try before.
            tries += usize::from(!self.notes[node as usize].is_clique);
            if self.notes[node as usize].touches_goal_in == goal.first_game {
                break;
            }
            let links = self.links_of(search, node)?;
            search.budget.spend(16 * links.len() + self.untried.len())?;
            // The processor can't predict whether a word is new, so this loop doesn't branch on it.
            let first_new = self.untried.len();
            let notes = self.notes.as_mut_slice();
            self.untried.resize(first_new + links.len(), (0, 0));
            let mut count = first_new;
            for &next in &self.links[links] {
                self.untried[count].1 = next;
                count +=
                    usize::from(std::mem::replace(&mut notes[next as usize].seen_in, game) != game);
            }
            self.untried.truncate(count);
            for (score, next) in &mut self.untried[first_new..] {
                *score = notes[*next as usize].score(search, goal, round)?;
            }
        }
        Ok(tries)
    }

    /// Where in `links` those of a node are. They are found when first needed.
    #[inline]
    fn links_of(&mut self, search: &mut Search, node: u32) -> Result<Range<usize>, Stop> {
        let Note { id, is_clique, ref links, .. } = self.notes[node as usize];
        let span = if let Some(span) = links.clone() {
            span
        } else {
            let mut ids = Vec::new();
            if is_clique {
                ids.extend(search.graph.members(id));
            } else {
                search.graph.links(&[id], &mut ids, search.budget)?;
            }
            let span = self.add_links(search, &ids)?;
            self.notes[node as usize].links.insert(span).clone()
        };
        Ok(span.start as usize..span.end as usize)
    }

    fn add_links(&mut self, search: &Search, ids: &[Id]) -> Result<Range<u32>, Stop> {
        search.budget.spend(32 * ids.len())?;
        search.budget.reserve_peak(
            Reused::Subgraph,
            160 * (self.notes.len() + ids.len()) + 8 * self.links.len(),
        )?;
        let start = id(self.links.len());
        let first_clique = search.graph.first_clique();
        for &link in
            ids.iter().filter(|&&link| link >= first_clique || search.filter.is_common(link))
        {
            let node = self.node(search, link);
            self.links.push(node);
        }
        Ok(start..id(self.links.len()))
    }

    /// A word that is not listed has [`Id::MAX`].
    fn node(&mut self, search: &Search, word: Id) -> u32 {
        *self.node_of.entry(word).or_insert_with(|| {
            let is_clique = (search.graph.first_clique()..Id::MAX).contains(&word);
            self.notes.push(Note { id: word, is_clique, ..Note::default() });
            id(self.notes.len() - 1)
        })
    }
}

impl Note {
    /// How unlike the goal it looks in one of a puzzle's games.
    #[inline]
    fn score(&mut self, search: &Search, goal: &Goal, round: u64) -> Result<u64, Stop> {
        if self.is_clique {
            return Ok(0);
        } else if std::mem::replace(&mut self.compared_in, goal.first_game) != goal.first_game {
            let key = search.graph.key(self.id);
            let moves = search.graph.moves();
            search.budget.spend(key.len() * goal.key.len())?;
            self.hash = hash(goal.salt, key);
            self.unlikeness = if has_byte_letters(key) && has_byte_letters(&goal.key) {
                unlikeness(key.as_bytes(), goal.key.as_bytes(), moves)
            } else {
                unlikeness(&letters(key), &letters(&goal.key), moves)
            } as u64;
        }
        Ok(self.unlikeness * LETTER + scramble(self.hash.wrapping_add(round)) % MAX_NOISE)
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
