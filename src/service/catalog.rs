//! The loaded dictionaries. A catalog never changes: a reload builds another.

use std::collections::{BTreeMap, HashMap};
use std::sync::{Arc, Mutex, PoisonError};

use rayon::prelude::*;

use crate::config::Settings;
use crate::dictionary::{Dictionary, LoadError, Loading, Source, find_sources};
use crate::engine::{self, Budget, Moves, Stats, Stop, Vocabulary};
use crate::wording::{listed, quoted};

#[derive(Default)]
pub struct Catalog {
    served: BTreeMap<String, Served>,
    pub default: Option<String>,
}

/// A dictionary, and the statistics worked out for it so far.
pub struct Served {
    pub dictionary: Dictionary,
    stats: Mutex<HashMap<Scope, Arc<Stats>>>,
}

/// The letters, moves and vocabulary that statistics cover.
type Scope = (Option<usize>, Moves, Vocabulary);

impl Catalog {
    /// Loads every dictionary that `settings` names, side by side.
    pub fn load(settings: &Settings, loading: &Loading) -> Result<Self, LoadError> {
        let sources = find_sources(settings)?;
        let default = Self::default_among(&sources, settings)?;
        let loaded: Vec<_> =
            sources.par_iter().map(|source| Dictionary::load(source, loading)).collect();
        Ok(Self::of(loaded.into_iter().collect::<Result<_, _>>()?, default))
    }

    pub fn of(dictionaries: Vec<Dictionary>, default: Option<String>) -> Self {
        let serve = |dictionary: Dictionary| {
            (dictionary.name.clone(), Served { dictionary, stats: Mutex::default() })
        };
        Self { served: dictionaries.into_iter().map(serve).collect(), default }
    }

    /// Among several lists none is chosen unasked, so that adding a file never changes an answer.
    pub fn default_among(
        sources: &[Source],
        settings: &Settings,
    ) -> Result<Option<String>, LoadError> {
        let names = || sources.iter().map(|source| source.name.as_str());
        match (settings.default_dictionary.as_str(), sources) {
            ("", _) if !settings.no_builtin => Ok(Some("english".into())),
            ("", [lone]) => Ok(Some(lone.name.clone())),
            ("", _) => Ok(None),
            (name, _) if names().any(|known| known == name) => Ok(Some(name.into())),
            (name, _) => Err(LoadError::new(format!(
                "no dictionary is named {}; there are: {}",
                quoted(name),
                listed(names())
            ))),
        }
    }

    pub fn get(&self, name: &str) -> Option<&Served> {
        self.served.get(name)
    }

    pub fn names(&self) -> impl Iterator<Item = &str> {
        self.served.keys().map(String::as_str)
    }

    pub fn dictionaries(&self) -> impl Iterator<Item = &Dictionary> {
        self.served.values().map(|served| &served.dictionary)
    }
}

impl Served {
    pub fn stats(&self, scope: Scope, budget: &Budget) -> Result<Arc<Stats>, Stop> {
        let known = || self.stats.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some(stats) = known().get(&scope) {
            return Ok(Arc::clone(stats));
        }
        // No lock is held meanwhile, as this thread may be lent to a request for the same thing.
        let (letters, moves, vocabulary) = scope;
        let stats = engine::stats(&self.dictionary.index, letters, moves, vocabulary, budget)?;
        Ok(Arc::clone(known().entry(scope).or_insert(Arc::new(stats))))
    }
}
