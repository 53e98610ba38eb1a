//! The breadth-first search, laid open.

use serde::{Deserialize, Serialize};
use utoipa::{IntoParams, ToSchema};

use super::context::Context;
use super::error::Error;
use super::search_fields::{ListFields, SearchFields};
use super::values::{InlineWords, MoveName, whole};
use crate::engine::questions::{self, LastLayer};
use crate::engine::words::{Vocabulary, WordList};

#[derive(Default, Deserialize, IntoParams, ToSchema)]
#[into_params(parameter_in = Query)]
#[serde(deny_unknown_fields)]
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

impl LayersRequest {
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
    let search = &mut request.fields().search(context)?;
    let (begin, end) = (search.meant(begin)?, search.meant_if_given(end)?);
    let (layers, stopped) = questions::layers(search, &begin, end.as_deref(), request.max_steps)?;
    Ok(Layers { visited: layers.iter().map(WordList::len).sum(), layers, stopped })
}
