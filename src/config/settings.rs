//! Every setting, with its default. `config/word-ladder.toml` explains each.

use std::collections::BTreeMap;
use std::num::NonZeroUsize;
use std::path::PathBuf;
use std::time::Duration;

use clap::ValueEnum;
use serde::{Deserialize, Serialize};

use super::units;
use crate::engine::budget::SizeLimits;

const MIB: usize = 1 << 20;

#[derive(Clone, Debug, PartialEq, Deserialize, Serialize)]
#[serde(default, deny_unknown_fields)]
pub struct Settings {
    pub listen: String,
    pub dictionary_paths: Vec<DictionaryPath>,
    /// Empty leaves the choice to the catalog.
    pub default_dictionary: String,
    pub no_builtin: bool,
    pub log_format: LogFormat,
    pub log_level: LogLevel,
    pub cors_origins: Vec<String>,
    #[serde(with = "units::duration")]
    pub cache_max_age: Duration,
    #[serde(with = "units::duration")]
    pub drain_delay: Duration,
    #[serde(with = "units::duration")]
    pub drain_timeout: Duration,
    pub limits: Limits,
    pub dictionaries: BTreeMap<String, DictionarySettings>,
    pub calendars: BTreeMap<String, CalendarSettings>,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            listen: "127.0.0.1:8080".into(),
            dictionary_paths: Vec::new(),
            default_dictionary: String::new(),
            no_builtin: false,
            log_format: LogFormat::Text,
            log_level: LogLevel::Info,
            cors_origins: Vec::new(),
            cache_max_age: Duration::ZERO,
            drain_delay: Duration::ZERO,
            drain_timeout: Duration::from_secs(8),
            limits: Limits::default(),
            dictionaries: BTreeMap::new(),
            calendars: BTreeMap::new(),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Deserialize, Serialize)]
#[serde(default, deny_unknown_fields)]
pub struct Limits {
    #[serde(with = "units::bytes")]
    pub body_bytes: usize,
    #[serde(with = "units::bytes")]
    pub bytes_in_flight: usize,
    pub inline_words: usize,
    pub word_letters: usize,
    pub excluded_words: usize,
    pub pairs: usize,
    pub page_size: usize,
    pub answer_words: usize,
    #[serde(with = "units::bytes")]
    pub answer_bytes: usize,
    #[serde(with = "units::bytes")]
    pub count_bytes: usize,
    #[serde(with = "units::duration")]
    pub search_timeout: Duration,
    #[serde(with = "units::duration")]
    pub header_timeout: Duration,
    #[serde(with = "units::duration")]
    pub body_timeout: Duration,
    #[serde(with = "units::duration")]
    pub answer_timeout: Duration,
    pub connections: usize,
    /// Zero means one a core.
    pub running_searches: usize,
    pub queued_searches: usize,
    #[serde(with = "units::duration")]
    pub queue_timeout: Duration,
    #[serde(with = "units::bytes")]
    pub file_bytes: usize,
    pub file_words: usize,
}

impl Default for Limits {
    fn default() -> Self {
        Self {
            body_bytes: 16 * MIB,
            bytes_in_flight: 256 * MIB,
            inline_words: 1_000_000,
            word_letters: 256,
            excluded_words: 100_000,
            pairs: 10_000,
            page_size: 1000,
            answer_words: 2_000_000,
            answer_bytes: 128 * MIB,
            count_bytes: 128 * MIB,
            search_timeout: Duration::from_secs(5),
            header_timeout: Duration::from_secs(10),
            body_timeout: Duration::from_secs(30),
            answer_timeout: Duration::from_secs(30),
            connections: 4096,
            running_searches: 0,
            queued_searches: 1024,
            queue_timeout: Duration::from_secs(10),
            file_bytes: 1024 * MIB,
            file_words: 20_000_000,
        }
    }
}

impl Limits {
    pub fn sizes(&self) -> SizeLimits {
        // An answer counts against `bytes_in_flight`, so a larger one could never be sent.
        let answer_bytes = self.answer_bytes.min(self.bytes_in_flight);
        SizeLimits { answer_words: self.answer_words, answer_bytes, count_bytes: self.count_bytes }
    }

    pub fn search_threads(&self) -> usize {
        let chosen = NonZeroUsize::new(self.running_searches);
        chosen.or_else(|| std::thread::available_parallelism().ok()).map_or(1, NonZeroUsize::get)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Deserialize, Serialize, ValueEnum)]
#[serde(rename_all = "lowercase")]
pub enum LogFormat {
    Text,
    Json,
}

#[derive(Clone, Copy, Debug, PartialEq, Deserialize, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum LogLevel {
    Error,
    Warn,
    Info,
}

/// `[NAME=]PATH`: a file or a folder, and perhaps a name for it.
#[derive(Clone, Debug, PartialEq, Deserialize, Serialize)]
#[serde(from = "String", into = "String")]
pub struct DictionaryPath {
    pub name: Option<String>,
    pub path: PathBuf,
}

impl From<String> for DictionaryPath {
    fn from(text: String) -> Self {
        match text.split_once('=') {
            Some((name, path)) if !name.contains(std::path::is_separator) => {
                Self { name: Some(name.into()), path: path.into() }
            }
            _ => Self { name: None, path: text.into() },
        }
    }
}

impl From<DictionaryPath> for String {
    fn from(DictionaryPath { name, path }: DictionaryPath) -> Self {
        format!("{}{}", name.map(|name| name + "=").unwrap_or_default(), path.display())
    }
}

#[derive(Clone, Debug, Default, PartialEq, Deserialize, Serialize)]
#[serde(default, deny_unknown_fields)]
#[expect(clippy::struct_excessive_bools, reason = "each is a switch in the file")]
pub struct DictionarySettings {
    pub path: Option<PathBuf>,
    pub based_on: Option<String>,
    pub common: Option<PathBuf>,
    pub hidden: Option<PathBuf>,
    pub ends: Option<PathBuf>,
    pub clues: Option<PathBuf>,
    pub spell_check: Option<PathBuf>,
    pub common_first: Option<NonZeroUsize>,
    pub format: Option<Format>,
    pub column: Option<Column>,
    pub header: Option<bool>,
    pub encoding: Option<String>,
    pub moves: Option<Vec<String>>,
    pub case_sensitive: bool,
    pub fold_accents: bool,
    pub keep_spelling: bool,
    pub skip_capitalized: bool,
    pub keep_punctuation: bool,
    pub replace: BTreeMap<Pattern, String>,
}

impl DictionarySettings {
    /// The files that go with the list.
    pub fn side_files(&mut self) -> [&mut Option<PathBuf>; 5] {
        [&mut self.common, &mut self.hidden, &mut self.ends, &mut self.clues, &mut self.spell_check]
    }
}

#[derive(Clone, Debug, Default, PartialEq, Deserialize, Serialize)]
#[serde(default, deny_unknown_fields)]
pub struct CalendarSettings {
    /// A flag may give it instead.
    pub path: Option<PathBuf>,
    pub dictionary: Option<String>,
    pub moves: Option<Vec<String>>,
}

/// A text to replace. An empty one would match everywhere.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Deserialize, Serialize)]
#[serde(try_from = "String")]
pub struct Pattern(pub String);

impl TryFrom<String> for Pattern {
    type Error = &'static str;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        if text.is_empty() { Err("the text to replace is empty") } else { Ok(Self(text)) }
    }
}

/// How a word file is laid out.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Deserialize, Serialize, ValueEnum, utoipa::ToSchema,
)]
#[serde(rename_all = "lowercase")]
pub enum Format {
    #[default]
    Lines,
    Table,
    Tokens,
    Json,
    Hunspell,
}

impl Format {
    pub fn name(self) -> &'static str {
        ["lines", "table", "tokens", "json", "hunspell"][self as usize]
    }
}

#[derive(Clone, Debug, PartialEq, Deserialize, Serialize)]
#[serde(untagged, expecting = "a column is a header in quotes, or a number from 1")]
pub enum Column {
    Number(NonZeroUsize),
    Header(String),
}

impl From<String> for Column {
    fn from(text: String) -> Self {
        text.parse().map_or(Self::Header(text), Self::Number)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const SAMPLE: &str = include_str!("../../config/word-ladder.toml");

    #[test]
    fn the_sample_file_shows_every_setting_at_its_default() {
        assert_eq!(toml::from_str::<Settings>(SAMPLE).unwrap(), Settings::default());
        let shown: toml::Table = SAMPLE.parse().unwrap();
        let mut all = toml::Table::try_from(Settings::default()).unwrap();
        all.remove("dictionaries");
        all.remove("calendars");
        assert!(shown.keys().eq(all.keys()));
        let limits = |table: &toml::Table| -> Vec<String> {
            table["limits"].as_table().unwrap().keys().cloned().collect()
        };
        assert_eq!(limits(&shown), limits(&all));
    }

    #[test]
    fn the_sample_file_explains_every_setting() {
        let lines: Vec<_> = SAMPLE.lines().collect();
        for pair in lines.windows(2).filter(|pair| pair[1].starts_with(char::is_alphabetic)) {
            assert!(pair[0].starts_with("# "), "no comment above {}", pair[1]);
        }
    }

    #[test]
    fn the_sample_dictionary_shows_every_key() {
        let example = &SAMPLE[SAMPLE.find("#[dictionaries.").unwrap()..];
        let settings: Settings =
            toml::from_str(&example.replace("\n#", "\n")[1..].replace("\n ", "\n#")).unwrap();
        let shown = serde_json::to_value(settings.dictionaries.values().next()).unwrap();
        for (key, value) in shown.as_object().unwrap() {
            assert!(!value.is_null() && example.contains(&format!("#{key} = ")), "{key}");
        }
    }
}
