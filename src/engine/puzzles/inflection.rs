//! Tells words that look like inflections, which make dull ends. The test is the same for every list.

use crate::engine::graph::WordSet;

/// An ending, and what it replaces in the plain word: `cats`, `boxes`, `ruled`, `tried`, `making`.
const INFLECTIONS: [(&str, &str); 8] = [
    ("s", ""),
    ("es", ""),
    ("ies", "y"),
    ("ed", ""),
    ("ed", "e"),
    ("ied", "y"),
    ("ing", ""),
    ("ing", "e"),
];

/// Whether `key` looks like another listed word with an ending.
pub fn is_inflected(words: &WordSet, key: &str) -> bool {
    let is_listed = |word: &str| words.find(word).is_some();
    // As in `hatted`.
    let doubles_a_word = |stem: &str| {
        stem.char_indices()
            .next_back()
            .is_some_and(|(at, last)| stem[..at].ends_with(last) && is_listed(&stem[..at]))
    };
    INFLECTIONS.iter().any(|&(ending, replaced)| {
        let stem = key.strip_suffix(ending).filter(|stem| stem.len() > 1 && !key.ends_with("ss"));
        stem.is_some_and(|stem| is_listed(&[stem, replaced].concat()) || doubles_a_word(stem))
    })
}
