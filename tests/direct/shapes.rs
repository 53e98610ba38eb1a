//! Lists that make naive solvers explode. A quadratic cost would run into the deadline.

use fastrand::Rng;
use num_bigint::BigUint;
use serde_json::json;

use super::common::{Folder, every_word, han, snake};
use super::site::Site;

/// Asks every route about the first and last of `words`, inline and by name.
fn assert_solved(words: &[String], moves: &[&str], length: usize, count: &BigUint) {
    let folder = Folder::with(&[("list.txt", &words.join("\n"))]);
    let site = Site::serving(&folder, "");
    for list in [None, Some(words)] {
        let mut asked =
            json!({ "begin": words[0], "end": words.last(), "words": list, "moves": moves });
        if list.is_none() {
            asked["dictionary"] = "list".into();
        }
        let ladder = site.post("/ladder", &asked);
        assert_eq!(ladder["length"], length);
        assert_eq!(site.post("/hint", &asked)["next"], ladder["path"][1]);
        asked["offset"] = (count - 1_u8).to_string().into();
        let last = site.post("/ladders", &asked);
        assert_eq!(
            (&last["count"], last["paths"].as_array().unwrap().len()),
            (&json!(count.to_string()), 1)
        );
        let checked = json!({ "path": last["paths"][0], "words": list, "dictionary": asked["dictionary"], "moves": moves });
        assert_eq!(site.post("/check", &checked)["complete"], true);
    }
    let stats = site.get(&format!("/dictionaries/list/stats?moves={}", moves.join(",")));
    assert!(stats["longest"]["length"].as_u64().unwrap() >= length as u64);
}

#[test]
fn one_huge_bucket() {
    let words: Vec<_> = (0..40_000).map(|number| han(number).to_string()).collect();
    assert_solved(&words, &["change", "add_remove", "anagram"], 2, &1_u8.into());
}

#[test]
fn one_huge_anagram_class() {
    let (mut rng, mut letters) = (Rng::with_seed(1), *b"abcdefghijkl");
    let shuffled = |_| {
        rng.shuffle(&mut letters);
        String::from_utf8(letters.into()).unwrap()
    };
    assert_solved(&(0..100_000).map(shuffled).collect::<Vec<_>>(), &["anagram"], 2, &1_u8.into());
}

#[test]
fn every_word_of_four_letters() {
    assert_solved(&every_word("abcdefghijklmnopqrstuvwxyz", 4), &["change"], 5, &24_u8.into());
}

#[test]
fn a_grid_with_wide_layers() {
    assert_solved(&every_word("abcd", 8), &["change"], 9, &(1..=8_u32).product());
}

#[test]
fn a_ladder_of_sixty_thousand_words() {
    assert_solved(&snake(60_000), &["change"], 60_000, &1_u8.into());
}

#[test]
fn words_of_256_letters_with_an_astronomical_count() {
    // Each pair of letters turns from `aa` to `bb` in either order.
    let stage =
        |done: usize, pair| format!("{}{pair}{}", "bb".repeat(done), "aa".repeat(127 - done));
    let mut words = vec![stage(0, "aa")];
    words.extend((0..128).flat_map(|done| ["ab", "ba", "bb"].map(|pair| stage(done, pair))));
    assert_solved(&words, &["change"], 257, &BigUint::from(2_u8).pow(128));
}
