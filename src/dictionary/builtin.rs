//! The lists compiled into the binary.

use super::bytes::Input;
use super::source::Source;
use crate::config::DictionarySettings;

macro_rules! embedded {
    ($file:literal) => {
        Input::Memory($file.into(), include_bytes!(concat!("../../dictionaries/", $file)).into())
    };
}

pub fn sources() -> [Source; 2] {
    let source = |name: &str, list, common, hidden| Source {
        common: Some(common),
        hidden: Some(hidden),
        ..Source::new(name, list, DictionarySettings::default())
    };
    [
        source(
            "english",
            embedded!("english.txt"),
            embedded!("english.common.txt"),
            embedded!("english.hidden.txt"),
        ),
        source(
            "spanish",
            embedded!("spanish.txt"),
            embedded!("spanish.common.txt"),
            embedded!("spanish.hidden.txt"),
        ),
    ]
}
