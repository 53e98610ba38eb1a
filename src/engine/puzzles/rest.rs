//! What a calendar has shown, and must not show again too soon.

use std::collections::HashMap;
use std::hash::Hash;

use super::rules::PuzzleRules;
use crate::engine::words::{Folding, Id};

/// The days on which each thing is shown.
pub struct Uses<T> {
    days: HashMap<T, Vec<usize>>,
    rest_days: usize,
}

impl<T: Eq + Hash> Uses<T> {
    pub fn new(rest_days: usize) -> Self {
        Self { days: HashMap::new(), rest_days }
    }

    pub fn record(&mut self, things: impl Iterator<Item = T>, day: usize) {
        for thing in things {
            self.days.entry(thing).or_default().push(day);
        }
    }

    /// What is on `day` itself doesn't count, since that is being replaced.
    pub fn is_rested(&self, thing: &T, day: usize) -> bool {
        let is_far = |other: &usize| *other == day || other.abs_diff(day) > self.rest_days;
        self.days.get(thing).is_none_or(|days| days.iter().rev().all(is_far))
    }
}

/// Each three words in a row, the same in either direction, but for those with a fixed end.
pub fn stretches(path: &[Id], fixed: Option<Id>) -> impl Iterator<Item = [Id; 3]> {
    let free = path.windows(3).filter(move |three| fixed.is_none_or(|end| !three.contains(&end)));
    free.map(|three| [three[0].min(three[2]), three[1], three[0].max(three[2])])
}

/// Whether a move only adds, removes or changes an accent. `begin` is the key of a first word
/// that is not listed, and so is not in `path`.
pub fn has_accent_move(rules: &PuzzleRules, begin: Option<&str>, path: &[Id]) -> bool {
    let folding = Folding { fold_accents: true, case_sensitive: true, ..Folding::default() };
    let keys = begin.into_iter().chain(path.iter().map(|&word| rules.words.key(word)));
    let bare: Vec<_> = keys.map(|key| folding.key(key)).collect();
    bare.windows(2).any(|step| step[0] == step[1])
}
