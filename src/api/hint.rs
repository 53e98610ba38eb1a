//! Where to go from here.

use serde::Serialize;
use utoipa::ToSchema;

use super::context::Context;
use super::error::Error;
use super::ladder::WhyNot;
use super::search_fields::search_request;
use crate::engine::questions::{self, RatedMove};
use crate::engine::words::Tier;

search_request! {
    pub struct HintRequest {
        /// The word that the player stands on. Also spelled `beginWord` or `startGene`.
        #[serde(alias = "beginWord", alias = "startGene")]
        pub begin: String,
        /// The last word. It must be listed. Also spelled `endWord` or `endGene`.
        #[serde(alias = "endWord", alias = "endGene")]
        pub end: String,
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
    let search = &mut request.search(context)?;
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
