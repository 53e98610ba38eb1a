//! Fair puzzles from a seed.

use serde::Serialize;
use utoipa::ToSchema;

use super::context::{Context, within};
use super::error::Error;
use super::ladder::WhyNot;
use super::puzzle_fields::{puzzle_request, seed_or_random};
use super::search_fields::{Clues, Drawn};
use super::values::whole;
use crate::engine::puzzles::{self as engine, Level};
use crate::engine::words::WordList;

const MAX_OFFSET: usize = 10_000;

puzzle_request! {
    pub struct PuzzlesRequest {
        /// Any text. It names one sequence of puzzles; if absent, a random one.
        pub seed: Option<String>,
        /// Only puzzles of this level.
        pub level: Option<Level>,
        /// How many puzzles, within `limits.page_size`; if absent, 1.
        #[schema(minimum = 1)]
        #[param(minimum = 1)]
        #[serde(default, deserialize_with = "whole")]
        pub count: Option<usize>,
        /// How many puzzles of the sequence to pass over.
        #[serde(default, deserialize_with = "whole")]
        #[schema(maximum = 10_000)]
        #[param(maximum = 10_000)]
        pub offset: Option<usize>,
    }
}

/// A stretch of a seed's sequence.
#[derive(Serialize, ToSchema)]
pub struct Puzzles {
    pub seed: String,
    /// Null with `words`.
    #[schema(required)]
    pub dictionary: Option<String>,
    pub fingerprint: String,
    /// Whether there were fewer than asked for.
    pub exhausted: bool,
    pub puzzles: Vec<Puzzle>,
    #[serde(flatten)]
    pub why_not: WhyNot,
    /// If asked for: the clue of each word of the paths that has one.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(value_type = BTreeMap<String, String>, required = false)]
    pub clues: Option<Clues>,
    /// Whether `exclude` dropped a puzzle, for the advice of the command line.
    #[serde(skip)]
    pub has_dropped: bool,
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
    /// About how many words a player tries.
    pub effort: usize,
    /// `easy`, `medium` or `hard`.
    #[schema(value_type = String)]
    pub level: Level,
}

impl From<engine::Puzzle> for Puzzle {
    fn from(engine::Puzzle { path, count, effort }: engine::Puzzle) -> Self {
        let (begin, end) = (path.get(0).into(), path.iter().next_back().unwrap_or_default().into());
        let (steps, level) = (path.len() - 1, Level::of(effort));
        Self { begin, end, steps, path, count: count.to_string(), effort, level }
    }
}

pub fn puzzles(context: Context, request: &PuzzlesRequest) -> Result<Puzzles, Error> {
    let offset = within("offset", request.offset.unwrap_or(0), 0..=MAX_OFFSET)?;
    let count = context.page("count", request.count.unwrap_or(1), 1)?;
    let (seed, level) = (seed_or_random(request.seed.as_ref()), request.level);
    let Drawn { outcome: ((found, has_dropped), why_not), dictionary, fingerprint } =
        request.puzzle_fields().draw(context, &seed, level.is_some(), |search, rules| {
            Ok(engine::puzzles(search, rules, level, offset, count)?)
        })?;
    let exhausted = found.len() < count;
    let words = found.iter().flat_map(|puzzle| puzzle.path.iter());
    let clues = request.list_fields().clues(context, request.clues, words)?;
    let puzzles = found.into_iter().map(Puzzle::from).collect();
    Ok(Puzzles { seed, dictionary, fingerprint, exhausted, puzzles, why_not, clues, has_dropped })
}
