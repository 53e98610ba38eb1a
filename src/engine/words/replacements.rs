//! A language's own spelling rules, such as that `ß` is `ss`.

use std::borrow::Cow;
use std::cmp::Reverse;

use aho_corasick::{AhoCorasick, MatchKind};
use icu_normalizer::ComposingNormalizerBorrowed;

#[derive(Clone, Debug, Default)]
pub struct Replacements {
    /// Each text and what replaces it, in NFC. The fingerprint has them in this order, longest first.
    pairs: Vec<(String, String)>,
    /// None if there are no pairs.
    finder: Option<AhoCorasick>,
}

impl Replacements {
    /// No text may be empty.
    pub fn new<'t>(pairs: impl Iterator<Item = (&'t str, &'t str)>) -> Self {
        let mut pairs: Vec<_> = pairs.map(|(from, to)| (nfc(from), nfc(to))).collect();
        if pairs.is_empty() {
            return Self::default();
        }
        pairs.sort_by_cached_key(|pair| (Reverse(pair.0.len()), pair.clone()));
        let finder = AhoCorasick::builder()
            .match_kind(MatchKind::LeftmostLongest)
            .build(pairs.iter().map(|(from, _)| from))
            .expect("it takes gigabytes of text to replace");
        Self { pairs, finder: Some(finder) }
    }

    #[inline]
    pub fn is_empty(&self) -> bool {
        self.pairs.is_empty()
    }

    pub fn iter(&self) -> impl Iterator<Item = (&str, &str)> {
        self.pairs.iter().map(|(from, to)| (&**from, &**to))
    }

    /// One pass from left to right. What it puts in is not looked at again.
    pub fn apply<'t>(&self, text: Cow<'t, str>) -> Cow<'t, str> {
        let Some(finder) = self.finder.as_ref().filter(|finder| finder.is_match(&*text)) else {
            return text;
        };
        let mut replaced = String::with_capacity(text.len());
        finder.replace_all_with(&text, &mut replaced, |found, _, out| {
            out.push_str(&self.pairs[found.pattern()].1);
            true
        });
        nfc(&replaced).into()
    }
}

fn nfc(text: &str) -> String {
    ComposingNormalizerBorrowed::new_nfc().normalize(text).into_owned()
}
