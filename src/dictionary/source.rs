//! Everything that one dictionary is loaded from.

use std::path::PathBuf;

use super::builtin::Builtin;
use super::read::Input;
use crate::config::DictionarySettings;

/// A list and its settings, which name the files that go with it. None has been read yet.
pub struct Source {
    pub name: String,
    pub list: Input,
    pub settings: DictionarySettings,
    pub is_builtin: bool,
}

impl Source {
    pub fn new(name: &str, list: Input, settings: DictionarySettings) -> Self {
        Self { name: name.into(), list, settings, is_builtin: false }
    }

    /// The list, if it is a file, and the files that go with it.
    pub(super) fn files(&self) -> Vec<PathBuf> {
        let mut files: Vec<_> =
            self.settings.clone().side_files().into_iter().filter_map(Option::take).collect();
        if let Input::File(list) = &self.list {
            files.push(list.clone());
        }
        files
    }

    /// A built-in dictionary is its list of words, based on itself.
    pub(super) fn builtin(builtin: &Builtin, mut settings: DictionarySettings) -> Self {
        settings.based_on.get_or_insert_with(|| builtin.name.into());
        let list = Input::Memory(format!("{}.txt", builtin.name), builtin.words.as_bytes().into());
        Self { is_builtin: true, ..Self::new(builtin.name, list, settings) }
    }
}
