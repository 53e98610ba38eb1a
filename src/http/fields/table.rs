//! The fields that several routes share.

use super::{Field, Kind, Limit, Most, Place};

impl Field {
    pub const fn new(name: &'static str, kind: Kind, about: &'static str) -> Self {
        Self { name, alias: None, kind, required: false, place: Place::BodyOrQuery, about }
    }

    pub const fn required(self) -> Self {
        Self { required: true, ..self }
    }

    pub const fn in_path(self) -> Self {
        Self { required: true, place: Place::Path, ..self }
    }

    /// The same field with another meaning, and optional again.
    pub const fn meaning(self, about: &'static str) -> Self {
        Self { required: false, about, ..self }
    }

    const fn also(self, alias: &'static str) -> Self {
        Self { alias: Some(alias), ..self }
    }
}

pub const INLINE_WORDS: Limit = Limit("inline_words", |limits| limits.inline_words);
pub const PAGE_SIZE: Most = Most::Set(Limit("page_size", |limits| limits.page_size));

pub const BEGIN: Field = Field::new("begin", Kind::Word, "The first word. It need not be listed.")
    .also("beginWord")
    .required();

pub const END: Field =
    Field::new("end", Kind::Word, "The last word. It must be listed.").also("endWord").required();

pub const PAIR: &[Field] = &[BEGIN, END];

pub const WORDS: Field = Field {
    place: Place::Body,
    ..Field::new(
        "words",
        Kind::Words(INLINE_WORDS),
        "A list to search in place of a dictionary. Blanks and repeats are ignored.",
    )
    .also("wordList")
};

pub const DICTIONARY: Field = Field::new(
    "dictionary",
    Kind::Text,
    "A loaded dictionary; if absent, the server's default one.",
);

pub const MOVES: Field = Field::new(
    "moves",
    Kind::Moves,
    "The moves allowed; if absent, `change`. More kinds may be added.",
);

pub const VOCABULARY: Field = Field::new(
    "vocabulary",
    Kind::Vocabulary,
    "Which words may stand between the ends; if absent, `standard`: all but the hidden ones.",
);

pub const EXCLUDE: Field = Field::new(
    "exclude",
    Kind::Words(Limit("excluded_words", |limits| limits.excluded_words)),
    "More words that may not stand between the ends.",
);

pub const CASE_SENSITIVE: Field = Field::new(
    "case_sensitive",
    Kind::Flag { default: false },
    "With `words` only: keep upper and lower case apart.",
);

pub const LETTERS: Field = Field::new(
    "letters",
    Kind::Number { least: 1, most: Most::Set(Limit("word_letters", |limits| limits.word_letters)) },
    "Covers only the words with this many letters.",
);

/// A route's own fields, followed by those that choose the list and the rules of a search.
macro_rules! with_search_fields {
    ($($own:expr),+) => {{
        use $crate::http::fields::table::{CASE_SENSITIVE, DICTIONARY, EXCLUDE, MOVES, VOCABULARY, WORDS};
        &[$($own,)+ WORDS, DICTIONARY, MOVES, VOCABULARY, EXCLUDE, CASE_SENSITIVE]
    }};
}
pub(crate) use with_search_fields;
