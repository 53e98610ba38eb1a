//! What a word in a file may be made of.

use encoding_rs::WINDOWS_1252;
use icu_properties::CodePointMapData;
use icu_properties::props::{GeneralCategory, GeneralCategoryGroup};

use crate::engine::words::is_plain;

/// The zero-width non-joiner and joiner of Persian and Indic spelling, and Catalan's middle dot.
const JOINERS: [char; 3] = ['\u{200c}', '\u{200d}', '·'];

/// Whether `c` is a letter, a mark, a digit or a joiner.
pub fn is_word_character(c: char) -> bool {
    use GeneralCategoryGroup as Group;
    const KINDS: Group = Group::Letter.union(Group::Mark).union(Group::DecimalNumber);
    c.is_ascii_alphanumeric()
        || KINDS.contains(CodePointMapData::<GeneralCategory>::new().get(c))
        || JOINERS.contains(&c)
}

/// Whether `text` is made of word characters, with no joiner that joins nothing. A zero-width one
/// may end a word, where it shapes the last letter.
pub fn is_whole_word(text: &str) -> bool {
    is_plain(text)
        || text.chars().all(is_word_character) && !text.starts_with(JOINERS) && !text.ends_with('·')
}

/// Whether `c` is a symbol outside ASCII, such as `©`.
pub fn is_symbol(c: char) -> bool {
    let category = CodePointMapData::<GeneralCategory>::new().get(c);
    !c.is_ascii() && GeneralCategoryGroup::Symbol.contains(category)
}

/// Whether `text` is UTF-8 that was once opened as Windows-1252, as `abÃ©` is.
pub fn is_garbled(text: &str) -> bool {
    // These stand for the first bytes of Latin, Greek and Cyrillic letters, and of quotes.
    let has_sign = text.contains(['Ã', 'Ä', 'Å', 'Î', 'Ï', 'Ð', 'Ñ']) || text.contains("â€");
    if !has_sign {
        return false;
    }
    let (bytes, _, has_other_letters) = WINDOWS_1252.encode(text);
    !has_other_letters && str::from_utf8(&bytes).is_ok()
}

/// Drops what copying text leaves behind and nobody types: soft hyphens, zero-width spaces, word
/// joiners, direction marks and byte-order marks.
pub fn without_invisibles(text: String) -> String {
    let is_invisible = |c| {
        matches!(c, '\u{ad}' | '\u{61c}' | '\u{200b}' | '\u{200e}' | '\u{200f}' | '\u{feff}')
            || matches!(c, '\u{202a}'..='\u{202e}' | '\u{2060}'..='\u{2069}')
    };
    // Their first bytes are quick to look for, and most files have none.
    let may_have = [0xc2, 0xd8, 0xe2, 0xef].iter().any(|first| text.as_bytes().contains(first));
    if may_have && text.contains(is_invisible) { text.replace(is_invisible, "") } else { text }
}
