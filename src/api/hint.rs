//! Where to go from here.

use serde::Serialize;
use utoipa::ToSchema;

use super::context::Context;
use super::error::Error;
use super::ladder::WhyNot;
use super::search_fields::search_request;
use crate::engine::questions;

search_request! {
    pub struct HintRequest {
        /// The word that the player stands on. Also spelled `beginWord`.
        #[serde(alias = "beginWord")]
        pub begin: String,
        /// The last word. It must be listed. Also spelled `endWord`.
        #[serde(alias = "endWord")]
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
}

pub fn hint(context: Context, request: &HintRequest) -> Result<Hint, Error> {
    let (begin, end) = context.ends(&request.begin, &request.end)?;
    let hint = questions::hint(&mut request.search(context)?, begin, end)?;
    let steps = hint.steps.as_ref().ok().copied();
    let option = |rated: questions::RatedMove| HintOption { word: rated.word, steps: rated.steps };
    Ok(Hint {
        steps,
        next: hint.options.first().filter(|_| steps > Some(0)).map(|next| next.word.clone()),
        options: hint.options.into_iter().map(option).collect(),
        why_not: hint.steps.err().map(WhyNot::from).unwrap_or_default(),
    })
}
