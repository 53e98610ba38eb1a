//! A language's own spelling rules, such as that `ß` is `ss`.

use std::borrow::Cow;
use std::cmp::Reverse;

use icu_normalizer::ComposingNormalizerBorrowed;

/// Pairs of a text and what replaces it, in NFC and with the longest text first.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Replacements(Vec<(String, String)>);

impl Replacements {
    /// No text may be empty.
    pub fn new<'t>(pairs: impl Iterator<Item = (&'t str, &'t str)>) -> Self {
        let nfc = |text| ComposingNormalizerBorrowed::new_nfc().normalize(text).into_owned();
        let mut pairs: Vec<_> = pairs.map(|(from, to)| (nfc(from), nfc(to))).collect();
        pairs.sort_by_cached_key(|pair| (Reverse(pair.0.len()), pair.clone()));
        Self(pairs)
    }

    #[inline]
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn iter(&self) -> impl Iterator<Item = (&str, &str)> {
        self.0.iter().map(|(from, to)| (&**from, &**to))
    }

    /// One pass from left to right. What it puts in is not looked at again.
    pub fn apply<'t>(&self, text: Cow<'t, str>) -> Cow<'t, str> {
        if !self.iter().any(|(from, _)| text.contains(from)) {
            return text;
        }
        let (mut replaced, mut rest) = (String::with_capacity(text.len()), &*text);
        while let Some(first) = rest.chars().next() {
            let unchanged = &rest[..first.len_utf8()];
            let found = self.iter().find(|(from, _)| rest.starts_with(from));
            let (from, to) = found.unwrap_or((unchanged, unchanged));
            replaced.push_str(to);
            rest = &rest[from.len()..];
        }
        ComposingNormalizerBorrowed::new_nfc().normalize(&replaced).into_owned().into()
    }
}
