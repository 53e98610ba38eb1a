//! The part of a graph that one question visits again and again, copied out and renumbered.

use std::ops::Range;

use super::state::{Origin, Search};
use crate::engine::budget::{Reused, Stop};
use crate::engine::words::{Id, id};

/// Words and cliques numbered from 0 in the order that they were met, with their links.
///
/// A question can then keep what it knows of each in a small array, however large the list is, and
/// pays for hashing and filtering a word's links only once. From `hit`, after two expansions:
///
/// ```text
/// node  word  links
/// 0     hit   1
/// 1     hot   2 3
/// 2     dot   not expanded yet
/// 3     lot   not expanded yet
/// ```
///
/// A search holds one subgraph at a time, since they share [`Scratch::node_of`](super::Scratch).
pub struct Subgraph {
    /// The word or clique at each node. An unlisted root has [`Id::MAX`].
    pub ids: Vec<Id>,
    spans: Vec<Option<Range<u32>>>,
    links: Vec<u32>,
    /// How many of the links are from cliques.
    members: usize,
    first_clique: Id,
    root: Origin,
}

impl Subgraph {
    pub const ROOT: usize = 0;

    pub fn new(search: &mut Search, root: &Origin) -> Self {
        let mut subgraph = Self {
            ids: Vec::with_capacity(256),
            spans: Vec::with_capacity(256),
            links: Vec::with_capacity(512),
            members: 0,
            first_clique: search.graph.first_clique(),
            root: root.clone(),
        };
        search.scratch.cover(search.graph.id_count());
        if let Some(word) = root.id() {
            search.scratch.node_of[word as usize] = 0;
        }
        subgraph.ids.push(root.id().unwrap_or(Id::MAX));
        subgraph.spans.push(None);
        subgraph
    }

    pub fn len(&self) -> usize {
        self.ids.len()
    }

    pub fn is_clique(&self, node: usize) -> bool {
        node != Self::ROOT && self.ids[node] >= self.first_clique
    }

    /// The node of a word or clique, if it has been met.
    #[inline]
    pub fn find(&self, search: &Search, word: Id) -> Option<usize> {
        let node = search.scratch.node_of[word as usize] as usize;
        (self.ids.get(node) == Some(&word)).then_some(node)
    }

    /// The nodes that a word links to, or the members of a clique. It must be expanded to have any.
    #[inline]
    pub fn links(&self, node: usize) -> impl ExactSizeIterator<Item = usize> + Clone + use<'_> {
        self.raw_links(node).iter().map(|&link| link as usize)
    }

    #[inline]
    pub fn raw_links(&self, node: usize) -> &[u32] {
        let span = self.spans[node].clone().unwrap_or_default();
        &self.links[span.start as usize..span.end as usize]
    }

    /// The words one move from an expanded word whose cliques are expanded too.
    pub fn neighbours(&self, node: usize) -> impl Iterator<Item = usize> + use<'_> {
        let links = self.links(node);
        let members = links
            .clone()
            .filter(|&link| self.is_clique(link))
            .flat_map(|clique| self.links(clique));
        links
            .filter(|&link| !self.is_clique(link))
            .chain(members)
            .filter(move |&other| other != node)
    }

    /// Expands every word within `steps` of the root, and their cliques.
    pub fn expand_within(&mut self, search: &mut Search, steps: usize) -> Result<(), Stop> {
        let mut layer = 0..1;
        for _ in 0..=steps {
            for node in layer.clone() {
                let known = self.len();
                self.expand(search, node)?;
                for new in known..self.len() {
                    if self.is_clique(new) {
                        self.expand(search, new)?;
                    }
                }
            }
            layer = layer.end..self.len();
            if layer.is_empty() {
                break;
            }
        }
        Ok(())
    }

    /// Finds the links of `node` to cliques and to allowed words, unless that is done already.
    pub fn expand(&mut self, search: &mut Search, node: usize) -> Result<(), Stop> {
        if self.spans[node].is_some() {
            return Ok(());
        }
        let mut links = std::mem::take(&mut search.scratch.reached);
        links.clear();
        match &self.root {
            Origin::Unlisted(neighbours) if node == Self::ROOT => links.extend(neighbours),
            _ if self.is_clique(node) => links.extend(search.graph.members(self.ids[node])),
            _ => search.graph.links(&[self.ids[node]], &mut links, search.budget)?,
        }
        search.budget.spend(4 * links.len())?;
        // With room for what a question keeps for each node and link.
        self.members += if self.is_clique(node) { links.len() } else { 0 };
        let bytes = 160 * (self.len() + links.len()) + 4 * self.links.len() + 16 * self.members;
        search.budget.reserve_peak(Reused::Subgraph, bytes)?;
        search.scratch.cover(search.graph.id_count());
        let start = id(self.links.len());
        for &link in &links {
            let known = self.find(search, link);
            if known.is_some() || link >= self.first_clique || search.filter.allows(link) {
                self.links.push(id(known.unwrap_or(self.ids.len())));
                if known.is_none() {
                    search.scratch.node_of[link as usize] = id(self.ids.len());
                    self.ids.push(link);
                    self.spans.push(None);
                }
            }
        }
        self.spans[node] = Some(start..id(self.links.len()));
        search.scratch.reached = links;
        Ok(())
    }
}
