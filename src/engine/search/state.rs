//! What every question works with: a graph, the rules, working memory and a budget.

use std::borrow::Cow;

use super::filter::Filter;
use super::scratch::PooledScratch;
use crate::engine::budget::{Budget, Stop};
use crate::engine::graph::{Graph, Index, InlineList};
use crate::engine::words::{Id, Moves, Tier, Vocabulary, WordList};

/// One list under one set of rules. It can run any number of searches, one after another, so a
/// batch reads its inline list once.
pub struct Search<'a> {
    pub graph: Box<dyn Graph + 'a>,
    pub filter: Filter<'a>,
    pub scratch: PooledScratch,
    pub budget: &'a Budget<'a>,
    /// The index behind `graph`, if it has one.
    index: Option<&'a Index>,
}

/// The word that a search starts from.
#[derive(Clone)]
pub enum Origin {
    Listed(Id),
    /// A word that isn't listed, known by its neighbours.
    Unlisted(Vec<Id>),
}

impl Origin {
    pub fn id(&self) -> Option<Id> {
        match *self {
            Self::Listed(word) => Some(word),
            Self::Unlisted(_) => None,
        }
    }
}

impl<'a> Search<'a> {
    /// `index` must have been built with all of `moves`.
    pub fn indexed(index: &'a Index, moves: Moves, budget: &'a Budget<'a>) -> Self {
        let mut filter = Filter::new(&index.tiers, index.last_tier);
        filter.ends = index.ends.as_deref();
        Self {
            graph: Box::new(index.graph(moves)),
            filter,
            scratch: PooledScratch::take(),
            budget,
            index: Some(index),
        }
    }

    pub fn inline(list: InlineList<'a>, budget: &'a Budget<'a>) -> Self {
        let scratch = PooledScratch::for_list_of(list.id_count());
        let filter = Filter::new(&[], Tier::Common);
        Self { graph: Box::new(list), filter, scratch, budget, index: None }
    }

    /// Bars these words from standing between the ends.
    pub fn exclude(&mut self, words: &WordList) -> Result<(), Stop> {
        for word in self.find_every_reading(words)? {
            self.filter.exclude(word);
        }
        Ok(())
    }

    /// Makes these the common words, in place of the list's own.
    pub fn set_common(&mut self, words: &WordList) -> Result<(), Stop> {
        self.budget.reserve(self.graph.id_count())?;
        let words = self.find_all(words)?;
        self.filter.set_common(&words, self.graph.first_clique() as usize);
        Ok(())
    }

    /// Runs `work` under another vocabulary.
    pub fn with_vocabulary<T>(
        &mut self,
        vocabulary: Vocabulary,
        work: impl FnOnce(&mut Self) -> T,
    ) -> T {
        let usual = std::mem::replace(&mut self.filter.vocabulary, vocabulary);
        let outcome = work(self);
        self.filter.vocabulary = usual;
        outcome
    }

    pub fn key<'t>(&self, typed: &'t str) -> Cow<'t, str> {
        self.graph.folding().key(typed)
    }

    pub fn find(&mut self, typed: &str) -> Result<Option<Id>, Stop> {
        self.graph.find(&self.key(typed), self.budget)
    }

    /// The ids of those of `words` that are listed.
    pub fn find_all(&mut self, words: &WordList) -> Result<Vec<Id>, Stop> {
        words.iter().filter_map(|typed| self.find(typed).transpose()).collect()
    }

    /// The listed words that a typed one may be: itself first, and then those that it equals apart
    /// from accents, by tier and in word order.
    pub fn readings(&mut self, typed: &str) -> Result<Vec<Id>, Stop> {
        let exact = self.find(typed)?;
        let Some(index) = self.index else { return Ok(exact.into_iter().collect()) };
        let mut words = index.equals(&self.key(typed), self.budget)?;
        words.retain(|&word| Some(word) != exact);
        words.sort_by_key(|&word| (self.filter.tier(word), self.graph.key(word)));
        Ok(exact.into_iter().chain(words).collect())
    }

    /// A typed word as it is, if it is listed or has no reading, and otherwise its first reading.
    pub fn meant<'t>(&mut self, typed: &'t str) -> Result<Cow<'t, str>, Stop> {
        if self.index.is_none() || self.find(typed)?.is_some() {
            return Ok(typed.into());
        }
        let first = self.readings(typed)?.first().copied();
        Ok(first.map_or(typed.into(), |word| self.graph.spelling(word).into_owned().into()))
    }

    pub fn meant_if_given<'t>(
        &mut self,
        typed: Option<&'t str>,
    ) -> Result<Option<Cow<'t, str>>, Stop> {
        typed.map(|typed| self.meant(typed)).transpose()
    }

    /// The listed word that each of `words` means, if there is one.
    pub fn find_meant(&mut self, words: &WordList) -> Result<Vec<Id>, Stop> {
        let mut found = Vec::new();
        for typed in words.iter() {
            let meant = self.meant(typed)?;
            found.extend(self.find(&meant)?);
        }
        Ok(found)
    }

    /// Those of `words` that are listed, and every reading of the others.
    pub fn find_every_reading(&mut self, words: &WordList) -> Result<Vec<Id>, Stop> {
        let mut found = Vec::new();
        for typed in words.iter() {
            match self.find(typed)? {
                Some(word) => found.push(word),
                None => found.extend(self.readings(typed)?),
            }
        }
        Ok(found)
    }

    pub fn origin(&mut self, typed: &str) -> Result<Origin, Stop> {
        let key = self.key(typed);
        Ok(match self.graph.find(&key, self.budget)? {
            Some(word) => Origin::Listed(word),
            None => Origin::Unlisted(self.graph.near(&key, self.graph.moves(), self.budget)?),
        })
    }

    /// Every listed word one move away, allowed or not.
    pub fn neighbours(&mut self, origin: &Origin) -> Result<Vec<Id>, Stop> {
        let word = match origin {
            Origin::Listed(word) => *word,
            Origin::Unlisted(neighbours) => return Ok(neighbours.clone()),
        };
        let mut links = Vec::new();
        let mut neighbours = Vec::new();
        self.graph.links(&[word], &mut links, self.budget)?;
        for link in links {
            if link < self.graph.first_clique() {
                neighbours.push(link);
            } else {
                neighbours.extend(self.graph.members(link).iter().filter(|&&other| other != word));
            }
        }
        Ok(neighbours)
    }

    /// Listed words as an answer shows them.
    pub fn spell(&self, words: &[Id]) -> Result<WordList, Stop> {
        self.for_answer(words.iter().map(|&word| self.graph.spelling(word)), words.len())
    }

    /// A word that the caller typed, and then listed ones.
    pub fn spell_from(&self, typed: &str, rest: &[Id]) -> Result<WordList, Stop> {
        let listed = rest.iter().map(|&word| self.graph.spelling(word));
        self.for_answer(std::iter::once(self.graph.echo(typed)).chain(listed), rest.len() + 1)
    }

    /// A ladder as an answer shows it. `rest` has every word but the first, and its last word is
    /// shown as the caller typed `end`.
    pub fn spell_ladder(&self, begin: &str, rest: &[Id], end: &str) -> Result<WordList, Stop> {
        let middle = rest[..rest.len().saturating_sub(1)].iter();
        let middle = middle.map(|&word| self.graph.spelling(word));
        let end = rest.last().map(|_| self.graph.echo(end));
        let words = std::iter::once(self.graph.echo(begin)).chain(middle).chain(end);
        self.for_answer(words, rest.len() + 1)
    }

    fn for_answer<'t>(
        &self,
        words: impl Iterator<Item = Cow<'t, str>>,
        count: usize,
    ) -> Result<WordList, Stop> {
        self.budget.reserve(128)?; // For the list itself.
        self.budget.add_to_answer(count, 0)?;
        let mut list = WordList::with_capacity(count, 8 * count);
        for word in words {
            self.budget.add_to_answer(0, word.len())?;
            list.push(&word);
        }
        Ok(list)
    }
}
