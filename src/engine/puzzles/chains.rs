//! Chains: walks of a chosen length through common words, to be solved from their clues.
//!
//! Each is found by a depth-first search that tries the cheapest word first, and then goes on for a
//! while to look for a cheaper chain. One start may lead into a large dead end, so the search moves
//! on to the next after a little work, and allows more in each round.

use std::collections::{HashMap, HashSet};
use std::ops::{Add, RangeInclusive};

use super::inflection::is_inflected;
use super::rank::Ranking;
use crate::engine::budget::Stop;
use crate::engine::graph::{WordSet, scramble};
use crate::engine::search::{Origin, Search, Side};
use crate::engine::words::{Id, Vocabulary, letter_count, letters};

/// The work of a whole request, in links followed. A dozen words that are all neighbours need less.
const MAX_WORK: usize = 1_500_000;
/// The work of looking for a cheaper chain, for each of up to ten chains.
const WORK_TO_IMPROVE: usize = 20_000;
const FIRST_WORK_A_START: usize = 500;
const WORK_A_WORD: usize = 8;

pub struct ChainRules<'a> {
    /// The words of the search that goes with these rules.
    pub words: &'a WordSet,
    pub ranking: Ranking<'a>,
    pub count: usize,
    pub steps: usize,
    /// Of every word but the fixed ends.
    pub letters: RangeInclusive<usize>,
    pub begin: Option<Id>,
    pub end: Option<Id>,
    /// Whether only neighbours in a chain may be one move apart.
    pub unique: bool,
    /// The words that a word's clue gives away.
    pub told_by: &'a dyn Fn(Id) -> Vec<Id>,
    /// Whether two letters spell one sound, so that to change one for the other is no move to the ear.
    pub sound_alike: &'a dyn Fn(&str, &str) -> bool,
}

/// `count` chains, or those that a fixed amount of work finds. The search's filter excludes words.
pub fn chains(search: &mut Search, rules: &ChainRules) -> Result<Vec<Vec<Id>>, Stop> {
    search.filter.vocabulary = Vocabulary::Common;
    // With only its end fixed, a chain is walked from there.
    let first = rules.begin.or(rules.end);
    let goal = rules.begin.and(rules.end);
    if let Some(goal) = goal {
        search.start(Side::End, &Origin::Listed(goal));
        for _ in 1..rules.steps {
            search.next_layer(Side::End)?;
        }
    }
    let mut walk = Walk { search, rules, goal, state: State::default() };
    let starts = first.map_or_else(|| walk.starts(), |word| Ok(vec![word]))?;
    let mut chains = Vec::new();
    while chains.len() < rules.count
        && let Some(mut chain) = walk.next_chain(&starts)?
    {
        if rules.begin.is_none() && rules.end.is_some() {
            chain.reverse();
        }
        chains.push(chain);
    }
    Ok(chains)
}

/// What makes a chain worse, the weightiest first.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
struct Cost {
    /// Words that the clue of an earlier rung holds, or whose own clue holds one.
    told: u8,
    /// Changes of a spelling that leave the sound as it was.
    unheard: u8,
    /// Words that an earlier chain has.
    reused: u8,
    /// Changes at the same position as the change before.
    same_position: u8,
    inflected: u8,
}

impl Add for Cost {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self {
            told: self.told + other.told,
            unheard: self.unheard + other.unheard,
            reused: self.reused + other.reused,
            same_position: self.same_position + other.same_position,
            inflected: self.inflected + other.inflected,
        }
    }
}

/// A word that the search has met.
struct Node {
    word: Id,
    rank: u64,
    is_inflected: bool,
    is_reused: bool,
    is_on_path: bool,
    /// The words that its clue gives away, among those that a chain could have.
    tells: Vec<Id>,
    /// How many words of the path it is one move from.
    touches: u8,
    /// Found when first needed.
    links: Option<Vec<Link>>,
}

#[derive(Clone, Copy)]
struct Link {
    node: usize,
    /// The letter that differs, if the move is a change.
    position: Option<usize>,
    is_unheard: bool,
}

#[derive(Default)]
struct State {
    nodes: Vec<Node>,
    node_of: HashMap<Id, usize>,
    path: Vec<usize>,
    best: Option<(Cost, Vec<usize>)>,
    /// Every way that an earlier chain starts, from either end.
    beginnings: HashSet<Vec<usize>>,
    /// The least cost at which each set of words and last move has been searched to the end.
    searched: HashMap<u64, Cost>,
    /// How many starts have been tried. It also varies the order of equal words.
    attempts: usize,
    work: usize,
    /// The work at which to leave this start, and that at which to settle for the best so far.
    start_limit: usize,
    chain_limit: usize,
}

struct Walk<'w, 's> {
    search: &'w mut Search<'s>,
    rules: &'w ChainRules<'w>,
    goal: Option<Id>,
    state: State,
}

impl Walk<'_, '_> {
    /// Every allowed word, in the seed's order, with the inflected ones last.
    fn starts(&self) -> Result<Vec<Id>, Stop> {
        let ChainRules { words, ranking, letters, .. } = self.rules;
        let ids =
            words.lengths().filter(|(count, _)| letters.contains(count)).flat_map(|(_, ids)| ids);
        let mut ranked = Vec::new();
        for word in ids.filter(|&word| self.search.filter.allows(word)) {
            self.search.budget.spend(64)?;
            self.search.budget.reserve(40)?;
            let rank = ranking.of(words.key(word));
            ranked.push((is_inflected(self.search, words, word), rank, word));
        }
        ranked.sort_unstable();
        Ok(ranked.into_iter().map(|(_, _, word)| word).collect())
    }

    fn next_chain(&mut self, starts: &[Id]) -> Result<Option<Vec<Id>>, Stop> {
        self.state.searched.clear();
        self.state.chain_limit = MAX_WORK;
        let mut work_a_start = FIRST_WORK_A_START;
        let mut is_thorough = false;
        while !is_thorough && self.state.work < self.state.chain_limit {
            is_thorough = true;
            for _ in 0..starts.len() {
                let node = self.node(starts[self.state.attempts % starts.len()])?;
                self.state.attempts += 1;
                self.state.start_limit = self.state.work + work_a_start;
                let link = Link { node, position: None, is_unheard: false };
                is_thorough &= self.extend(link, self.cost(link, None), 0)?;
                if self.state.work >= self.state.chain_limit {
                    break;
                }
            }
            work_a_start += work_a_start / 2;
        }
        let Some((_, chain)) = self.state.best.take() else { return Ok(None) };
        let reversed: Vec<_> = chain.iter().rev().copied().collect();
        for (length, &node) in (1..).zip(&chain) {
            self.state.nodes[node].is_reused = true;
            self.state.beginnings.extend([chain[..length].to_vec(), reversed[..length].to_vec()]);
        }
        Ok(Some(chain.iter().map(|&node| self.state.nodes[node].word).collect()))
    }

    /// Adds a word to the path, which then has this `cost`, and tries every way on from it. `set`
    /// is a hash of the words before it. False if it ran out of work first.
    fn extend(&mut self, link: Link, cost: Cost, set: u64) -> Result<bool, Stop> {
        self.search.budget.spend(8 * WORK_A_WORD)?;
        let State { best, work, searched, nodes, path, beginnings, .. } = &mut self.state;
        *work += WORK_A_WORD;
        let Node { rank, .. } = nodes[link.node];
        // The last position only bears on the cost, which bars nothing until there is a best.
        let position = match link.position {
            Some(at) if best.is_some() => at as u64 + 1,
            _ => 0,
        };
        let set = set.wrapping_add(rank);
        let last = scramble(rank ^ position);
        let key = set ^ last;
        let is_hopeless = |least: &Cost| *least <= cost || best.is_none();
        if best.as_ref().is_some_and(|(least, _)| *least <= cost)
            || searched.get(&key).is_some_and(is_hopeless)
        {
            return Ok(true);
        }
        path.push(link.node);
        // Such a path may fail only for being a repeat, which says nothing of its words in another order.
        let is_retraced =
            path.iter().all(|&node| nodes[node].is_reused) && beginnings.contains(path);
        let is_thorough = if path.len() <= self.rules.steps {
            self.go_on(link, cost, set)?
        } else {
            if !is_retraced {
                self.keep_best(cost);
            }
            true
        };
        self.state.path.pop();
        if is_thorough && !is_retraced {
            let room = self.state.searched.capacity();
            self.state.searched.insert(key, cost);
            self.search.budget.reserve(24 * self.state.searched.capacity().saturating_sub(room))?;
        }
        Ok(is_thorough)
    }

    fn keep_best(&mut self, cost: Cost) {
        let State { best, path, work, chain_limit, .. } = &mut self.state;
        let more = if cost == Cost::default() {
            0
        } else {
            WORK_TO_IMPROVE * 10 / self.rules.count.max(10)
        };
        *chain_limit = (*work + more).min(*chain_limit);
        *best = Some((cost, path.clone()));
    }

    fn go_on(&mut self, last: Link, cost: Cost, set: u64) -> Result<bool, Stop> {
        let links = self.take_links(last.node)?;
        self.state.work += links.len();
        let salt = self.state.attempts as u64;
        let mut onward: Vec<_> = (links.iter().filter(|link| self.may_come_next(link.node)))
            .map(|&link| {
                let order = scramble(self.state.nodes[link.node].rank ^ set ^ salt);
                (cost + self.cost(link, last.position), order, link)
            })
            .collect();
        onward.sort_unstable_by_key(|&(cost, order, _)| (cost, order));

        self.mark(last.node, &links, true);
        let mut is_thorough = true;
        for (cost, _, link) in onward {
            let State { work, start_limit, chain_limit, .. } = self.state;
            is_thorough = work < start_limit.min(chain_limit) && self.extend(link, cost, set)?;
            if !is_thorough {
                break;
            }
        }
        self.mark(last.node, &links, false);
        self.state.nodes[last.node].links = Some(links);
        Ok(is_thorough)
    }

    fn mark(&mut self, node: usize, links: &[Link], is_on_path: bool) {
        self.state.nodes[node].is_on_path = is_on_path;
        if !self.rules.unique {
            return;
        }
        for link in links {
            let touches = &mut self.state.nodes[link.node].touches;
            *touches = if is_on_path { *touches + 1 } else { *touches - 1 };
        }
    }

    fn may_come_next(&self, node: usize) -> bool {
        let Node { word, is_on_path, touches, .. } = self.state.nodes[node];
        let steps_left = self.rules.steps - self.state.path.len();
        let can_arrive = |_| match self.search.scratch.marks.depth(word).map(|far| far as usize) {
            Some(0) => steps_left == 0,
            Some(1) if self.rules.unique => steps_left == 1,
            distance => distance.is_some_and(|distance| distance <= steps_left),
        };
        !is_on_path && touches == 0 && self.goal.is_none_or(can_arrive)
    }

    /// What a word adds, after a move that changed the letter at `before`.
    fn cost(&self, link: Link, before: Option<usize>) -> Cost {
        let State { nodes, path, .. } = &self.state;
        let Node { word, is_reused, is_inflected, ref tells, .. } = nodes[link.node];
        let tells_or_is_told =
            |&rung: &usize| tells.contains(&nodes[rung].word) || nodes[rung].tells.contains(&word);
        let is_free = ![self.rules.begin, self.rules.end].contains(&Some(word));
        Cost {
            told: path.iter().any(tells_or_is_told).into(),
            unheard: link.is_unheard.into(),
            reused: (is_free && is_reused).into(),
            same_position: (before.is_some() && before == link.position).into(),
            inflected: (is_free && is_inflected).into(),
        }
    }

    /// The allowed words one move from a node, which is on the path until they are put back.
    fn take_links(&mut self, node: usize) -> Result<Vec<Link>, Stop> {
        if let Some(links) = self.state.nodes[node].links.take() {
            return Ok(links);
        }
        let rules = self.rules;
        let word = self.state.nodes[node].word;
        let own = letters(rules.words.key(word));
        let mut links = Vec::new();
        for next in self.search.neighbours(&Origin::Listed(word))? {
            if self.may_be_rung(next) {
                self.search.budget.reserve(2 * size_of::<Link>())?;
                let other = letters(rules.words.key(next));
                let position = changed(&own, &other);
                let is_unheard = position.is_some_and(|at| (rules.sound_alike)(own[at], other[at]));
                links.push(Link { node: self.node(next)?, position, is_unheard });
            }
        }
        Ok(links)
    }

    fn may_be_rung(&self, word: Id) -> bool {
        let has_letters = self.rules.letters.contains(&letter_count(self.rules.words.key(word)));
        self.search.filter.allows(word) && has_letters || Some(word) == self.goal
    }

    fn node(&mut self, word: Id) -> Result<usize, Stop> {
        if let Some(&node) = self.state.node_of.get(&word) {
            return Ok(node);
        }
        let ChainRules { words, ranking, begin, end, told_by, .. } = self.rules;
        let mut tells = told_by(word);
        self.search.budget.spend(64 * tells.len())?;
        self.search.budget.reserve(3 * size_of::<Node>() + 8 * tells.len())?;
        tells.retain(|&told| self.may_be_rung(told) || [*begin, *end].contains(&Some(told)));
        let node = self.state.nodes.len();
        self.state.node_of.insert(word, node);
        self.state.nodes.push(Node {
            word,
            rank: ranking.of(words.key(word)),
            is_inflected: is_inflected(self.search, words, word),
            is_reused: false,
            is_on_path: false,
            tells,
            touches: 0,
            links: None,
        });
        Ok(node)
    }
}

/// The position of the one letter in which two words differ, if that is all that they differ in.
fn changed(a: &[&str], b: &[&str]) -> Option<usize> {
    let position = a.iter().zip(b).position(|(a, b)| a != b)?;
    (a[position + 1..] == b[position + 1..]).then_some(position)
}
