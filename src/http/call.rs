//! What a search handler is given, and the steps that all of them share.

use std::io;

use serde::Serialize;

use super::fields::table::{CASE_SENSITIVE, DICTIONARY, EXCLUDE, MOVES, VOCABULARY, WORDS};
use super::fields::{Field, Fields};
use super::problem::{Code, Problem};
use crate::config::Limits;
use crate::dictionary::Dictionary;
use crate::engine::{Budget, Folding, InlineList, Move, Moves, Solver, Stop};
use crate::service::{Catalog, Served};
use crate::wording::{listed, quoted};

pub struct Call<'a> {
    pub fields: &'a Fields<'a>,
    pub catalog: &'a Catalog,
    pub limits: &'a Limits,
    pub budget: &'a Budget<'a>,
}

pub enum Failure {
    Problem(Problem),
    Stop(Stop),
}

impl From<Problem> for Failure {
    fn from(problem: Problem) -> Self {
        Self::Problem(problem)
    }
}

impl From<Stop> for Failure {
    fn from(stop: Stop) -> Self {
        Self::Stop(stop)
    }
}

impl<'a> Call<'a> {
    /// A solver for the list and the rules that the search fields choose.
    pub fn solver(&self) -> Result<Solver<'a, 'a>, Failure> {
        let Self { fields, budget, .. } = *self;
        let case_sensitive = fields.flag(&CASE_SENSITIVE);
        let refuse = |why| Err(Problem::invalid(why).into());
        let mut solver = match (fields.words(&WORDS), fields.text(&DICTIONARY)) {
            (Some(_), Some(_)) => return refuse("give `words` or `dictionary`, not both"),
            (Some(words), None) => {
                let folding = Folding { case_sensitive, fold_accents: false };
                let moves = fields.moves(&MOVES).unwrap_or(Moves::CHANGE);
                Solver::inline(InlineList::new(words, folding, moves, budget)?, budget)
            }
            // Go sends an empty list as null, and that must not search English.
            (None, None) if fields.is_null(&WORDS) => {
                return refuse("`words` is null; send [] for an empty list, or leave it out");
            }
            (None, _) if case_sensitive => {
                return refuse("`case_sensitive` needs `words`; a dictionary has its own setting");
            }
            (None, _) => return self.solver_for(&self.served(&DICTIONARY)?.dictionary),
        };
        self.restrict(&mut solver)?;
        Ok(solver)
    }

    pub fn solver_for(&self, dictionary: &'a Dictionary) -> Result<Solver<'a, 'a>, Failure> {
        let mut solver =
            Solver::indexed(&dictionary.index, self.moves_in(dictionary)?, self.budget);
        self.restrict(&mut solver)?;
        Ok(solver)
    }

    fn restrict(&self, solver: &mut Solver) -> Result<(), Stop> {
        let vocabulary = self.fields.vocabulary(&VOCABULARY).unwrap_or_default();
        solver.restrict(vocabulary, self.fields.words(&EXCLUDE).unwrap_or_default())
    }

    /// The dictionary that `field` names, or else the default one.
    pub fn served(&self, field: &Field) -> Result<&'a Served, Problem> {
        let loaded = || listed(self.catalog.names());
        let Some(name) = self.fields.text(field).or(self.catalog.default.as_deref()) else {
            return Err(Problem::invalid(format!(
                "`dictionary` is missing, and there is no default one; loaded: {}",
                loaded()
            )));
        };
        self.catalog.get(name).ok_or_else(|| {
            let name = quoted(name);
            Code::UnknownDictionary
                .because(format!("no dictionary is named {name}; loaded: {}", loaded()))
        })
    }

    pub fn moves_in(&self, dictionary: &Dictionary) -> Result<Moves, Problem> {
        let moves = self.fields.moves(&MOVES).unwrap_or(Moves::CHANGE);
        let indexed = dictionary.index.moves();
        match moves.iter().find(|&kind| !indexed.has(kind)) {
            None => Ok(moves),
            Some(kind) => Err(Problem::invalid(format!(
                "{} doesn't index the move {}; `moves` may have {}",
                dictionary.name,
                kind.name(),
                listed(indexed.iter().map(Move::name))
            ))),
        }
    }

    /// Writes an answer that holds this many `words`.
    pub fn json(&self, words: usize, answer: &impl Serialize) -> Result<Vec<u8>, Failure> {
        let mut out = self.output();
        out.add(words, answer)?;
        Ok(out.bytes)
    }

    pub fn output(&self) -> Output<'a> {
        Output {
            bytes: Vec::with_capacity(256),
            most_bytes: self.limits.most_answer_bytes(),
            words_left: self.limits.answer_words,
            budget: self.budget,
        }
    }
}

/// An answer's JSON, which can't grow past the limits.
pub struct Output<'a> {
    pub bytes: Vec<u8>,
    most_bytes: usize,
    words_left: usize,
    budget: &'a Budget<'a>,
}

impl Output<'_> {
    pub fn add(&mut self, words: usize, value: &impl Serialize) -> Result<(), Stop> {
        self.words_left = self.words_left.checked_sub(words).ok_or(Stop::AnswerTooLong)?;
        let before = self.bytes.len();
        serde_json::to_writer(&mut *self, value).map_err(|_| Stop::AnswerTooLong)?;
        self.budget.spend(self.bytes.len() - before)
    }
}

impl io::Write for Output<'_> {
    #[inline]
    fn write(&mut self, more: &[u8]) -> io::Result<usize> {
        self.write_all(more).map(|()| more.len())
    }

    #[inline]
    fn write_all(&mut self, more: &[u8]) -> io::Result<()> {
        if self.bytes.len() + more.len() > self.most_bytes {
            return Err(io::ErrorKind::StorageFull.into());
        }
        self.bytes.extend_from_slice(more);
        Ok(())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}
