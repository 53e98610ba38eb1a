//! What the settled days show, and so what must not be shown again too soon.

use std::collections::{HashMap, HashSet};
use std::hash::Hash;

use crate::engine::words::Id;

/// The days on which each thing is shown.
type Uses<T> = HashMap<T, Vec<isize>>;

pub struct Ledger {
    rest_days: usize,
    /// It is on every day, so neither it nor a move to it can rest.
    fixed: Option<Id>,
    pairs: HashSet<(Id, Id)>,
    ends: Uses<Id>,
    /// Two words in a row, and three.
    moves: Uses<[Id; 2]>,
    stretches: Uses<[Id; 3]>,
}

impl Ledger {
    pub fn new(rest_days: usize, fixed: Option<Id>) -> Self {
        Self {
            rest_days,
            fixed,
            pairs: HashSet::new(),
            ends: Uses::new(),
            moves: Uses::new(),
            stretches: Uses::new(),
        }
    }

    /// Records a day's ladder: its first word if that is listed, and the others.
    pub fn record(&mut self, day: isize, begin: Option<Id>, rest: &[Id]) {
        let path = [begin.as_slice(), rest].concat();
        let Some(&end) = path.last() else { return };
        self.record_pair(begin, end);
        for word in begin.into_iter().chain([end]).filter(|&word| Some(word) != self.fixed) {
            self.ends.entry(word).or_default().push(day);
        }
        for step in runs(&path, self.fixed) {
            self.moves.entry(step).or_default().push(day);
        }
        for stretch in runs(&path, self.fixed) {
            self.stretches.entry(stretch).or_default().push(day);
        }
    }

    /// Records a day that is too far away to bear on a rest.
    pub fn record_pair(&mut self, one: Option<Id>, other: Id) {
        self.pairs.insert(either_way(one, other));
    }

    pub fn has_pair(&self, one: Option<Id>, other: Id) -> bool {
        self.pairs.contains(&either_way(one, other))
    }

    /// By how many days an end on `day` would fall short of its rest.
    pub fn shortfall(&self, end: Id, day: usize) -> usize {
        self.shortfall_of(&self.ends, &end, day)
    }

    pub fn has_tired_move(&self, path: &[Id], day: usize) -> bool {
        runs(path, self.fixed).any(|step| self.shortfall_of(&self.moves, &step, day) > 0)
    }

    pub fn has_tired_stretch(&self, path: &[Id], day: usize) -> bool {
        runs(path, self.fixed).any(|stretch| self.shortfall_of(&self.stretches, &stretch, day) > 0)
    }

    /// What is on `day` itself doesn't count, since that is being replaced.
    fn shortfall_of<T: Eq + Hash>(&self, uses: &Uses<T>, thing: &T, day: usize) -> usize {
        let distances =
            uses.get(thing).into_iter().flatten().map(|other| other.abs_diff(day.cast_signed()));
        let nearest = distances.filter(|&distance| distance > 0).min();
        nearest.map_or(0, |nearest| (self.rest_days + 1).saturating_sub(nearest))
    }
}

/// A word that is not listed has [`Id::MAX`].
fn either_way(one: Option<Id>, other: Id) -> (Id, Id) {
    let one = one.unwrap_or(Id::MAX);
    (one.min(other), one.max(other))
}

/// Each `N` words in a row, the same in either direction, but for those with the fixed end.
fn runs<const N: usize>(path: &[Id], fixed: Option<Id>) -> impl Iterator<Item = [Id; N]> {
    let free = path.windows(N).filter(move |run| fixed.is_none_or(|end| !run.contains(&end)));
    free.map(|run| {
        let mut run: [Id; N] = std::array::from_fn(|position| run[position]);
        if run[0] > run[N - 1] {
            run.reverse();
        }
        run
    })
}
