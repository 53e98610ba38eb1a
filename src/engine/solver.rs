//! One shortest ladder, and the steps that every other question shares with it.

use std::borrow::Cow;

use super::budget::{Budget, Stop};
use super::filter::{Filter, Tier, Vocabulary};
use super::graph::{Graph, Id};
use super::index::Index;
use super::inline::InlineList;
use super::layers::Layers;
use super::moves::{Move, Moves};
use super::scratch::Borrowed;
use super::search::Origin;
use super::word::letter_count;

const MOST_SUGGESTIONS: usize = 5;

/// The words of a ladder, as answers show them.
pub type Path<'a> = Vec<Cow<'a, str>>;

/// Why two words have no ladder.
pub enum NoLadder<'a> {
    LengthMismatch,
    EndNotListed { suggestions: Vec<Cow<'a, str>> },
    NotConnected,
}

/// Answers questions about one list under one set of rules. Answers borrow from the list and
/// the question (`'a`), and outlive the budget (`'b`).
pub struct Solver<'a, 'b> {
    pub(super) graph: Box<dyn Graph<'a> + 'a>,
    pub(super) filter: Filter<'a>,
    pub(super) budget: &'b Budget<'b>,
    pub(super) scratch: Borrowed,
}

/// A word looked up in a list.
pub struct Entry<'a> {
    pub word: Cow<'a, str>,
    pub tier: Option<Tier>,
    pub neighbours: Vec<Cow<'a, str>>,
}

impl<'a, 'b> Solver<'a, 'b> {
    /// `index` must have been built with all of `moves`.
    pub fn indexed(index: &'a Index, moves: Moves, budget: &'b Budget<'b>) -> Self {
        Self::new(index.graph(moves), budget)
    }

    pub fn inline(list: InlineList<'a>, budget: &'b Budget<'b>) -> Self {
        Self::new(Box::new(list), budget)
    }

    fn new(graph: Box<dyn Graph<'a> + 'a>, budget: &'b Budget<'b>) -> Self {
        let filter = Filter::new(graph.tiers(), Vocabulary::default());
        Self { graph, filter, budget, scratch: Borrowed::new() }
    }

    /// Narrows the words that may stand between the ends.
    pub fn restrict(&mut self, vocabulary: Vocabulary, exclude: &[Cow<str>]) -> Result<(), Stop> {
        self.filter.vocabulary = vocabulary;
        for typed in exclude {
            if let Some(word) = self.find(typed)? {
                self.filter.exclude(word);
            }
        }
        Ok(())
    }

    /// The shortest ladder with the fewest uncommon words, and of those the first in word order.
    pub fn ladder(
        &mut self,
        begin: &'a str,
        end: &'a str,
    ) -> Result<Result<Path<'a>, NoLadder<'a>>, Stop> {
        Ok(self.layers(begin, end)?.map(|layers| {
            self.path(begin, self.best_middle(&layers).into_iter(), end, layers.steps)
        }))
    }

    /// A word's tier, and its allowed neighbours in word order.
    pub fn look_up(&mut self, typed: &'a str) -> Result<Entry<'a>, Stop> {
        let origin = self.origin(&self.graph.key(typed))?;
        let mut neighbours = self.neighbours(&origin)?;
        neighbours.retain(|&word| self.filter.allows(word));
        neighbours.sort_unstable_by(|&a, &b| self.graph.order(a, b));
        Ok(Entry {
            word: self.graph.echo(typed),
            tier: match origin {
                Origin::Listed(word) => Some(self.filter.tier(word)),
                Origin::Unlisted(_) => None,
            },
            neighbours: neighbours.into_iter().map(|word| self.graph.spelling(word)).collect(),
        })
    }

    pub(super) fn layers(
        &mut self,
        begin: &str,
        end: &str,
    ) -> Result<Result<Layers, NoLadder<'a>>, Stop> {
        let begin = self.graph.key(begin);
        let end = match self.goal(&begin, end)? {
            Ok(end) => end,
            Err(why) => return Ok(Err(why)),
        };
        let origin = self.origin(&begin)?;
        Ok(self.connect(&origin, end)?.ok_or(NoLadder::NotConnected))
    }

    pub(super) fn connect(&mut self, begin: &Origin, end: Id) -> Result<Option<Layers>, Stop> {
        if matches!(*begin, Origin::Listed(word) if word == end) {
            return Ok(Some(Layers { ids: vec![end, end], arcs: Vec::new(), steps: 0 }));
        }
        self.meet(begin, end)?.map(|meeting| self.trace(meeting, end)).transpose()
    }

    /// The id of `end`, unless it is plain without a search that no ladder gets there.
    pub(super) fn goal(
        &mut self,
        begin_key: &str,
        end: &str,
    ) -> Result<Result<Id, NoLadder<'a>>, Stop> {
        let key = self.graph.key(end);
        if !self.graph.moves().has(Move::AddRemove) && letter_count(begin_key) != letter_count(&key)
        {
            return Ok(Err(NoLadder::LengthMismatch));
        }
        Ok(match self.graph.find(&key, self.budget)? {
            Some(end) => Ok(end),
            None => Err(NoLadder::EndNotListed { suggestions: self.suggestions(&key)? }),
        })
    }

    fn suggestions(&mut self, key: &str) -> Result<Vec<Cow<'a, str>>, Stop> {
        let mut near = self.graph.near(key, Moves::TYPOS, self.budget)?;
        let (filter, graph) = (&self.filter, &self.graph);
        near.retain(|&word| {
            filter.vocabulary == Vocabulary::All || filter.tier(word) != Tier::Hidden
        });
        let is_rare = |word| filter.tier(word) != Tier::Common;
        let better = |&a: &Id, &b: &Id| is_rare(a).cmp(&is_rare(b)).then_with(|| graph.order(a, b));
        if near.len() > MOST_SUGGESTIONS {
            near.select_nth_unstable_by(MOST_SUGGESTIONS, better);
            near.truncate(MOST_SUGGESTIONS);
        }
        near.sort_unstable_by(better);
        Ok(near.into_iter().map(|word| graph.spelling(word)).collect())
    }

    pub(super) fn find(&mut self, typed: &str) -> Result<Option<Id>, Stop> {
        self.graph.find(&self.graph.key(typed), self.budget)
    }

    pub(super) fn origin(&mut self, key: &str) -> Result<Origin, Stop> {
        Ok(match self.graph.find(key, self.budget)? {
            Some(word) => Origin::Listed(word),
            None => Origin::Unlisted(self.graph.near(key, self.graph.moves(), self.budget)?),
        })
    }

    /// Every listed word one move away, allowed or not.
    pub(super) fn neighbours(&mut self, origin: &Origin) -> Result<Vec<Id>, Stop> {
        let word = match origin {
            Origin::Listed(word) => *word,
            Origin::Unlisted(neighbours) => return Ok(neighbours.clone()),
        };
        let (mut links, mut neighbours) = (Vec::new(), Vec::new());
        self.graph.links(&[word], &mut links, self.budget)?;
        for link in links {
            if link < self.graph.first_group() {
                neighbours.push(link);
            } else {
                neighbours.extend(self.graph.members(link).iter().filter(|&&other| other != word));
            }
        }
        Ok(neighbours)
    }

    pub(super) fn path(
        &self,
        begin: &'a str,
        middle: impl Iterator<Item = Id>,
        end: &'a str,
        steps: usize,
    ) -> Path<'a> {
        let mut path = Vec::with_capacity(steps + 1);
        path.push(self.graph.echo(begin));
        path.extend(middle.map(|word| self.graph.spelling(word)));
        if steps > 0 {
            path.push(self.graph.echo(end));
        }
        path
    }
}
