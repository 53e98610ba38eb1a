//! The lists compiled into the binary.

use super::bytes::Input;
use super::source::Source;
use crate::config::Settings;

macro_rules! embedded {
    ($($part:literal),*) => {
        Input::Memory(
            concat!($($part),*).into(),
            include_bytes!(concat!("../../dictionaries/", $($part),*)).into(),
        )
    };
}

/// The name and the files of a list whose clues are those of `$language`.
macro_rules! files {
    ($name:literal, $language:literal) => {
        (
            $name,
            [
                embedded!($name, ".txt"),
                embedded!($name, ".common.txt"),
                embedded!($name, ".hidden.txt"),
                embedded!("ends/", $name, ".txt"),
                embedded!("clues/", $language, ".tsv"),
            ],
        )
    };
}

/// A file that the settings name replaces the built-in one.
pub fn sources(settings: &Settings) -> [Source; 3] {
    let all = [
        files!("english", "english"),
        files!("english-junior", "english"),
        files!("spanish", "spanish"),
    ];
    all.map(|(name, [list, common, hidden, ends, clues])| {
        let own =
            Source::new(name, list, settings.dictionaries.get(name).cloned().unwrap_or_default());
        Source {
            // The ends were chosen among the built-in common words.
            ends: own.ends.or(own.common.is_none().then_some(ends)),
            common: own.common.or(Some(common)),
            hidden: own.hidden.or(Some(hidden)),
            clues: own.clues.or(Some(clues)),
            ..own
        }
    })
}
