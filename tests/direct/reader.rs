//! Loads one word file in this process.

use std::sync::atomic::AtomicUsize;

use serde_json::{Value, json};

use super::common::Folder;
use crate::api::{self, Context};
use crate::calendars::Published;
use crate::config::{DictionarySettings, Limits, Settings};
use crate::dictionary::{Catalog, Input, LoadedDictionary, Loading, Source, source_of_file};
use crate::engine::budget::Budget;
use crate::service::Calendars;

/// What `/dictionaries/{name}` would say of a file, or why it was refused.
#[derive(Debug)]
pub struct Inspected(pub Result<Value, String>);

/// `settings` is the text of a dictionary's table in a config file.
pub fn inspect(bytes: impl AsRef<[u8]>, settings: &str) -> Inspected {
    let input = Input::Memory("mine.txt".into(), bytes.as_ref().to_vec().into());
    load(&Source::new("mine", input, own(settings)), &Limits::default())
}

/// Goes through a real file, as the limits are for those.
pub fn inspect_within(bytes: impl AsRef<[u8]>, settings: &str, limits: &Limits) -> Inspected {
    let folder = Folder::with(&[]);
    load(&Source::new("mine", Input::File(folder.write("mine.txt", bytes)), own(settings)), limits)
}

/// Like [`inspect`], with the files beside it.
pub fn inspect_file(folder: &Folder, name: &str, settings: &str) -> Inspected {
    let mut source = source_of_file(&folder.path().join(name), &Settings::default()).unwrap();
    let DictionarySettings { common, hidden, .. } = source.settings;
    source.settings = DictionarySettings { common, hidden, ..own(settings) };
    load(&source, &Limits::default())
}

/// The word, tier, end and clue of each word that a file loads as, in word order.
#[track_caller]
pub fn rows(bytes: impl AsRef<[u8]>, settings: &str) -> Vec<[String; 4]> {
    let input = Input::Memory("mine.txt".into(), bytes.as_ref().to_vec().into());
    rows_of(&Source::new("mine", input, own(settings)))
}

/// Like [`rows`], with the files beside it.
#[track_caller]
pub fn rows_of_file(folder: &Folder, name: &str) -> Vec<[String; 4]> {
    rows_of(&source_of_file(&folder.path().join(name), &Settings::default()).unwrap())
}

#[track_caller]
fn rows_of(source: &Source) -> Vec<[String; 4]> {
    let loading = Loading { limits: &Limits::default(), progress: &AtomicUsize::new(0) };
    let LoadedDictionary { index, clues, .. } = LoadedDictionary::load(source, &loading).unwrap();
    let row = |word: u32| {
        let end =
            index.ends.as_ref().map_or("", |ends| if ends[word as usize] { "yes" } else { "no" });
        let clue = clues.of(word).unwrap_or_default();
        [&index.spelling(word), index.tiers[word as usize].name(), end, clue].map(String::from)
    };
    let mut rows: Vec<_> = (0..).take(index.words.len()).map(row).collect();
    rows.sort();
    rows
}

fn own(settings: &str) -> DictionarySettings {
    toml::from_str(settings).unwrap()
}

fn load(source: &Source, limits: &Limits) -> Inspected {
    let loaded =
        LoadedDictionary::load(source, &Loading { limits, progress: &AtomicUsize::new(0) });
    Inspected(loaded.map_err(|error| error.to_string()).map(|dictionary| {
        let (catalog, budget) = (&Catalog::of(vec![dictionary], None), &Budget::unlimited());
        let context = Context {
            catalog,
            published: &Published::new(),
            drawn: &Calendars::default(),
            limits,
            budget,
        };
        json!(api::dictionary(context, &source.name).unwrap())
    }))
}

impl Inspected {
    #[track_caller]
    pub fn json(&self) -> Value {
        self.0.clone().unwrap()
    }

    /// Demands a refusal with all of `parts`.
    #[track_caller]
    pub fn refused(&self, parts: &[&str]) {
        let has_all = |message: &String| parts.iter().all(|part| message.contains(part));
        assert!(self.0.as_ref().is_err_and(has_all), "{parts:?} {self:?}");
    }
}
