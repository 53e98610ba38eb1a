//! The mechanical rules of the built-in clues.

use std::collections::{BTreeMap, BTreeSet};

use super::site::Site;
use crate::engine::words::Folding;

const ENGLISH_ENDINGS: &str = "s es ed d ing er r est st ly y ies ied n en";
const SPANISH_ENDINGS: &str = "s es a o e as os an en ar er ir ia io i aba ado ido ada ida";
/// They only look like stems, as `the` does of `then`.
const FUNCTION_WORDS: &str = "the and for una uno los las con por que del";

fn file(name: &str) -> String {
    std::fs::read_to_string(format!("{}/dictionaries/{name}", env!("CARGO_MANIFEST_DIR"))).unwrap()
}

fn plain(text: &str) -> String {
    Folding { fold_accents: true, ..Folding::default() }.key(text).into()
}

fn stems<'w>(word: &'w str, endings: &str) -> BTreeSet<&'w str> {
    let shorter = endings.split(' ').filter_map(|ending| word.strip_suffix(ending));
    shorter.filter(|stem| stem.len() >= 3).chain([word]).collect()
}

#[test]
fn every_short_common_word_has_a_clue_of_its_own_that_keeps_the_rules() {
    for (language, base, endings) in [
        ("english", None, ENGLISH_ENDINGS),
        ("english-junior", Some("english"), ENGLISH_ENDINGS),
        ("spanish", None, SPANISH_ENDINGS),
    ] {
        let files =
            base.into_iter().chain([language]).map(|name| file(&format!("clues/{name}.tsv")));
        let table: String = files.collect();
        let clues: BTreeMap<_, _> =
            table.lines().map(|row| row.split_once('\t').unwrap()).collect();
        let common = file(&format!("{language}.common.txt"));
        let is_short = |word: &&str| (3..=5).contains(&word.chars().count());
        let missing: Vec<_> =
            common.lines().filter(is_short).filter(|word| !clues.contains_key(word)).collect();
        assert_eq!(missing, [""; 0]);

        let mut openings = BTreeMap::<_, usize>::new();
        for (word, clue) in &clues {
            assert!((5..=60).contains(&clue.chars().count()), "{word}: {clue}");
            let (word, clue) = (plain(word), plain(clue));
            assert!(!clue.contains(&word), "{word}: {clue}");
            let tokens = || clue.split(|c: char| !c.is_alphabetic()).filter(|one| !one.is_empty());
            for token in tokens().filter(|one| !FUNCTION_WORDS.split(' ').any(|own| own == *one)) {
                assert!(
                    stems(token, endings).is_disjoint(&stems(&word, endings)),
                    "{word}: {clue}"
                );
            }
            *openings.entry(tokens().take(3).collect::<Vec<_>>().join(" ")).or_default() += 1;
        }
        assert!(openings.values().all(|count| count * 10 <= clues.len()));
    }
}

#[test]
fn six_letter_puzzles_have_their_clues() {
    for dictionary in ["english", "spanish"] {
        let query = format!("dictionary={dictionary}&letters=6&level=medium&count=30&clues=true");
        let answer = Site::builtin().get(&format!("/puzzles?seed=s&{query}"));
        let puzzles = answer["puzzles"].as_array().unwrap();
        assert_eq!(puzzles.len(), 30);
        for word in puzzles.iter().flat_map(|puzzle| puzzle["path"].as_array().unwrap()) {
            assert!(answer["clues"][word.as_str().unwrap()].is_string(), "{word}");
        }
    }
}
