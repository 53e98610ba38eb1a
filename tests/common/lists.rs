//! Word lists of known shapes.

use serde_json::Value;

pub const HIT_COG: [&str; 6] = ["hot", "dot", "dog", "lot", "log", "cog"];

/// The words of `text`, which are separated by spaces.
pub fn words(text: &str) -> Value {
    text.split_whitespace().collect()
}

/// One of thousands of distinct letters.
pub fn han(number: usize) -> char {
    char::from_u32(0x2_0000 + u32::try_from(number).unwrap()).unwrap()
}

/// Every word of this length.
pub fn every_word(alphabet: &str, letters: usize) -> Vec<String> {
    (0..letters).fold(vec![String::new()], |words, _| {
        words
            .iter()
            .flat_map(|word| alphabet.chars().map(move |letter| format!("{word}{letter}")))
            .collect()
    })
}

/// A list whose only ladder passes through every word.
pub fn snake(length: usize) -> Vec<String> {
    (0..length).map(|step| [han(step / 2), han(step.div_ceil(2))].iter().collect()).collect()
}
