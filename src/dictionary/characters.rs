//! What a word in a file may be made of.

use icu_properties::CodePointMapData;
use icu_properties::props::{GeneralCategory, GeneralCategoryGroup};

/// Whether `c` is a letter, a mark or a digit.
pub fn is_word_character(c: char) -> bool {
    use GeneralCategoryGroup as Group;
    const KINDS: Group = Group::Letter.union(Group::Mark).union(Group::DecimalNumber);
    c.is_ascii_alphanumeric() || KINDS.contains(CodePointMapData::<GeneralCategory>::new().get(c))
}
