//! Tells words that look like inflections, which make dull ends.

use crate::engine::graph::WordSet;
use crate::engine::search::Search;
use crate::engine::words::Id;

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

/// A dictionary that has ends knows. In any other, English endings are a guess.
pub fn is_inflected(search: &Search, words: &WordSet, word: Id) -> bool {
    search
        .filter
        .ends
        .map_or_else(|| has_ending(words, words.key(word)), |ends| !ends[word as usize])
}

/// Like [`is_inflected`], for a word that may not be listed.
pub fn is_key_inflected(search: &Search, words: &WordSet, key: &str) -> bool {
    match search.filter.ends {
        Some(ends) => words.find(key).is_none_or(|word| !ends[word as usize]),
        None => has_ending(words, key),
    }
}

/// Whether `key` looks like another listed word with an ending.
fn has_ending(words: &WordSet, key: &str) -> bool {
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
