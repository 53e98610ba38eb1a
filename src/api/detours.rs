//! Ladders through a chosen word, or of a chosen length.

use serde::{Deserialize, Serialize};
use utoipa::{IntoParams, ToSchema};

use super::context::{Context, within};
use super::error::Error;
use super::ladder::WhyNot;
use super::search_fields::{ListFields, SearchFields};
use super::values::{BigNumber, InlineWords, MoveName, whole};
use crate::engine::questions::{self, DetourRules};
use crate::engine::words::{Vocabulary, WordList};

const MAX_STEPS: usize = 100;

/// Give `via`, `steps` or both.
#[derive(Default, Deserialize, IntoParams, ToSchema)]
#[into_params(parameter_in = Query)]
#[serde(deny_unknown_fields)]
pub struct DetoursRequest {
    /// The first word. It need not be listed. Also spelled `beginWord` or `startGene`.
    #[serde(alias = "beginWord", alias = "startGene")]
    pub begin: String,
    /// The last word. It must be listed. Also spelled `endWord` or `endGene`.
    #[serde(alias = "endWord", alias = "endGene")]
    pub end: String,
    /// A listed word to pass through. `exclude` and `vocabulary` don't bar it.
    pub via: Option<String>,
    /// The moves in each ladder; if absent, as few as pass through `via`.
    #[serde(default, deserialize_with = "whole")]
    #[schema(minimum = 1, maximum = 100)]
    #[param(minimum = 1, maximum = 100)]
    pub steps: Option<usize>,
    /// How many ladders to list, within `limits.page_size`; if absent, 100.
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

impl DetoursRequest {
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

/// A page of ladders, in word order.
#[derive(Default, Serialize, ToSchema)]
pub struct Detours {
    /// The words in each ladder; 0 if there is none.
    pub length: usize,
    /// The moves in each ladder; null if there is none.
    #[schema(required)]
    pub steps: Option<usize>,
    #[schema(value_type = Vec<Vec<String>>)]
    pub paths: Vec<WordList>,
    /// The `offset` of the next page, in decimal; null if none remain.
    #[schema(required)]
    pub next_offset: Option<String>,
    #[serde(flatten)]
    pub why_not: WhyNot,
}

pub fn detours(context: Context, request: &DetoursRequest) -> Result<Detours, Error> {
    let (begin, end) = context.ends(&request.begin, &request.end)?;
    let BigNumber(offset) = request.offset.clone().unwrap_or_default();
    let rules = DetourRules {
        via: context.optional_word("via", request.via.as_deref())?,
        steps: request.steps.map(|steps| within("steps", steps, 1..=MAX_STEPS)).transpose()?,
        offset: usize::try_from(offset).unwrap_or(usize::MAX).min(usize::MAX / 2),
        limit: context.limit(request.limit)?.min(usize::MAX / 2),
    };
    if rules.via.is_none() && rules.steps.is_none() {
        return Err(Error::invalid(
            "give `via`, `steps` or both; /ladders lists the shortest ladders",
        ));
    }
    let search = &mut request.fields().search(context)?;
    let (begin, end) = (&*search.meant(begin)?, &*search.meant(end)?);
    let via = search.meant_if_given(rules.via)?;
    let rules = DetourRules { via: via.as_deref(), ..rules };
    Ok(match questions::detours(search, (begin, end), &rules)? {
        Err(why) => Detours { why_not: why.into(), ..Detours::default() },
        Ok(page) => Detours {
            length: page.steps + 1,
            steps: Some(page.steps),
            next_offset: page.has_more.then(|| (rules.offset + page.paths.len()).to_string()),
            paths: page.paths,
            why_not: WhyNot::default(),
        },
    })
}
