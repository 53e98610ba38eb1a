//! A letter is an extended grapheme cluster: what a reader takes for one, such as `é` or `को`.

use unicode_segmentation::UnicodeSegmentation;

/// Whether each `char` is a whole letter. Below U+0300 only CR LF joins, and 0xCC starts U+0300.
#[inline]
pub fn has_simple_letters(word: &str) -> bool {
    word.bytes().all(|byte| byte < 0xcc && byte != b'\r')
}

/// Whether each byte is a whole letter.
#[inline]
pub fn has_byte_letters(text: &str) -> bool {
    text.is_ascii() && !text.contains('\r')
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
    if !has_simple_letters(word) {
        return word.graphemes(true).count();
    }
    // Words are short: counting first bytes in line beats the call in `chars().count()`.
    word.bytes().filter(|byte| byte & 0xc0 != 0x80).count()
}

#[cfg(test)]
mod tests {
    use super::*;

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
