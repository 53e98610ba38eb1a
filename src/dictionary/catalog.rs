//! The loaded dictionaries. A catalog's words never change: a reload builds another.

use std::collections::BTreeMap;
use std::hash::{DefaultHasher, Hash, Hasher};

use super::discovery::refuse_special;
use super::{LoadError, LoadedDictionary, Loading, Source, find_sources};
use crate::config::Settings;
use crate::engine::graph::on_all_cores;
use crate::wording::{listed, quoted};

/// The dictionaries by name, and the one for requests that name none.
#[derive(Default)]
pub struct Catalog {
    by_name: BTreeMap<String, LoadedDictionary>,
    pub default: Option<String>,
    /// A hash of the names and fingerprints, equal on equal replicas.
    pub version: u64,
}

impl Catalog {
    /// Loads every dictionary that `settings` names, side by side.
    pub fn load(settings: &Settings, loading: &Loading) -> Result<Self, LoadError> {
        Self::of_sources(&find_sources(settings)?, settings, loading)
    }

    /// Loads the catalog that is to take this one's place.
    pub fn reload(&self, settings: &Settings, loading: &Loading) -> Result<Self, LoadError> {
        let sources = find_sources(settings)?;
        if let Some(default) = &self.default
            && Self::default_among(&sources, settings)? != self.default
        {
            return Err(LoadError::new(format!(
                "{default} would no longer be the default dictionary; keep its file, and name it \
                 with `default_dictionary` before adding others"
            )));
        }
        sources.iter().flat_map(Source::files).try_for_each(|file| refuse_special(&file))?;
        Self::of_sources(&sources, settings, loading)
    }

    fn of_sources(
        sources: &[Source],
        settings: &Settings,
        loading: &Loading,
    ) -> Result<Self, LoadError> {
        let default = Self::default_among(sources, settings)?;
        let loaded = on_all_cores(sources, |source| LoadedDictionary::load(source, loading));
        Ok(Self::of(loaded.into_iter().collect::<Result<_, _>>()?, default))
    }

    pub fn of(dictionaries: Vec<LoadedDictionary>, default: Option<String>) -> Self {
        let named = |dictionary: LoadedDictionary| (dictionary.name.clone(), dictionary);
        let by_name: BTreeMap<_, _> = dictionaries.into_iter().map(named).collect();
        let mut hasher = DefaultHasher::new();
        for dictionary in by_name.values() {
            (&dictionary.name, &dictionary.fingerprint).hash(&mut hasher);
        }
        Self { by_name, default, version: hasher.finish() }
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

    /// Logs how each dictionary was read.
    pub fn log(&self) {
        for loaded in self.dictionaries() {
            let dictionary = &loaded.name;
            let report = &loaded.report;
            let first_skipped = report.skipped_examples.first();
            let notes: Vec<_> = report.notes.iter().map(ToString::to_string).collect();
            tracing::info!(
                dictionary,
                words = loaded.index.words.len(),
                format = report.format.name(),
                encoding = report.encoding,
                duplicates = report.duplicates,
                skipped = report.skipped,
                first_skipped_line = first_skipped.map(|skipped| skipped.line),
                notes = Some(notes.join("; ")).filter(|notes| !notes.is_empty()),
                fingerprint = loaded.fingerprint,
                "loaded"
            );
            for warning in &report.warnings {
                tracing::warn!(dictionary, "{warning}");
            }
        }
    }

    pub fn get(&self, name: &str) -> Option<&LoadedDictionary> {
        self.by_name.get(name)
    }

    pub fn names(&self) -> impl Iterator<Item = &str> {
        self.by_name.keys().map(String::as_str)
    }

    pub fn dictionaries(&self) -> impl Iterator<Item = &LoadedDictionary> {
        self.by_name.values()
    }
}
