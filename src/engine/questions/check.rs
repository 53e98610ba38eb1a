//! Judges a player's ladder by the rules, not against a stored answer.

use std::collections::HashSet;

use serde::Serialize;

use super::ladder::shortest;
use crate::engine::budget::Stop;
use crate::engine::search::Search;
use crate::engine::words::{WordList, letters};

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
    pub end: &'a str,
    /// Whether a player may use words of a tier that par does not.
    pub any_tier: bool,
    pub allow_repeats: bool,
}

pub struct Verdict {
    /// The position of the first bad word, and what is wrong with it.
    pub fault: Option<(usize, Fault)>,
    pub complete: bool,
    pub par: Option<usize>,
}

/// `path` must not be empty.
pub fn check(search: &mut Search, path: &WordList, rules: &PlayRules) -> Result<Verdict, Stop> {
    let begin = rules.begin;
    let par = shortest(search, begin, rules.end)?.ok().map(|ladders| ladders.steps);
    let ends = [search.key(begin), search.key(rules.end)];
    if search.key(path.get(0)) != ends[0] {
        return Ok(Verdict { fault: Some((0, Fault::WrongStart)), complete: false, par });
    }
    let mut used: HashSet<_> = search.find(begin)?.into_iter().collect();
    let mut previous = ends[0].clone();
    for (position, typed) in path.iter().enumerate().skip(1) {
        let key = search.key(typed);
        let filter = &search.filter;
        let is_allowed = |word| {
            ends.contains(&key) || filter.allows(word) || rules.any_tier && !filter.excludes(word)
        };
        let fault = match search.graph.find(&key, search.budget)? {
            None => Fault::NotInDictionary,
            Some(word) if !is_allowed(word) => Fault::NotAllowed,
            _ if !search.graph.moves().join(&letters(&previous), &letters(&key)) => {
                Fault::NotOneMove
            }
            Some(word) if !rules.allow_repeats && !used.insert(word) => Fault::RepeatedWord,
            Some(_) => {
                previous = key;
                continue;
            }
        };
        return Ok(Verdict { fault: Some((position, fault)), complete: false, par });
    }
    Ok(Verdict { fault: None, complete: previous == ends[1], par })
}
