//! Finds the listed words that a word typed without its accents may be.

use super::word_set::WordSet;
use crate::engine::budget::{Budget, Stop};
use crate::engine::words::{Folding, Id, LIGATURES, letter_count};

/// Each character of a list that can be typed in a barer way, with that way: `é` with `e`.
pub struct Accents(Vec<(String, String)>);

impl Accents {
    pub fn of(words: &WordSet, folding: &Folding) -> Self {
        let mut is_seen = vec![false; char::MAX as usize + 1];
        let mut accented = Vec::new();
        for character in words.keys().filter(|key| !key.is_ascii()).flat_map(str::chars) {
            if !std::mem::replace(&mut is_seen[character as usize], true) {
                let character = character.to_string();
                let bare = folding.bare(&character).into_owned();
                if bare != character {
                    accented.push((character, bare));
                }
            }
        }
        Self(accented)
    }

    /// The words whose bare form is `bare`. Sorted words are a trie, so this goes down every branch
    /// that fits the next character, with or without an accent.
    pub fn equals(&self, bare: &str, words: &WordSet, budget: &Budget) -> Result<Vec<Id>, Stop> {
        budget.spend(self.0.len() * bare.len())?;
        let fitting: Vec<_> = self.0.iter().filter(|(_, own)| bare.contains(own)).collect();
        let most_letters = letter_count(bare);
        let ligatures: usize = LIGATURES.iter().map(|(_, two)| bare.matches(two).count()).sum();

        // Each has some words, how many bytes they are known to share, and the rest of `bare`.
        let mut branches: Vec<_> = (most_letters.saturating_sub(ligatures)..=most_letters)
            .map(|letters| (words.with_letters(letters), 0, bare))
            .collect();
        let mut found = Vec::new();
        while let Some((branch, at, rest)) = branches.pop() {
            if branch.is_empty() {
                continue;
            }
            budget.spend(64 * (1 + fitting.len()))?;
            if rest.is_empty() && words.key(branch.start).len() == at {
                found.push(branch.start);
            }
            let plain = rest.split_inclusive(|_| true).next().map(|next| (next, next));
            let accented = fitting.iter().map(|(listed, typed)| (listed.as_str(), typed.as_str()));
            for (listed, typed) in plain.into_iter().chain(accented) {
                if let Some(rest) = rest.strip_prefix(typed) {
                    branches.push((
                        words.going_on_with(branch.clone(), at, listed),
                        at + listed.len(),
                        rest,
                    ));
                }
            }
        }
        Ok(found)
    }
}
