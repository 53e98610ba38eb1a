//! The fields that most requests share, and the search that they describe.

use std::collections::BTreeMap;

use super::context::{Context, moves};
use super::error::Error;
use super::values::{InlineWords, MoveName};
use crate::dictionary::LoadedDictionary;
use crate::engine::graph::InlineList;
use crate::engine::search::{PooledScratch, Search};
use crate::engine::words::{Folding, Moves, Vocabulary, WordList};

/// Declares a request with the fields that choose its words and moves, after its own.
///
/// `#[serde(flatten)]` would do this too, but it buffers a million words a second time, and it
/// doesn't combine with `deny_unknown_fields`.
macro_rules! list_request {
    ($(#[$attribute:meta])* pub struct $name:ident { $($own:tt)* }) => {
        $(#[$attribute])*
        #[derive(Default, serde::Deserialize, utoipa::IntoParams, utoipa::ToSchema)]
        #[into_params(parameter_in = Query)]
        #[serde(deny_unknown_fields)]
        pub struct $name {
            $($own)*
            /// A list to search in place of a dictionary, within `limits.inline_words`. Blanks and
            /// repeats are ignored. Also spelled `wordList` or `bank`.
            #[serde(default, alias = "wordList", alias = "bank")]
            #[schema(value_type = Vec<String>)]
            #[param(ignore, value_type = Vec<String>)]
            pub words: crate::api::values::InlineWords,
            /// The common words for this request, in place of the list's own, within
            /// `limits.inline_words`. It adds no words.
            #[schema(value_type = Option<Vec<String>>)]
            #[param(ignore, value_type = Vec<String>)]
            pub common_words: Option<crate::api::values::BodyOnly>,
            /// A loaded dictionary; if absent, the server's default one.
            pub dictionary: Option<String>,
            /// The moves allowed; if absent, `change`. More kinds may be added.
            #[schema(min_items = 1, max_items = 100)]
            #[param(min_items = 1, max_items = 100)]
            pub moves: Option<Vec<crate::api::values::MoveName>>,
        }

        impl $name {
            fn list_fields(&self) -> crate::api::search_fields::ListFields<'_> {
                crate::api::search_fields::ListFields {
                    words: &self.words,
                    common_words: self.common_words.as_ref().map(|words| &words.0),
                    dictionary: self.dictionary.as_deref(),
                    moves: self.moves.as_deref(),
                }
            }
        }
    };
}

/// Like [`list_request`], with the fields that narrow a search too.
macro_rules! search_request {
    ($(#[$attribute:meta])* pub struct $name:ident { $($own:tt)* }) => {
        crate::api::search_fields::list_request! {
            $(#[$attribute])*
            pub struct $name {
                $($own)*
                /// Which words may stand between the ends; if absent, `standard`: all but the
                /// hidden ones.
                pub vocabulary: Option<crate::engine::words::Vocabulary>,
                /// More words that may not stand between the ends, within `limits.excluded_words`.
                #[schema(value_type = Option<Vec<String>>)]
                #[param(value_type = Option<Vec<String>>)]
                pub exclude: Option<crate::engine::words::WordList>,
                /// With `words` only: keep upper and lower case apart.
                pub case_sensitive: Option<bool>,
            }
        }

        impl $name {
            fn search<'a>(
                &'a self,
                context: crate::api::context::Context<'a>,
            ) -> Result<crate::engine::search::Search<'a>, crate::api::error::Error> {
                let (fields, exclude) = (self.list_fields(), self.exclude.as_ref());
                fields.search(context, self.vocabulary, exclude, self.case_sensitive == Some(true))
            }
        }
    };
}

pub(super) use {list_request, search_request};

/// The fields that [`list_request`] adds.
pub struct ListFields<'a> {
    pub words: &'a InlineWords,
    pub common_words: Option<&'a WordList>,
    pub dictionary: Option<&'a str>,
    pub moves: Option<&'a [MoveName]>,
}

/// The words that a request chose.
#[derive(Clone, Copy)]
pub enum List<'a> {
    Inline(&'a WordList),
    Loaded(&'a LoadedDictionary),
}

/// What was drawn, and from which words.
pub struct Drawn<T> {
    pub outcome: T,
    /// None for a request's own list.
    pub dictionary: Option<String>,
    pub fingerprint: String,
}

/// From a word, as the answer spells it, to its clue.
pub type Clues = BTreeMap<String, String>;

impl<'a> ListFields<'a> {
    pub fn choose(&self, context: Context<'a>) -> Result<(List<'a>, Moves), Error> {
        self.common_words.map_or(Ok(()), |words| context.words("common_words", words))?;
        match (self.words, self.dictionary) {
            (InlineWords::List(_), Some(_)) => {
                Err(Error::invalid("give `words` or `dictionary`, not both"))
            }
            (InlineWords::List(words), None) => {
                context.words("words", words)?;
                Ok((List::Inline(words), moves(self.moves, None)?))
            }
            (InlineWords::Null, None) => Err(Error::in_field(
                "words",
                "`words` is null; send [] for an empty list, or leave it out",
            )),
            (InlineWords::Absent | InlineWords::Null, name) => {
                let dictionary = context.dictionary(name)?;
                Ok((List::Loaded(dictionary), moves(self.moves, Some(dictionary))?))
            }
        }
    }

    /// Gives `work` a search on a whole index. Drawing searches from many words, so even an inline
    /// list repays one.
    pub fn with_index<T>(
        &self,
        context: Context<'a>,
        (list, moves): (List, Moves),
        work: impl FnOnce(&mut Search, &LoadedDictionary) -> Result<T, Error>,
    ) -> Result<Drawn<T>, Error> {
        let (budget, own) = (context.budget, &mut None);
        let dictionary = match list {
            List::Loaded(loaded) => loaded,
            List::Inline(words) => {
                own.insert(LoadedDictionary::of_request(words, self.common_words, moves, budget)?)
            }
        };
        let mut search = Search::indexed(&dictionary.index, moves, budget);
        match (list, self.common_words) {
            (List::Inline(words), _) => search.scratch = PooledScratch::for_list_of(words.len()),
            (List::Loaded(_), Some(common)) => search.set_common(common)?,
            (List::Loaded(_), None) => {}
        }
        Ok(Drawn {
            outcome: work(&mut search, dictionary)?,
            dictionary: matches!(list, List::Loaded(_)).then(|| dictionary.name.clone()),
            fingerprint: dictionary.fingerprint.clone(),
        })
    }

    /// The clues of these words, if they are `wanted`.
    pub fn clues<'p>(
        &self,
        context: Context<'a>,
        wanted: Option<bool>,
        words: impl Iterator<Item = &'p str>,
    ) -> Result<Option<Clues>, Error> {
        if wanted != Some(true) {
            return Ok(None);
        }
        let mut clues = Clues::new();
        if !self.words.is_given() {
            let dictionary = context.dictionary(self.dictionary)?;
            for word in words {
                context.budget.spend(64)?;
                if let Some(clue) = dictionary.clue(word)
                    && !clues.contains_key(word)
                {
                    context.budget.add_to_answer(0, word.len() + clue.len())?;
                    context.budget.reserve(128)?;
                    clues.insert(word.into(), clue.into());
                }
            }
        }
        Ok(Some(clues))
    }

    pub fn search(
        &self,
        context: Context<'a>,
        vocabulary: Option<Vocabulary>,
        exclude: Option<&WordList>,
        case_sensitive: bool,
    ) -> Result<Search<'a>, Error> {
        let budget = context.budget;
        let mut search = match self.choose(context)? {
            (List::Inline(words), moves) => {
                let folding = Folding { case_sensitive, ..Folding::default() };
                Search::inline(InlineList::new(words, folding, moves, budget)?, budget)
            }
            (List::Loaded(_), _) if case_sensitive => {
                let cause = "`case_sensitive` needs `words`; a dictionary has its own setting";
                return Err(Error::in_field("case_sensitive", cause));
            }
            (List::Loaded(dictionary), moves) => Search::indexed(&dictionary.index, moves, budget),
        };
        search.filter.vocabulary = vocabulary.unwrap_or_default();
        if let Some(words) = self.common_words {
            search.set_common(words)?;
        }
        if let Some(words) = exclude {
            context.exclude(words)?;
            search.exclude(words)?;
        }
        Ok(search)
    }
}
