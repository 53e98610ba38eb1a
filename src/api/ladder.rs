//! One shortest ladder, for one pair of words or for many.

use clap::ValueEnum;
use serde::{Deserialize, Serialize};
use utoipa::{IntoParams, ToSchema};

use super::context::Context;
use super::error::Error;
use super::search_fields::{Clues, ListFields, SearchFields};
use super::values::{InlineWords, MoveName, Object};
use crate::engine::questions::{self, NoLadder};
use crate::engine::search::Search;
use crate::engine::words::{Vocabulary, WordList};

#[derive(Default, Deserialize, IntoParams, ToSchema)]
#[into_params(parameter_in = Query)]
#[serde(deny_unknown_fields)]
pub struct LadderRequest {
    /// The first word. It need not be listed. Also spelled `beginWord` or `startGene`.
    #[serde(alias = "beginWord", alias = "startGene")]
    pub begin: String,
    /// The last word. It must be listed. Also spelled `endWord` or `endGene`.
    #[serde(alias = "endWord", alias = "endGene")]
    pub end: String,
    /// Which ladder to give; if absent, `shortest`.
    pub prefer: Option<Prefer>,
    /// Adds `clues` to the answer.
    pub clues: Option<bool>,
    /// Which words may stand between the ends; if absent, `standard`: all but the
    /// hidden ones.
    pub vocabulary: Option<Vocabulary>,
    /// More words that may not stand between the ends, within `limits.excluded_words`.
    #[schema(value_type = Option<Vec<String>>)]
    #[param(value_type = Option<Vec<String>>)]
    pub exclude: Option<WordList>,
    /// With `words` only: keep upper and lower case apart.
    pub case_sensitive: Option<bool>,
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

impl LadderRequest {
    fn fields(&self) -> SearchFields<'_> {
        SearchFields {
            list: ListFields {
                words: &self.words,
                common_words: self.common_words.as_ref(),
                dictionary: self.dictionary.as_deref(),
                moves: self.moves.as_deref(),
            },
            vocabulary: self.vocabulary,
            exclude: self.exclude.as_ref(),
            case_sensitive: self.case_sensitive == Some(true),
        }
    }
}

#[derive(Default, Deserialize, IntoParams, ToSchema)]
#[into_params(parameter_in = Query)]
#[serde(deny_unknown_fields)]
pub struct LadderBatchRequest {
    /// The ends of each ladder, within `limits.pairs`.
    #[schema(value_type = Vec<Pair>)]
    #[param(ignore, value_type = Vec<Pair>)]
    pub pairs: Vec<Object<Pair>>,
    /// Which ladder to give; if absent, `shortest`.
    pub prefer: Option<Prefer>,
    /// Which words may stand between the ends; if absent, `standard`: all but the
    /// hidden ones.
    pub vocabulary: Option<Vocabulary>,
    /// More words that may not stand between the ends, within `limits.excluded_words`.
    #[schema(value_type = Option<Vec<String>>)]
    #[param(value_type = Option<Vec<String>>)]
    pub exclude: Option<WordList>,
    /// With `words` only: keep upper and lower case apart.
    pub case_sensitive: Option<bool>,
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

impl LadderBatchRequest {
    fn fields(&self) -> SearchFields<'_> {
        SearchFields {
            list: ListFields {
                words: &self.words,
                common_words: self.common_words.as_ref(),
                dictionary: self.dictionary.as_deref(),
                moves: self.moves.as_deref(),
            },
            vocabulary: self.vocabulary,
            exclude: self.exclude.as_ref(),
            case_sensitive: self.case_sensitive == Some(true),
        }
    }
}

/// `shortest` is the ladder with the fewest steps, and `common` the one with the fewest uncommon words.
#[derive(Clone, Copy, Default, Deserialize, ToSchema, ValueEnum)]
#[serde(variant_identifier, rename_all = "lowercase")]
pub enum Prefer {
    #[default]
    Shortest,
    Common,
}

/// The ends of one ladder.
#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct Pair {
    /// The first word. It need not be listed. Also spelled `beginWord` or `startGene`.
    #[serde(alias = "beginWord", alias = "startGene")]
    pub begin: String,
    /// The last word. It must be listed. Also spelled `endWord` or `endGene`.
    #[serde(alias = "endWord", alias = "endGene")]
    pub end: String,
}

/// A ladder, or why there is none.
#[derive(Serialize, ToSchema)]
pub struct Ladder {
    /// The words in the ladder; 0 if there is none.
    pub length: usize,
    /// The moves in the ladder; null if there is none.
    #[schema(required)]
    pub steps: Option<usize>,
    #[schema(value_type = Vec<String>)]
    pub path: WordList,
    #[serde(flatten)]
    pub why_not: WhyNot,
    /// If asked for: the clue of each word of `path` that has one.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(value_type = BTreeMap<String, String>, required = false)]
    pub clues: Option<Clues>,
}

/// The answers to a batch, in the order of its pairs.
#[derive(Serialize, ToSchema)]
pub struct Batch {
    pub results: Vec<Ladder>,
}

/// What an answer adds when there is no ladder.
#[derive(Default, Serialize, ToSchema)]
pub struct WhyNot {
    /// `length_mismatch`, `end_not_in_dictionary` or `not_connected`; for detours, also
    /// `via_not_in_dictionary` or `no_such_ladder`; for chains, also `begin_not_in_dictionary`.
    /// More may be added.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(value_type = String, required = false)]
    pub reason: Option<Reason>,
    /// If a word that must be listed is not: up to five listed words that it may be a slip for.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(value_type = Vec<String>, required = false)]
    pub suggestions: Option<WordList>,
}

/// The spec gives this as a plain string, so that a generated client accepts later additions.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Reason {
    LengthMismatch,
    BeginNotInDictionary,
    EndNotInDictionary,
    NotConnected,
    ViaNotInDictionary,
    NoSuchLadder,
}

impl From<NoLadder> for WhyNot {
    fn from(why: NoLadder) -> Self {
        let (reason, suggestions) = match why {
            NoLadder::LengthMismatch { suggestions } => (Reason::LengthMismatch, suggestions),
            NoLadder::EndNotListed { suggestions } => {
                (Reason::EndNotInDictionary, Some(suggestions))
            }
            NoLadder::NotConnected => (Reason::NotConnected, None),
            NoLadder::ViaNotListed { suggestions } => {
                (Reason::ViaNotInDictionary, Some(suggestions))
            }
            NoLadder::NoSuchLadder => (Reason::NoSuchLadder, None),
        };
        Self { reason: Some(reason), suggestions }
    }
}

impl From<Result<WordList, NoLadder>> for Ladder {
    fn from(found: Result<WordList, NoLadder>) -> Self {
        let (path, why_not) = match found {
            Ok(path) => (path, WhyNot::default()),
            Err(why) => (WordList::default(), why.into()),
        };
        Self { length: path.len(), steps: path.len().checked_sub(1), path, why_not, clues: None }
    }
}

pub fn ladder(context: Context, request: &LadderRequest) -> Result<Ladder, Error> {
    let (begin, end) = context.ends(&request.begin, &request.end)?;
    let ladder = solve(&mut request.fields().search(context)?, begin, end, request.prefer)?;
    let clues = request.fields().list.clues(context, request.clues, ladder.path.iter())?;
    Ok(Ladder { clues, ..ladder })
}

pub fn ladder_batch(context: Context, request: &LadderBatchRequest) -> Result<Batch, Error> {
    let pairs = &request.pairs;
    context.pairs("pairs", pairs.iter().map(|Object(pair)| (&pair.begin, &pair.end)))?;
    let mut search = request.fields().search(context)?;
    let results = pairs
        .iter()
        .map(|Object(Pair { begin, end })| solve(&mut search, begin, end, request.prefer));
    Ok(Batch { results: results.collect::<Result<_, _>>()? })
}

fn solve(
    search: &mut Search,
    begin: &str,
    end: &str,
    prefer: Option<Prefer>,
) -> Result<Ladder, Error> {
    let (begin, end) = (&*search.meant(begin)?, &*search.meant(end)?);
    let found = match prefer.unwrap_or_default() {
        Prefer::Shortest => questions::ladder(search, begin, end)?,
        Prefer::Common => questions::friendliest(search, begin, end)?,
    };
    Ok(found.into())
}
