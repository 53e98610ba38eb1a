//! Many short lists of ids in one allocation.

use std::ops::Range;

use crate::engine::words::{Id, id};

/// Lists up to this long are copied as one fixed block, which needs no branch on their length.
const BLOCK: usize = 16;

/// Numbered lists of ids, laid end to end: the compressed sparse row form of adjacency lists.
///
/// A search reads the neighbours of word after word, and here they lie together in memory:
///
/// ```text
/// items   [2, 2, 3, 0, 1, 1]
/// bounds  [0, 1, 3, 5, 6]      row 1 is items[1..3], so word 1 links to 2 and 3
/// ```
pub struct IdLists {
    items: Vec<Id>,
    bounds: Vec<u32>,
}

impl Default for IdLists {
    fn default() -> Self {
        Self { items: Vec::new(), bounds: vec![0] }
    }
}

impl IdLists {
    /// Sorts `(row, item)` pairs into `count` rows.
    pub fn from_pairs(count: usize, pairs: impl Iterator<Item = (Id, Id)> + Clone) -> Self {
        let mut bounds = vec![0; count + 1];
        pairs.clone().for_each(|(row, _)| bounds[row as usize] += 1);
        let mut total = 0;
        for bound in &mut bounds {
            total += *bound;
            *bound = total;
        }
        // Each row fills from its end, which leaves its bound at its start.
        let mut items = vec![0; total as usize];
        pairs.for_each(|(row, item)| {
            bounds[row as usize] -= 1;
            items[bounds[row as usize] as usize] = item;
        });
        Self { items, bounds }
    }

    pub fn push(&mut self, row: &[Id]) {
        self.items.extend_from_slice(row);
        self.bounds.push(id(self.items.len()));
    }

    fn span(&self, row: Id) -> Range<usize> {
        self.bounds[row as usize] as usize..self.bounds[row as usize + 1] as usize
    }

    pub fn get(&self, row: Id) -> &[Id] {
        &self.items[self.span(row)]
    }

    pub fn len(&self) -> usize {
        self.bounds.len() - 1
    }

    /// The ids in all the rows.
    pub fn items(&self) -> usize {
        self.items.len()
    }

    pub fn iter(&self) -> impl Iterator<Item = &[Id]> + Clone {
        (0..id(self.len())).map(|row| self.get(row))
    }

    /// Appends the items of each of `rows` to `out`.
    #[inline]
    pub fn gather(&self, rows: &[Id], out: &mut Vec<Id>) {
        for &row in rows {
            let span = self.span(row);
            match self.items[span.start..].first_chunk::<BLOCK>() {
                Some(block) if span.len() <= BLOCK => {
                    let end = out.len() + span.len();
                    out.extend_from_slice(block);
                    out.truncate(end);
                }
                _ => out.extend_from_slice(&self.items[span]),
            }
        }
    }
}
