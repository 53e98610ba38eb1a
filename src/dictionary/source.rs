//! Everything that one dictionary is loaded from.

use super::bytes::Input;
use crate::config::DictionarySettings;

/// A list, its tier files and its settings. None of the files has been read yet.
pub struct Source {
    pub name: String,
    pub list: Input,
    pub common: Option<Input>,
    pub hidden: Option<Input>,
    pub settings: DictionarySettings,
    pub replaces_builtin: bool,
}

impl Source {
    /// A list with no tier files.
    pub fn new(name: &str, list: Input, settings: DictionarySettings) -> Self {
        Self {
            name: name.into(),
            list,
            common: None,
            hidden: None,
            settings,
            replaces_builtin: false,
        }
    }
}
