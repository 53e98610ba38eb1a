//! The graphemes of a dictionary's words, in spoken order.

use std::collections::{BTreeMap, BTreeSet, HashMap};
use std::sync::{LazyLock, OnceLock};

use super::builtin;
use super::texts::Texts;
use crate::engine::words::{Folding, Id};

#[derive(Default)]
pub struct Sounds {
    /// Such as `c.a_e.k`.
    texts: Texts,
    /// Found when first needed.
    graphemes: OnceLock<BTreeSet<String>>,
}

impl Sounds {
    /// From the cells of a table, which may have capitals, and spaces for full stops.
    pub fn new(mut cells: BTreeMap<Id, String>) -> Self {
        for cell in cells.values_mut() {
            let key = Folding::default().key(cell);
            let parts = key.split(['.', ' ']).filter(|part| !part.is_empty());
            *cell = parts.collect::<Vec<_>>().join(".");
        }
        cells.retain(|_, cell| !cell.is_empty());
        Self { texts: Texts::new(&cells), graphemes: OnceLock::new() }
    }

    pub fn is_empty(&self) -> bool {
        self.texts.count() == 0
    }

    /// With full stops between.
    pub fn text_of(&self, word: Id) -> Option<&str> {
        self.texts.of(word)
    }

    pub fn of(&self, word: Id) -> Option<impl Iterator<Item = &str>> {
        Some(self.texts.of(word)?.split('.'))
    }

    /// Each word that has any, with its graphemes.
    pub fn iter(&self) -> impl Iterator<Item = (Id, impl Iterator<Item = &str>)> {
        self.texts.iter().map(|(word, text)| (word, text.split('.')))
    }

    /// Those that any word has.
    pub fn graphemes(&self) -> &BTreeSet<String> {
        self.graphemes.get_or_init(|| {
            let distinct: BTreeSet<_> = self.iter().flat_map(|(_, graphemes)| graphemes).collect();
            distinct.into_iter().map(String::from).collect()
        })
    }
}

/// Whether two graphemes of the built-in table spell one sound, as `ai` and `a_e` do.
pub fn same_sound(a: &str, b: &str) -> bool {
    static PHONEMES: LazyLock<HashMap<&str, &str>> = LazyLock::new(|| {
        let usual = |rest: &'static str| rest.split(['\t', '|']).next().unwrap_or(rest).trim();
        builtin::rows(builtin::GRAPHEMES).map(|(grapheme, rest)| (grapheme, usual(rest))).collect()
    });
    PHONEMES.get(a).is_some_and(|sound| PHONEMES.get(b) == Some(sound))
}
