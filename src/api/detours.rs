//! Ladders through a chosen word, or of a chosen length.

use serde::Serialize;
use utoipa::ToSchema;

use super::context::{Context, within};
use super::error::Error;
use super::ladder::WhyNot;
use super::search_fields::search_request;
use super::values::{BigNumber, whole};
use crate::engine::questions::{self, DetourRules};
use crate::engine::words::WordList;

const MAX_STEPS: usize = 100;
const MAX_OFFSET: usize = 10_000;

search_request! {
    /// Give `via`, `steps` or both.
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
        /// How many ladders to pass over, such as a page's `next_offset`; at most 10,000.
        #[schema(schema_with = BigNumber::in_body)]
        #[param(schema_with = BigNumber::in_query)]
        pub offset: Option<BigNumber>,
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
    let offset = request.offset.as_ref().map_or(Some(0), |offset| usize::try_from(&offset.0).ok());
    let rules = DetourRules {
        via: context.optional_word("via", request.via.as_deref())?,
        steps: request.steps.map(|steps| within("steps", steps, 1..=MAX_STEPS)).transpose()?,
        offset: offset.filter(|&offset| offset <= MAX_OFFSET).ok_or_else(|| {
            Error::in_field("offset", format!("`offset` must be from 0 to {MAX_OFFSET}"))
        })?,
        limit: context.limit(request.limit)?.min(usize::MAX / 2),
    };
    if rules.via.is_none() && rules.steps.is_none() {
        return Err(Error::invalid(
            "give `via`, `steps` or both; /ladders lists the shortest ladders",
        ));
    }
    let search = &mut request.search(context)?;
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
