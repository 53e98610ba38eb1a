//! What a word in a file may be made of.

use icu_properties::CodePointMapData;
use icu_properties::props::{GeneralCategory, GeneralCategoryGroup};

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
    text.chars().all(is_word_character) && !text.starts_with(JOINERS) && !text.ends_with('·')
}
