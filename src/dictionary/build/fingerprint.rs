//! Names the content of a dictionary.

use std::fmt::Write;

use sha2::{Digest, Sha256};

use crate::engine::graph::Index;
use crate::engine::words::WordList;

/// Games store this to pin their puzzles, so what goes into it must never change.
pub fn fingerprint(index: &Index) -> String {
    let Index { words, tiers, folding, ends, related, spellings, .. } = index;
    let mut hash = Sha256::new();
    hash.update([u8::from(folding.case_sensitive), u8::from(folding.fold_accents)]);
    // UTF-8 never has a byte from 0xFB up, so those mark where a text ends.
    for text in folding.replacements.iter().flat_map(<[_; 2]>::from) {
        hash.update([0xfe]);
        hash.update(text);
        hash.update([0xfe]);
    }
    for (key, &tier) in words.keys().zip(tiers) {
        hash.update(key);
        hash.update([0xff, tier as u8]);
    }
    if let Some(ends) = ends {
        hash.update([0xfd]);
        hash.update(ends.iter().map(|&is_end| u8::from(is_end)).collect::<Vec<_>>());
    }
    for spelling in spellings.iter().flat_map(WordList::iter) {
        hash.update([0xfc]);
        hash.update(spelling);
    }
    for word in related.iter().flat_map(|&pair| <[_; 2]>::from(pair)) {
        hash.update([0xfb]);
        hash.update(words.key(word));
    }
    hash.finalize().iter().fold(String::new(), |mut hex, byte| {
        let _ = write!(hex, "{byte:02x}");
        hex
    })
}
