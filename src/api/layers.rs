//! The breadth-first search, laid open.

use serde::Serialize;
use utoipa::ToSchema;

use super::context::Context;
use super::error::Error;
use super::search_fields::search_request;
use super::values::whole;
use crate::engine::questions::{self, LastLayer};
use crate::engine::words::WordList;

search_request! {
    pub struct LayersRequest {
        /// The first word. It need not be listed. Also spelled `beginWord` or `startGene`.
        #[serde(alias = "beginWord", alias = "startGene")]
        pub begin: String,
        /// Stops at the layer that has this word. Also spelled `endWord` or `endGene`.
        #[serde(alias = "endWord", alias = "endGene")]
        pub end: Option<String>,
        /// Stops after this many layers beyond the first.
        #[serde(default, deserialize_with = "whole")]
        pub max_steps: Option<usize>,
    }
}

/// The words around one word, by their distance from it.
#[derive(Serialize, ToSchema)]
pub struct Layers {
    /// Layer n is every allowed word n steps from `begin`, in word order.
    #[schema(value_type = Vec<Vec<String>>)]
    pub layers: Vec<WordList>,
    /// The words in all the layers.
    pub visited: usize,
    /// The first that applies of `end`, `max_steps` and `exhausted`.
    #[schema(value_type = String)]
    pub stopped: LastLayer,
}

pub fn layers(context: Context, request: &LayersRequest) -> Result<Layers, Error> {
    let begin = context.word("begin", &request.begin)?;
    let end = context.optional_word("end", request.end.as_deref())?;
    let search = &mut request.search(context)?;
    let (begin, end) = (search.meant(begin)?, search.meant_if_given(end)?);
    let (layers, stopped) = questions::layers(search, &begin, end.as_deref(), request.max_steps)?;
    Ok(Layers { visited: layers.iter().map(WordList::len).sum(), layers, stopped })
}
