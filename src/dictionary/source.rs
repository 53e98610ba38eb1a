//! Everything that one dictionary is loaded from.

use std::path::PathBuf;

use super::bytes::Input;
use crate::config::DictionarySettings;

/// A list, the files that go with it, and its settings. None of the files has been read yet.
pub struct Source {
    pub name: String,
    pub list: Input,
    pub common: Option<Input>,
    pub hidden: Option<Input>,
    pub ends: Option<Input>,
    pub clues: Option<Input>,
    pub settings: DictionarySettings,
    pub replaces_builtin: bool,
}

impl Source {
    /// A list with only the files that its settings name.
    pub fn new(name: &str, list: Input, settings: DictionarySettings) -> Self {
        let file = |path: &Option<PathBuf>| path.clone().map(Input::File);
        Self {
            name: name.into(),
            list,
            common: file(&settings.common),
            hidden: file(&settings.hidden),
            ends: file(&settings.ends),
            clues: file(&settings.clues),
            settings,
            replaces_builtin: false,
        }
    }
}
