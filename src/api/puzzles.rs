//! Fair puzzles from a seed.

use serde::{Deserialize, Serialize};
use utoipa::{IntoParams, ToSchema};

use super::context::{Context, within};
use super::error::Error;
use super::ladder::WhyNot;
use super::puzzle_fields::{PuzzleFields, seed_or_random};
use super::search_fields::{Clues, Drawn, ListFields};
use super::values::{InlineWords, MoveName, Span, whole};
use crate::engine::puzzles::{self as engine, Level};
use crate::engine::words::WordList;

const MAX_OFFSET: usize = 10_000;

#[derive(Default, Deserialize, IntoParams, ToSchema)]
#[into_params(parameter_in = Query)]
#[serde(deny_unknown_fields)]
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
    /// The letters of the free ends, within `limits.word_letters`; if absent, 4, or
    /// those of a fixed end, or any number with `ends`.
    #[schema(minimum = 1)]
    #[param(minimum = 1)]
    #[serde(default, deserialize_with = "whole")]
    pub letters: Option<usize>,
    /// The par, such as `5` or `4-6`; if absent, `3-12` with a level or `ends`, and
    /// otherwise 4.
    #[schema(schema_with = Span::steps_in_body)]
    #[param(schema_with = Span::in_query)]
    pub steps: Option<Span>,
    /// Demands that no other ladder is as short.
    pub unique: Option<bool>,
    /// Fixes the first word. Not with `end`.
    #[serde(alias = "beginWord", alias = "startGene")]
    pub begin: Option<String>,
    /// Fixes the last word. Not with `begin`.
    #[serde(alias = "endWord", alias = "endGene")]
    pub end: Option<String>,
    /// A theme: the free ends come from this list, within `limits.inline_words`. They
    /// need not be common.
    #[schema(value_type = Option<Vec<String>>)]
    #[param(value_type = Option<Vec<String>>)]
    pub ends: Option<WordList>,
    /// No puzzle's `path` has one of these, a fixed end aside. It keeps within
    /// `limits.excluded_words`.
    #[schema(value_type = Option<Vec<String>>)]
    #[param(value_type = Option<Vec<String>>)]
    pub exclude: Option<WordList>,
    /// Adds `clues` to the answer.
    pub clues: Option<bool>,
    /// A list to search in place of a dictionary, within `limits.inline_words`. Blanks and
    /// repeats are ignored. Also spelled `wordList` or `bank`.
    #[serde(default, alias = "wordList", alias = "bank")]
    #[schema(value_type = Vec<String>)]
    #[param(ignore, value_type = Vec<String>)]
    pub words: InlineWords,
    /// The common words for this request, in place of the list's own, within
    /// `limits.inline_words`. It adds no words.
    #[schema(value_type = Option<Vec<String>>)]
    #[param(ignore, value_type = Vec<String>)]
    pub common_words: Option<WordList>,
    /// A loaded dictionary; if absent, the server's default one.
    pub dictionary: Option<String>,
    /// The moves allowed; if absent, `change`. More kinds may be added.
    #[schema(min_items = 1, max_items = 100)]
    #[param(min_items = 1, max_items = 100)]
    pub moves: Option<Vec<MoveName>>,
}

impl PuzzlesRequest {
    fn fields(&self) -> PuzzleFields<'_> {
        PuzzleFields {
            list: ListFields {
                words: &self.words,
                common_words: self.common_words.as_ref(),
                dictionary: self.dictionary.as_deref(),
                moves: self.moves.as_deref(),
            },
            letters: self.letters,
            has_own_ends: self.ends.is_some(),
            steps: self.steps.as_ref(),
            unique: self.unique == Some(true),
            begin: self.begin.as_deref(),
            end: self.end.as_deref(),
            ends: self.ends.as_ref(),
            exclude: self.exclude.as_ref(),
        }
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
        let steps = path.len() - 1;
        let level = Level::of(effort);
        Self { begin, end, steps, path, count: count.to_string(), effort, level }
    }
}

pub fn puzzles(context: Context, request: &PuzzlesRequest) -> Result<Puzzles, Error> {
    let offset = within("offset", request.offset.unwrap_or(0), 0..=MAX_OFFSET)?;
    let count = context.page("count", request.count.unwrap_or(1), 1)?;
    let seed = seed_or_random(request.seed.as_ref());
    let level = request.level;
    let Drawn { outcome: ((found, has_dropped), why_not), dictionary, fingerprint } =
        request.fields().draw(context, &seed, level.is_some(), |search, rules, _| {
            Ok(engine::puzzles(search, rules, level, offset, count)?)
        })?;
    let exhausted = found.len() < count;
    let words = found.iter().flat_map(|puzzle| puzzle.path.iter());
    let clues = request.fields().list.clues(context, request.clues, words)?;
    let puzzles = found.into_iter().map(Puzzle::from).collect();
    Ok(Puzzles { seed, dictionary, fingerprint, exhausted, puzzles, why_not, clues, has_dropped })
}
