//! Which spellings count as one word. Lists and queries both come through here.

use std::borrow::Cow;

use icu_casemap::CaseMapper;
use icu_normalizer::{ComposingNormalizerBorrowed, DecomposingNormalizerBorrowed};

use super::list::WordList;
use super::replacements::Replacements;
use crate::engine::budget::{Budget, Stop};

/// Letters that people type as two.
pub const LIGATURES: [(char, &str); 3] = [('œ', "oe"), ('æ', "ae"), ('ß', "ss")];

/// The rules that turn a spelling into its *key*. By default ` PÈRE ` and `père` share the key `père`.
#[derive(Clone, Debug, Default)]
pub struct Folding {
    pub case_sensitive: bool,
    pub fold_accents: bool,
    pub replacements: Replacements,
}

impl Folding {
    /// The form in which words are compared and ordered.
    #[inline]
    pub fn key<'t>(&self, text: &'t str) -> Cow<'t, str> {
        if is_plain(text) && self.replacements.is_empty() {
            Cow::Borrowed(text)
        } else {
            self.fold(trim(text))
        }
    }

    /// The key of each word of a list.
    pub fn keys<'t>(
        &self,
        words: &'t WordList,
        budget: &Budget,
    ) -> Result<Cow<'t, WordList>, Stop> {
        // Blocks with no early exit are checked many bytes at a time.
        let is_block_plain =
            |block: &[u8]| block.iter().fold(true, |all, byte| all & byte.is_ascii_lowercase());
        if self.replacements.is_empty() && words.text().as_bytes().chunks(256).all(is_block_plain) {
            return Ok(Cow::Borrowed(words));
        }
        // A key is seldom longer than its word, and at most three times as long.
        budget.reserve(4 * words.len() + 2 * words.text().len())?;
        let mut keys = WordList::with_capacity(words.len(), words.text().len());
        for word in words.iter() {
            budget.spend(8 * word.len())?;
            keys.push(&self.key(word));
        }
        Ok(Cow::Owned(keys))
    }

    fn fold<'t>(&self, text: &'t str) -> Cow<'t, str> {
        if text.is_ascii() && self.replacements.is_empty() {
            return if self.case_sensitive {
                text.into()
            } else {
                text.to_ascii_lowercase().into()
            };
        }
        // The first pass can tell `I` from `i`, and the second catches what was in capitals.
        let key = self.replacements.apply(nfc(text.into()));
        let key = self.replacements.apply(self.fold_case(key));
        if self.fold_accents {
            let parts = DecomposingNormalizerBorrowed::new_nfd().normalize(&key);
            if !parts.chars().all(is_accent) {
                // `İ` has no small letter until it has lost its dot.
                return self.fold_case(nfc(parts.chars().filter(|&c| !is_accent(c)).collect()));
            }
        }
        key
    }

    fn fold_case<'t>(&self, text: Cow<'t, str>) -> Cow<'t, str> {
        let fold = |c| CaseMapper::new().simple_fold(c);
        if self.case_sensitive || text.chars().all(|c| fold(c) == c) {
            return text;
        }
        // A folded letter may compose with a mark that its capital could not.
        nfc(text.chars().map(fold).collect())
    }

    /// A key as it is typed on a keyboard that has no accents, and none of the [`LIGATURES`].
    pub fn bare<'t>(&self, key: &'t str) -> Cow<'t, str> {
        if key.is_ascii() {
            return key.into();
        }
        let mut bare = String::new();
        for c in DecomposingNormalizerBorrowed::new_nfd().normalize_iter(key.chars()) {
            match LIGATURES.iter().find(|(ligature, _)| *ligature == c) {
                Some((_, letters)) => bare += letters,
                None if is_accent(c) => {}
                None if self.case_sensitive => bare.push(c),
                None => bare.push(CaseMapper::new().simple_fold(c)),
            }
        }
        bare.into()
    }

    /// A key in lower case. Folding leaves σ at the end of Greek words, and Cherokee in capitals.
    pub fn display<'t>(&self, key: &'t str) -> Cow<'t, str> {
        let differs = |c| matches!(c, 'σ' | '\u{13a0}'..='\u{13f5}');
        if self.case_sensitive || key.is_ascii() || !key.contains(differs) {
            return Cow::Borrowed(key);
        }
        Cow::Owned(key.replace('σ', "Σ").to_lowercase())
    }
}

fn is_accent(c: char) -> bool {
    ('\u{300}'..='\u{36f}').contains(&c)
}

/// Whether `text` is its own key under any folding with no replacements, and has one letter a byte.
#[inline]
pub fn is_plain(text: &str) -> bool {
    text.bytes().all(|byte| byte.is_ascii_lowercase())
}

pub fn nfc(text: Cow<'_, str>) -> Cow<'_, str> {
    match ComposingNormalizerBorrowed::new_nfc().normalize(&text) {
        Cow::Borrowed(_) => text,
        Cow::Owned(normal) => Cow::Owned(normal),
    }
}

/// Drops surrounding space, and the byte-order marks that joining files leaves behind.
#[inline]
pub fn trim(text: &str) -> &str {
    if let [first, .., last] = text.as_bytes()
        && first.is_ascii_graphic()
        && last.is_ascii_graphic()
    {
        return text;
    }
    text.trim_matches(|c: char| c.is_whitespace() || c == '\u{feff}')
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn spellings_of_one_word_share_a_key() {
        let key = |text| Folding::default().key(text);
        assert_eq!(key("\u{feff} PE\u{300}RE\r"), "père");
        assert_eq!(key("STRAẞE"), "straße");
        assert_eq!(key("J\u{30c}"), "ǰ");
        assert_eq!(key("φως"), key("ΦΩΣ"));
    }

    #[test]
    fn a_displayed_word_folds_back_to_its_key() {
        let folding = Folding::default();
        assert_eq!(folding.display(&folding.key("ΣΟΦΟΣ")), "σοφος");
        for c in '!'..='\u{1ffff}' {
            let text = format!("a{c}");
            let key = folding.key(&text);
            assert_eq!(folding.key(&folding.display(&key)), key, "{c:?}");
        }
    }

    #[test]
    fn replacements_take_the_longest_match_on_both_sides_of_case_folding() {
        let key = |pairs: &[(&str, &str)], text| {
            let replacements = Replacements::new(pairs.iter().copied());
            Folding { replacements, ..Folding::default() }.key(text).into_owned()
        };
        assert_eq!(key(&[("I", "ı"), ("İ", "i")], "IŞI\u{307}K"), "ışik");
        assert_eq!(key(&[("ß", "ss")], "MAẞ"), "mass");
        assert_eq!(key(&[("e\u{301}", "e")], "CAÑÉ"), "cañe");
        assert_eq!(key(&[("c", "k"), ("ch", "x")], "chic"), "xik");
        assert_eq!(key(&[("\u{5b8}", ""), ("ם", "מ")], "י\u{5b8}ם"), "ימ");
    }

    #[test]
    fn folding_accents_spares_the_vowel_signs_of_other_scripts() {
        let folding = Folding { fold_accents: true, ..Folding::default() };
        assert_eq!(folding.key("Crème"), "creme");
        assert_eq!(folding.key("İzin"), "izin");
        assert_eq!(folding.key("\u{301}"), "\u{301}");
        assert_eq!(folding.key("कुल"), "कुल");
    }
}
