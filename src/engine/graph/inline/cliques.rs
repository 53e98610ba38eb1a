//! The large buckets of an inline list, gathered as a search meets them.

use std::collections::HashMap;

use crate::engine::graph::id_lists::IdLists;
use crate::engine::words::{Id, id};

/// A larger bucket becomes a clique, so that it is walked once rather than by each of its words.
/// It is lower than an index's, since here each walk checks letters.
const LARGEST_LINKED_BUCKET: usize = 12;

/// The cliques met so far, numbered from `first`.
pub struct Cliques {
    pub first: Id,
    pub members: IdLists,
    /// Each clique by its bucket: the first member, and the blank position or none for anagrams.
    by_bucket: HashMap<(Id, Option<usize>), Id>,
}

impl Cliques {
    pub fn new(first: Id) -> Self {
        Self { first, members: IdLists::default(), by_bucket: HashMap::new() }
    }

    /// Appends the links from `word` into the bucket of `members`, which may include it. Only a
    /// listed word is a member of cliques, so `None` links directly.
    #[inline]
    pub fn link(
        &mut self,
        word: Option<Id>,
        position: Option<usize>,
        mut members: impl Iterator<Item = Id>,
        out: &mut Vec<Id>,
    ) {
        let start = out.len();
        for member in members.by_ref() {
            if word.is_some() && out.len() - start == LARGEST_LINKED_BUCKET {
                let clique = *self.by_bucket.entry((out[start], position)).or_insert_with(|| {
                    out.push(member);
                    out.extend(members);
                    self.members.push(&out[start..]);
                    self.first + id(self.members.len() - 1)
                });
                out.truncate(start);
                out.push(clique);
                return;
            }
            out.push(member);
        }
        if let Some(own) = out[start..].iter().position(|&member| Some(member) == word) {
            out.swap_remove(start + own);
        }
    }
}
