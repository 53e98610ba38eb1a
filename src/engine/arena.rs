//! Many short sequences in one allocation.

use std::ops::Range;

use super::graph::{Id, id};

fn span(bounds: &[u32], row: Id) -> Range<usize> {
    bounds[row as usize] as usize..bounds[row as usize + 1] as usize
}

/// Strings, numbered in the order they were pushed.
pub struct Arena {
    text: String,
    bounds: Vec<u32>,
}

impl Default for Arena {
    fn default() -> Self {
        Self { text: String::new(), bounds: vec![0] }
    }
}

impl Arena {
    pub fn reserve(&mut self, words: usize, bytes: usize) {
        self.bounds.reserve_exact(words);
        self.text.reserve_exact(bytes);
    }

    pub fn has_room_for(&self, word: &str) -> bool {
        u32::try_from(self.text.len() + word.len()).is_ok()
    }

    #[inline]
    pub fn push(&mut self, word: &str) {
        self.text.push_str(word);
        self.bounds.push(id(self.text.len()));
    }

    #[inline]
    pub fn get(&self, word: Id) -> &str {
        &self.text[span(&self.bounds, word)]
    }

    pub fn len(&self) -> usize {
        self.bounds.len() - 1
    }

    pub fn iter(&self) -> impl Iterator<Item = &str> {
        (0..id(self.len())).map(|word| self.get(word))
    }
}

/// Rows up to this long are copied as one fixed block, which needs no branch on their length.
const BLOCK: usize = 16;

/// Lists of ids, numbered from zero.
pub struct Rows {
    items: Vec<Id>,
    bounds: Vec<u32>,
}

impl Default for Rows {
    fn default() -> Self {
        Self { items: Vec::new(), bounds: vec![0] }
    }
}

impl Rows {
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

    pub fn get(&self, row: Id) -> &[Id] {
        &self.items[span(&self.bounds, row)]
    }

    pub fn len(&self) -> usize {
        self.bounds.len() - 1
    }

    pub fn iter(&self) -> impl Iterator<Item = &[Id]> + Clone {
        (0..id(self.len())).map(|row| self.get(row))
    }

    /// Appends the items of each of `rows` to `out`.
    #[inline]
    pub fn gather(&self, rows: &[Id], out: &mut Vec<Id>) {
        for &row in rows {
            let span = span(&self.bounds, row);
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
