//! Every shortest ladder, a page at a time.

use serde::{Deserialize, Serialize};
use utoipa::{IntoParams, ToSchema};

use super::context::Context;
use super::error::Error;
use super::ladder::WhyNot;
use super::search_fields::{ListFields, SearchFields};
use super::values::{BigNumber, InlineWords, MoveName, whole};
use crate::engine::questions;
use crate::engine::words::{Vocabulary, WordList};

#[derive(Default, Deserialize, IntoParams, ToSchema)]
#[into_params(parameter_in = Query)]
#[serde(deny_unknown_fields)]
pub struct LaddersRequest {
    /// The first word. It need not be listed. Also spelled `beginWord` or `startGene`.
    #[serde(alias = "beginWord", alias = "startGene")]
    pub begin: String,
    /// The last word. It must be listed. Also spelled `endWord` or `endGene`.
    #[serde(alias = "endWord", alias = "endGene")]
    pub end: String,
    /// How many ladders to list, within `limits.page_size`; if absent, 100. 0 only counts them.
    #[serde(default, deserialize_with = "whole")]
    pub limit: Option<usize>,
    /// How many ladders to pass over, such as a page's `next_offset`.
    #[schema(schema_with = BigNumber::in_body)]
    #[param(schema_with = BigNumber::in_query)]
    pub offset: Option<BigNumber>,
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

impl LaddersRequest {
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

/// A page of the shortest ladders.
#[derive(Default, Serialize, ToSchema)]
pub struct Ladders {
    /// The words in each ladder; 0 if there is none.
    pub length: usize,
    /// The moves in each ladder; null if there is none.
    #[schema(required)]
    pub steps: Option<usize>,
    /// How many there are, in decimal: it can be far past 2^64.
    pub count: String,
    #[schema(value_type = Vec<Vec<String>>)]
    pub paths: Vec<WordList>,
    /// The `offset` of the next page, in decimal; null if none remain.
    #[schema(required)]
    pub next_offset: Option<String>,
    #[serde(flatten)]
    pub why_not: WhyNot,
}

pub fn ladders(context: Context, request: &LaddersRequest) -> Result<Ladders, Error> {
    let (begin, end) = context.ends(&request.begin, &request.end)?;
    let limit = context.limit(request.limit)?;
    let BigNumber(offset) = request.offset.clone().unwrap_or_default();
    let search = &mut request.fields().search(context)?;
    let (begin, end) = (&*search.meant(begin)?, &*search.meant(end)?);
    Ok(match questions::ladders(search, (begin, end), &offset, limit)? {
        Err(why) => Ladders { count: "0".into(), why_not: why.into(), ..Ladders::default() },
        Ok(page) => {
            let next = offset + page.paths.len();
            Ladders {
                length: page.steps + 1,
                steps: Some(page.steps),
                count: page.count.to_string(),
                paths: page.paths,
                next_offset: (next < page.count).then(|| next.to_string()),
                why_not: WhyNot::default(),
            }
        }
    })
}
