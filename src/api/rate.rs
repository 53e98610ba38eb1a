//! The fairness and difficulty of a pair that a setter chose.

use serde::{Deserialize, Serialize};
use utoipa::{IntoParams, ToSchema};

use super::context::Context;
use super::error::Error;
use super::ladder::WhyNot;
use super::search_fields::ListFields;
use super::values::{InlineWords, MoveName};
use crate::engine::puzzles::{self as engine, Level};
use crate::engine::words::WordList;

#[derive(Default, Deserialize, IntoParams, ToSchema)]
#[into_params(parameter_in = Query)]
#[serde(deny_unknown_fields)]
pub struct RateRequest {
    /// The first word. It need not be listed. Also spelled `beginWord` or `startGene`.
    #[serde(alias = "beginWord", alias = "startGene")]
    pub begin: String,
    /// The last word. It must be listed. Also spelled `endWord` or `endGene`.
    #[serde(alias = "endWord", alias = "endGene")]
    pub end: String,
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

impl RateRequest {
    fn list_fields(&self) -> ListFields<'_> {
        ListFields {
            words: &self.words,
            common_words: self.common_words.as_ref(),
            dictionary: self.dictionary.as_deref(),
            moves: self.moves.as_deref(),
        }
    }
}

/// How a pair would do as a puzzle.
#[derive(Default, Serialize, ToSchema)]
pub struct Rating {
    /// The `steps` of `/ladder`; null if there is no ladder.
    #[schema(required)]
    pub steps: Option<usize>,
    /// How many ladders are as short, in decimal.
    pub count: String,
    #[schema(value_type = Vec<String>)]
    pub path: WordList,
    /// The steps through common words alone; null if they make no ladder.
    #[schema(required)]
    pub common_steps: Option<usize>,
    /// The ladder through common words alone, or none.
    #[schema(value_type = Vec<String>)]
    pub common_path: WordList,
    /// Whether common words make a ladder, and no ladder over all the words is shorter.
    pub fair: bool,
    /// About how many words a player tries; null if `common_steps` is.
    #[schema(required)]
    pub effort: Option<usize>,
    /// `easy`, `medium` or `hard`; null if `common_steps` is.
    #[schema(required, value_type = Option<String>)]
    pub level: Option<Level>,
    #[serde(flatten)]
    pub why_not: WhyNot,
}

pub fn rate(context: Context, request: &RateRequest) -> Result<Rating, Error> {
    let (begin, end) = context.ends(&request.begin, &request.end)?;
    let search = &mut request.list_fields().search(context, false)?;
    let (begin, end) = (&*search.meant(begin)?, &*search.meant(end)?);
    Ok(match engine::rate(search, begin, end)? {
        Err(why) => Rating { count: "0".into(), why_not: why.into(), ..Rating::default() },
        Ok(rating) => Rating {
            steps: Some(rating.path.len() - 1),
            count: rating.count.to_string(),
            path: rating.path,
            common_steps: rating.common_path.as_ref().map(|path| path.len() - 1),
            common_path: rating.common_path.unwrap_or_default(),
            fair: rating.fair,
            effort: rating.effort,
            level: rating.effort.map(Level::of),
            why_not: WhyNot::default(),
        },
    })
}
