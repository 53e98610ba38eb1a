//! The lists compiled into the binary. Each of their files has a word a line, and any text after a tab.

use std::collections::HashSet;
use std::sync::LazyLock;

pub struct Builtin {
    pub name: &'static str,
    pub words: &'static str,
    pub common: &'static str,
    pub hidden: &'static str,
    pub ends: &'static str,
    /// The first file that has a word's clue gives it.
    pub clues: &'static [&'static str],
    pub related: &'static str,
    pub sounds: &'static str,
}

macro_rules! embedded {
    ($path:literal) => {
        include_str!(concat!("../../dictionaries/", $path))
    };
}

static ENGLISH_CLUES: &str = embedded!("clues/english.tsv");
static ENGLISH_RELATED: &str = embedded!("related/english.tsv");
static ENGLISH_SOUNDS: &str = embedded!("sounds/english.tsv");

/// Each grapheme of those sounds, with its phonemes and an example, below a header.
pub static GRAPHEMES: &str = embedded!("sources/english.graphemes.tsv");

static ENGLISH: Builtin = Builtin {
    name: "english",
    words: embedded!("english.txt"),
    common: embedded!("english.common.txt"),
    hidden: embedded!("english.hidden.txt"),
    ends: embedded!("ends/english.txt"),
    clues: &[ENGLISH_CLUES],
    related: ENGLISH_RELATED,
    sounds: ENGLISH_SOUNDS,
};

static ENGLISH_JUNIOR: Builtin = Builtin {
    name: "english-junior",
    words: embedded!("english-junior.txt"),
    common: embedded!("english-junior.common.txt"),
    hidden: embedded!("english-junior.hidden.txt"),
    ends: embedded!("ends/english-junior.txt"),
    clues: &[embedded!("clues/english-junior.tsv"), ENGLISH_CLUES],
    related: ENGLISH_RELATED,
    sounds: ENGLISH_SOUNDS,
};

static SPANISH: Builtin = Builtin {
    name: "spanish",
    words: embedded!("spanish.txt"),
    common: embedded!("spanish.common.txt"),
    hidden: embedded!("spanish.hidden.txt"),
    ends: embedded!("ends/spanish.txt"),
    clues: &[embedded!("clues/spanish.tsv")],
    related: embedded!("related/spanish.tsv"),
    sounds: "",
};

pub static ALL: [&Builtin; 3] = [&ENGLISH, &ENGLISH_JUNIOR, &SPANISH];

/// The words that are offensive in a list of any language. Spanish hides some that are harmless in
/// English, such as `mean`, and those are left out.
pub static OFFENSIVE: LazyLock<HashSet<&str>> = LazyLock::new(|| {
    let mut words: HashSet<_> = SPANISH.hidden.lines().collect();
    for word in ENGLISH.words.lines() {
        words.remove(word);
    }
    words.extend(ENGLISH.hidden.lines());
    words
});

/// The word and the text of each line.
pub fn rows(file: &str) -> impl Iterator<Item = (&str, &str)> {
    file.lines().filter_map(|line| line.split_once('\t'))
}
