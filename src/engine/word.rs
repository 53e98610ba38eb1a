//! What a word and a letter are. Lists and queries both come through here.

use std::borrow::Cow;

use icu_casemap::CaseMapper;
use icu_normalizer::{ComposingNormalizerBorrowed, DecomposingNormalizerBorrowed};
use unicode_segmentation::UnicodeSegmentation;

/// Which spellings count as the same word.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Folding {
    pub case_sensitive: bool,
    pub fold_accents: bool,
}

impl Folding {
    /// The form in which words are compared and ordered.
    #[inline]
    pub fn key(self, text: &str) -> Cow<'_, str> {
        if is_plain(text) { Cow::Borrowed(text) } else { self.fold(trim(text)) }
    }

    fn fold(self, text: &str) -> Cow<'_, str> {
        if text.is_ascii() {
            return if self.case_sensitive {
                Cow::Borrowed(text)
            } else {
                Cow::Owned(text.to_ascii_lowercase())
            };
        }
        let mut key = nfc(Cow::Borrowed(text));
        let fold = |c| CaseMapper::new().simple_fold(c);
        if !self.case_sensitive && key.chars().any(|c| fold(c) != c) {
            // A folded letter may compose with a mark that its capital could not.
            key = nfc(key.chars().map(fold).collect());
        }
        if self.fold_accents {
            let parts = DecomposingNormalizerBorrowed::new_nfd().normalize(&key);
            let is_accent = |c: &char| ('\u{300}'..='\u{36f}').contains(c);
            if !parts.chars().all(|c| is_accent(&c)) {
                key = nfc(parts.chars().filter(|c| !is_accent(c)).collect());
            }
        }
        key
    }

    /// A key in lower case. Folding leaves σ at the end of Greek words, and Cherokee in capitals.
    pub fn display(self, key: &str) -> Cow<'_, str> {
        let differs = |c| matches!(c, 'σ' | '\u{13a0}'..='\u{13f5}');
        if self.case_sensitive || key.is_ascii() || !key.contains(differs) {
            return Cow::Borrowed(key);
        }
        Cow::Owned(key.replace('σ', "Σ").to_lowercase())
    }
}

/// Whether `text` is its own key under any folding, with one letter a byte.
#[inline]
pub fn is_plain(text: &str) -> bool {
    text.bytes().all(|byte| byte.is_ascii_lowercase())
}

fn nfc(text: Cow<'_, str>) -> Cow<'_, str> {
    match ComposingNormalizerBorrowed::new_nfc().normalize(&text) {
        Cow::Borrowed(_) => text,
        Cow::Owned(normal) => Cow::Owned(normal),
    }
}

/// Drops surrounding space, and the byte-order marks that joining files leaves behind.
pub fn trim(text: &str) -> &str {
    text.trim_matches(|c: char| c.is_whitespace() || c == '\u{feff}')
}

/// Whether each `char` is a whole letter. Below U+0300 only CR LF joins, and 0xCC starts U+0300.
#[inline]
pub fn has_simple_letters(word: &str) -> bool {
    word.bytes().all(|byte| byte < 0xcc && byte != b'\r')
}

/// The extended grapheme clusters of `word`.
pub fn letters(word: &str) -> Vec<&str> {
    if has_simple_letters(word) {
        word.split_inclusive(|_| true).collect()
    } else {
        word.graphemes(true).collect()
    }
}

#[inline]
pub fn letter_count(word: &str) -> usize {
    if is_plain(word) {
        word.len()
    } else if has_simple_letters(word) {
        word.chars().count()
    } else {
        word.graphemes(true).count()
    }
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
    fn folding_accents_spares_the_vowel_signs_of_other_scripts() {
        let folding = Folding { fold_accents: true, ..Folding::default() };
        assert_eq!(folding.key("Crème"), "creme");
        assert_eq!(folding.key("\u{301}"), "\u{301}");
        assert_eq!(folding.key("कुल"), "कुल");
    }

    #[test]
    fn the_shortcuts_agree_with_full_segmentation() {
        for a in '\0'..='\u{310}' {
            for b in ['\n', 'a', 'é', '\u{2ff}', '\u{300}'] {
                let word = format!("{a}{b}{a}");
                let expected: Vec<_> = word.graphemes(true).collect();
                assert_eq!(letters(&word), expected);
                assert_eq!(letter_count(&word), expected.len());
            }
        }
    }
}
