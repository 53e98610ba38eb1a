//! The fields that most requests share, and the search that they describe.
//!
//! Each request declares them itself. `#[serde(flatten)]` would buffer a million words a second
//! time, and it doesn't combine with `deny_unknown_fields`.

use std::collections::BTreeMap;

use super::context::{Context, moves};
use super::error::Error;
use super::values::{InlineWords, MoveName};
use crate::dictionary::LoadedDictionary;
use crate::engine::graph::InlineList;
use crate::engine::search::{PooledScratch, Search};
use crate::engine::words::{Folding, Moves, Vocabulary, WordList};

/// The fields that choose a request's words and moves.
pub struct ListFields<'a> {
    pub words: &'a InlineWords,
    pub common_words: Option<&'a WordList>,
    pub dictionary: Option<&'a str>,
    pub moves: Option<&'a [MoveName]>,
}

/// The fields that narrow a search too.
pub struct SearchFields<'a> {
    pub list: ListFields<'a>,
    pub vocabulary: Option<Vocabulary>,
    pub exclude: Option<&'a WordList>,
    pub case_sensitive: bool,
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
        if let Some(words) = self.common_words {
            context.words("common_words", words)?;
        }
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
        let budget = context.budget;
        let own;
        let dictionary = match list {
            List::Loaded(loaded) => loaded,
            List::Inline(words) => {
                own = LoadedDictionary::of_request(words, self.common_words, moves, budget)?;
                &own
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
                context.budget.spend(64 + word.len())?;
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

    pub fn search(&self, context: Context<'a>, case_sensitive: bool) -> Result<Search<'a>, Error> {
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
        if let Some(words) = self.common_words {
            search.set_common(words)?;
        }
        Ok(search)
    }
}

impl<'a> SearchFields<'a> {
    pub fn search(&self, context: Context<'a>) -> Result<Search<'a>, Error> {
        let mut search = self.list.search(context, self.case_sensitive)?;
        search.filter.vocabulary = self.vocabulary.unwrap_or_default();
        if let Some(words) = self.exclude {
            context.exclude(words)?;
            search.exclude(words)?;
        }
        Ok(search)
    }
}
