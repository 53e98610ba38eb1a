//! Judges a player's ladder by the rules, not against a stored answer.
//!
//! A word typed without its accents may be several listed words, as `sena` may be `seña`. So this
//! looks for the *reading* of the whole path that is complete, or else legal for longest.

use std::collections::HashSet;

use serde::Serialize;

use super::ladder::shortest;
use crate::engine::budget::Stop;
use crate::engine::search::Search;
use crate::engine::words::{Id, WordList, id, letters};

/// What is wrong with a word of a ladder, in the order that it is looked for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Fault {
    WrongStart,
    NotInDictionary,
    NotAllowed,
    NotOneMove,
    RepeatedWord,
}

/// What a player's ladder is held to, beside the search's own rules.
pub struct PlayRules<'a> {
    pub begin: &'a str,
    /// With none, the path ends where it does.
    pub end: Option<&'a str>,
    /// Whether a player may use words of a tier that par does not.
    pub any_tier: bool,
    pub allow_repeats: bool,
}

pub struct Verdict {
    /// The position of the first bad word, and what is wrong with it.
    pub fault: Option<(usize, Fault)>,
    pub complete: bool,
    pub par: Option<usize>,
    /// The words as they were read.
    pub path: WordList,
}

/// `typed` must not be empty.
pub fn check(search: &mut Search, typed: &WordList, rules: &PlayRules) -> Result<Verdict, Stop> {
    search.budget.reserve(160 * typed.len())?;
    let first = search.meant(typed.get(0))?;
    let mut readings = vec![search.find(&first)?.into_iter().collect()];
    for word in typed.iter().skip(1) {
        readings.push(search.readings(word)?);
    }
    let ends = match rules.end {
        Some(end) => search.find(end)?.into_iter().collect(),
        None => readings[readings.len() - 1].clone(),
    };
    let first_key = search.key(&first);
    let judge = Judge { search, rules, first_key: &first_key, readings: &readings, ends: &ends };
    let (legal, fault) = if first_key == search.key(rules.begin) {
        let legal = judge.best_reading()?;
        let fault = judge.fault_after(&legal);
        (legal, fault)
    } else {
        (Vec::new(), Some((0, Fault::WrongStart)))
    };
    let last = legal.last().or(readings[0].first());
    let complete = fault.is_none() && last.is_some_and(|last| ends.contains(last));

    let mut path = WordList::default();
    for (position, word) in typed.iter().enumerate() {
        let chosen = position.checked_sub(1).and_then(|step| legal.get(step));
        let spelling = match chosen.or(readings[position].first()) {
            Some(&read) if search.graph.key(read) != search.key(word) => {
                search.graph.spelling(read)
            }
            _ => search.graph.echo(word),
        };
        search.budget.add_to_answer(1, spelling.len())?;
        path.push(&spelling);
    }
    let end = rules.end.unwrap_or(path.get(id(path.len() - 1)));
    let par = shortest(search, rules.begin, end)?.ok().map(|ladders| ladders.steps);
    Ok(Verdict { fault, complete, par, path })
}

struct Judge<'j> {
    search: &'j Search<'j>,
    rules: &'j PlayRules<'j>,
    first_key: &'j str,
    /// The listed words that each typed one may be, the likeliest first.
    readings: &'j [Vec<Id>],
    /// The words on which the path is complete.
    ends: &'j [Id],
}

/// The words after the first that a reading has so far.
#[derive(Default)]
struct Played {
    words: Vec<Id>,
    /// The same words, if none may come twice.
    used: HashSet<Id>,
}

impl Judge<'_> {
    /// The legal words after the first, by a depth-first search that tries the likeliest first.
    fn best_reading(&self) -> Result<Vec<Id>, Stop> {
        let steps = self.readings.len() - 1;
        let mut played = Played::default();
        let mut best = Vec::new();
        // For the position after each word so far, its readings that are still to try.
        let mut untried = vec![self.readings_at(1)];
        // Where words may repeat, what can follow a word doesn't depend on the way there.
        let mut tried = HashSet::new();
        while let Some(choices) = untried.last_mut() {
            let position = played.words.len() + 1;
            if let Some(&word) = choices.next() {
                self.search.budget.spend(64 + self.search.graph.key(word).len())?;
                let is_legal = self.fault(&played, word).is_none();
                if is_legal && (!self.rules.allow_repeats || tried.insert((position, word))) {
                    played.push(word);
                    untried.push(self.readings_at(position + 1));
                }
                continue;
            }
            let ends_there = played.words.last().is_some_and(|last| self.ends.contains(last));
            if played.words.len() == steps && ends_there {
                return Ok(played.words);
            }
            if played.words.len() > best.len() {
                self.search.budget.spend(played.words.len())?;
                best.clone_from(&played.words);
            }
            untried.pop();
            played.pop();
        }
        Ok(best)
    }

    fn readings_at(&self, position: usize) -> std::slice::Iter<'_, Id> {
        self.readings.get(position).map(Vec::as_slice).unwrap_or_default().iter()
    }

    /// What is wrong with the word that follows the `legal` ones, if any does.
    fn fault_after(&self, legal: &[Id]) -> Option<(usize, Fault)> {
        let position = legal.len() + 1;
        let Some(&word) = self.readings.get(position)?.first() else {
            return Some((position, Fault::NotInDictionary));
        };
        let played = Played { words: legal.into(), used: legal.iter().copied().collect() };
        Some((position, self.fault(&played, word)?))
    }

    fn fault(&self, played: &Played, word: Id) -> Option<Fault> {
        let Search { graph, filter, .. } = self.search;
        let key = graph.key(word);
        let previous = played.words.last().map_or(self.first_key, |&last| graph.key(last));
        let is_first = key == self.first_key;
        let is_allowed = is_first
            || self.ends.contains(&word)
            || filter.allows(word)
            || self.rules.any_tier && !filter.excludes(word);
        if !is_allowed {
            Some(Fault::NotAllowed)
        } else if !graph.moves().join(&letters(previous), &letters(key)) {
            Some(Fault::NotOneMove)
        } else if !self.rules.allow_repeats && (is_first || played.used.contains(&word)) {
            Some(Fault::RepeatedWord)
        } else {
            None
        }
    }
}

impl Played {
    fn push(&mut self, word: Id) {
        self.words.push(word);
        self.used.insert(word);
    }

    fn pop(&mut self) {
        if let Some(word) = self.words.pop() {
            self.used.remove(&word);
        }
    }
}
