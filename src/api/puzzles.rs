//! Fair puzzles from a seed.

use std::hash::{BuildHasher, RandomState};

use serde::{Deserialize, Serialize};
use utoipa::{IntoParams, ToSchema};

use super::context::{Context, moves, not_blank, within};
use super::error::Error;
use super::values::{MoveName, Steps, whole};
use crate::engine::puzzles::{self as engine, FixedEnd, PuzzleRules};
use crate::engine::search::Search;
use crate::engine::words::{WordList, letter_count};

const USUAL_LETTERS: usize = 4;
const USUAL_STEPS: u32 = 4;
const MAX_OFFSET: usize = 10_000;

#[derive(Default, Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
#[serde(deny_unknown_fields)]
pub struct PuzzlesRequest {
    /// Any text. It names one sequence of puzzles; if absent, a random one.
    pub seed: Option<String>,
    /// The letters of both ends; if absent, 4 or those of a fixed end.
    #[serde(default, deserialize_with = "whole")]
    pub letters: Option<usize>,
    /// The par, such as `5` or `4-6`; if absent, 4.
    #[param(value_type = Option<String>, pattern = "^0*[1-9][0-9]*(-[0-9]+)?$")]
    pub steps: Option<Steps>,
    /// Demands that no other ladder is as short.
    pub unique: Option<bool>,
    /// Fixes the first word. Not with `end`.
    #[serde(alias = "beginWord")]
    pub begin: Option<String>,
    /// Fixes the last word. Not with `begin`.
    #[serde(alias = "endWord")]
    pub end: Option<String>,
    /// How many puzzles; if absent, 1.
    #[serde(default, deserialize_with = "whole")]
    pub count: Option<usize>,
    /// How many puzzles of the sequence to pass over.
    #[serde(default, deserialize_with = "whole")]
    #[param(maximum = 10_000)]
    pub offset: Option<usize>,
    /// A loaded dictionary; if absent, the server's default one.
    pub dictionary: Option<String>,
    /// The moves allowed; if absent, `change`. More kinds may be added.
    pub moves: Option<Vec<MoveName>>,
    /// Drops the puzzles whose `path` has one of these, a fixed end aside.
    #[param(value_type = Option<Vec<String>>)]
    pub exclude: Option<WordList>,
}

/// A stretch of a seed's sequence.
#[derive(Serialize, ToSchema)]
pub struct Puzzles {
    pub seed: String,
    pub dictionary: String,
    pub fingerprint: String,
    /// Whether there were fewer than asked for.
    pub exhausted: bool,
    pub puzzles: Vec<Puzzle>,
}

/// Two words, and a way between them that can't be beaten.
#[derive(Serialize, ToSchema)]
pub struct Puzzle {
    pub begin: String,
    pub end: String,
    /// The par.
    pub steps: usize,
    #[schema(value_type = Vec<String>)]
    pub path: WordList,
    /// How many ladders are as short, in decimal.
    pub count: String,
}

impl From<engine::Puzzle> for Puzzle {
    fn from(engine::Puzzle { path, count }: engine::Puzzle) -> Self {
        let (begin, end) = (path.get(0).into(), path.iter().next_back().unwrap_or_default().into());
        Self { begin, end, steps: path.len() - 1, path, count: count.to_string() }
    }
}

pub fn puzzles(context: Context, request: &PuzzlesRequest) -> Result<Puzzles, Error> {
    let dictionary = context.dictionary(request.dictionary.as_deref())?;
    let moves = moves(request.moves.as_deref(), Some(dictionary))?;
    let mut search = Search::indexed(&dictionary.index, moves, context.budget);
    let begin = context.optional_word("begin", request.begin.as_deref())?.map(FixedEnd::Begin);
    let end = context.optional_word("end", request.end.as_deref())?.map(FixedEnd::End);
    if begin.is_some() && end.is_some() {
        return Err(Error::invalid("fix `begin` or `end`, not both; /ladder solves a given pair"));
    }
    let fixed_letters = begin.or(end).map(|fixed| letter_count(&search.key(fixed.typed())));
    let letters = context.letters(request.letters)?.or(fixed_letters).unwrap_or(USUAL_LETTERS);
    if let Some(fixed) = fixed_letters.filter(|&fixed| fixed != letters && !moves.change_length()) {
        let cause = format!("`letters` is {letters}, but the fixed end has {fixed}; leave it out");
        return Err(Error::Invalid(cause));
    }
    let random = || format!("{:016x}", RandomState::new().hash_one(0));
    let seed = request.seed.clone().unwrap_or_else(random);
    let rules = PuzzleRules {
        words: &dictionary.index.words,
        seed: not_blank("seed", &seed)?,
        letters,
        steps: request.steps.clone().map_or(USUAL_STEPS..=USUAL_STEPS, |steps| steps.0),
        unique: request.unique == Some(true),
        fixed: begin.or(end),
        exclude: &request.exclude.clone().unwrap_or_default(),
    };
    context.exclude(rules.exclude)?;
    let offset = within("offset", request.offset.unwrap_or(0), 0..=MAX_OFFSET)?;
    let count = context.page("count", request.count.unwrap_or(1), 1)?;
    let found = engine::puzzles(&mut search, &rules, offset, count)?;
    Ok(Puzzles {
        seed,
        dictionary: dictionary.name.clone(),
        fingerprint: dictionary.fingerprint.clone(),
        exhausted: found.len() < count,
        puzzles: found.into_iter().map(Puzzle::from).collect(),
    })
}
