//! Where to go from here.

use serde::{Deserialize, Serialize};
use utoipa::{IntoParams, ToSchema};

use super::context::Context;
use super::error::Error;
use super::ladder::WhyNot;
use super::search_fields::{ListFields, SearchFields};
use super::values::{InlineWords, MoveName};
use crate::engine::questions::{self, RatedMove};
use crate::engine::words::{Tier, Vocabulary, WordList};

#[derive(Default, Deserialize, IntoParams, ToSchema)]
#[into_params(parameter_in = Query)]
#[serde(deny_unknown_fields)]
pub struct HintRequest {
    /// The word that the player stands on. Also spelled `beginWord` or `startGene`.
    #[serde(alias = "beginWord", alias = "startGene")]
    pub begin: String,
    /// The last word. It must be listed. Also spelled `endWord` or `endGene`.
    #[serde(alias = "endWord", alias = "endGene")]
    pub end: String,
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

impl HintRequest {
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

/// Every move from a word, rated.
#[derive(Serialize, ToSchema)]
pub struct Hint {
    /// The moves to the end; null if there is no ladder.
    #[schema(required)]
    pub steps: Option<usize>,
    /// The best move; null at the end, or if there is no ladder.
    #[schema(required)]
    pub next: Option<String>,
    /// `next` first, then by `steps` with dead ends last, then in word order.
    pub options: Vec<HintOption>,
    #[serde(flatten)]
    pub why_not: WhyNot,
}

/// A word one move away.
#[derive(Serialize, ToSchema)]
pub struct HintOption {
    pub word: String,
    /// The moves from it to the end; null for a dead end.
    #[schema(required)]
    pub steps: Option<u32>,
    /// `common`, `standard` or `hidden`.
    #[schema(value_type = String)]
    pub tier: Tier,
}

pub fn hint(context: Context, request: &HintRequest) -> Result<Hint, Error> {
    let (begin, end) = context.ends(&request.begin, &request.end)?;
    let search = &mut request.fields().search(context)?;
    let (begin, end) = (&*search.meant(begin)?, &*search.meant(end)?);
    let hint = questions::hint(search, begin, end)?;
    let steps = hint.steps.as_ref().ok().copied();
    let option = |RatedMove { word, steps, tier }| HintOption { word, steps, tier };
    let next = if steps > Some(0) { hint.options.first() } else { None };
    Ok(Hint {
        steps,
        next: next.map(|next| next.word.clone()),
        options: hint.options.into_iter().map(option).collect(),
        why_not: hint.steps.err().map(WhyNot::from).unwrap_or_default(),
    })
}
