//! Puzzles are fair, complete, and the same for good.

use std::collections::{BTreeSet, HashSet};

use fastrand::Rng;
use serde_json::{Value, json};

use super::common::{Folder, every_word, words};
use super::oracle::{Game, List, letters, without_effort};
use super::site::Site;

fn puzzles(site: &Site, fields: &Value) -> Vec<Value> {
    site.query("/puzzles", fields)["puzzles"]
        .as_array()
        .unwrap()
        .iter()
        .map(without_effort)
        .collect()
}

/// Six lists have one of each shape, and the two halves can run side by side.
#[test]
fn a_sequence_is_every_fair_puzzle_once_and_no_other_in_six_lists() {
    assert_sequences_are_complete(0..6);
}

#[test]
fn a_sequence_is_every_fair_puzzle_once_and_no_other_in_six_more() {
    assert_sequences_are_complete(6..12);
}

fn assert_sequences_are_complete(lists: std::ops::Range<u64>) {
    let (mut rng, mut seen) = (Rng::with_seed(4), 0);
    for seed in lists {
        let (list, folder) = (List::random(seed), Folder::with(&[]));
        list.save(&folder, "list");
        let site = Site::serving(&folder, "limits.page_size = 9999");
        for mix in 1..8 {
            let plain = Game::new(&list, mix);
            let all = plain.with_vocabulary(2);
            for fixing in ["neither", "begin", "end"] {
                let (word, unique, least) = (list.pick(&mut rng), rng.bool(), rng.u64(1..4));
                let (most, excluded) = (least + rng.u64(..3), list.pick(&mut rng));
                let mut fields = json!({
                    "seed": seed, "moves": plain.moves, "letters": letters(word).len(), "unique": unique,
                    "steps": format!("{least}-{most}"), "count": 9999, "exclude": excluded,
                });
                let ends = list
                    .tiers
                    .iter()
                    .filter(|&(end, &tier)| tier == 0 && letters(end).len() == letters(word).len());
                let ends = ends.map(|(end, _)| end.as_str());
                let (fixed, pairs): (_, Vec<_>) = match fixing {
                    "begin" => (word, ends.map(|end| (word, end)).collect()),
                    "end" => (word, ends.map(|begin| (begin, word)).collect()),
                    _ => (
                        "",
                        ends.clone()
                            .flat_map(|begin| ends.clone().map(move |end| (begin, end)))
                            .collect(),
                    ),
                };
                if !fixed.is_empty() {
                    fields[fixing] = word.into();
                }
                let fair =
                    pairs.into_iter().filter_map(|pair| plain.fair_puzzle(&all, pair, unique));
                let fair: HashSet<_> = fair
                    .filter(|puzzle| (least..=most).contains(&puzzle["steps"].as_u64().unwrap()))
                    .collect();

                let filtered = puzzles(&site, &fields);
                fields["exclude"] = Value::Null;
                let mut got = puzzles(&site, &fields);
                let pair = |puzzle: &Value| {
                    BTreeSet::from([puzzle["begin"].to_string(), puzzle["end"].to_string()])
                };
                assert!(got.iter().all(|puzzle| fair.contains(puzzle)), "{fields}");
                assert_eq!(
                    got.len(),
                    got.iter().map(pair).collect::<BTreeSet<_>>().len(),
                    "{fields}"
                );
                assert_eq!(
                    got.len(),
                    fair.iter().map(pair).collect::<BTreeSet<_>>().len(),
                    "{fields}"
                );
                seen += got.len();

                got.retain(|puzzle| {
                    excluded == fixed
                        || !puzzle["path"].as_array().unwrap().contains(&excluded.into())
                });
                assert_eq!(filtered, got, "{fields} less {excluded}");
                let offset = rng.usize(..=got.len());
                (fields["exclude"], fields["offset"], fields["count"]) =
                    (excluded.into(), offset.into(), 3.into());
                assert_eq!(
                    puzzles(&site, &fields),
                    got[offset..got.len().min(offset + 3)],
                    "{fields}"
                );
            }
        }
    }
    assert!(seen > 1000, "only {seen} puzzles were checked");
}

/// Games have published these sequences. If this fails, fix the code: the files must not change.
#[test]
fn sequences_and_efforts_are_those_of_every_earlier_release() {
    let folder = Folder::with(&[
        ("fixed.txt", include_str!("snapshots/fixed.txt")),
        ("fixed.common.txt", include_str!("snapshots/fixed.common.txt")),
    ]);
    let site = Site::serving(&folder, "");
    let golden = include_str!("snapshots/puzzles.golden");
    assert!(golden.lines().count() >= 10);
    for (query, expected) in golden.lines().map(|line| line.split_once(' ').unwrap()) {
        let mut answer = site.get(&format!("/puzzles?{query}"));
        // The first release had no effort.
        answer["puzzles"] =
            answer["puzzles"].as_array().unwrap().iter().map(without_effort).collect();
        assert_eq!(answer.to_string(), expected);
    }
    let golden = include_str!("snapshots/levels.golden");
    assert_eq!(golden.lines().count(), 8);
    for (target, expected) in golden.lines().map(|line| line.split_once(' ').unwrap()) {
        assert_eq!(site.get(target).to_string(), expected);
    }
}

#[test]
fn removing_one_word_in_500_spares_nine_first_puzzles_in_ten() {
    let mut words = every_word("abcdefghijklmno", 4);
    Rng::with_seed(500).shuffle(&mut words);
    let folder = Folder::with(&[
        ("before.txt", &words[..5000].join("\n")),
        ("after.txt", &words[10..5000].join("\n")),
    ]);
    let site = Site::serving(&folder, "");
    let first = |name, seed| puzzles(&site, &json!({ "dictionary": name, "seed": seed }));
    let changed = (0..200).filter(|&seed| first("before", seed) != first("after", seed)).count();
    assert!(changed <= 20, "{changed} of 200 changed");
}

#[test]
fn english_puzzles_have_varied_ends_and_few_plurals() {
    let year = puzzles(Site::builtin(), &json!({ "seed": "2027", "count": 365, "unique": true }));
    let ends: Vec<_> = year
        .iter()
        .flat_map(|puzzle| ["begin", "end"].map(|end| puzzle[end].as_str().unwrap()))
        .collect();
    assert_eq!(ends.len(), 730);
    assert!(ends.iter().collect::<BTreeSet<_>>().len() > 500);
    assert!(ends.iter().filter(|end| end.ends_with('s')).count() < 40);
}

#[test]
fn a_random_seed_is_given_back_and_an_impossible_request_is_exhausted() {
    let site = Site::builtin();
    let first = site.get("/puzzles");
    assert_ne!(first["seed"], site.get("/puzzles")["seed"]);
    assert_eq!(site.get(&format!("/puzzles?seed={}", first["seed"].as_str().unwrap())), first);
    assert_eq!(first["exhausted"], false);
    for query in [
        "steps=4000000000",
        "letters=200",
        "end=qqqq",
        "letters=5&steps=60",
        "steps=25&moves=change,add_remove",
    ] {
        let answer = site.get(&format!("/puzzles?{query}"));
        assert_eq!(
            (&answer["exhausted"], &answer["puzzles"]),
            (&json!(true), &json!([])),
            "{query}"
        );
    }
}

/// In a dense list, first partners are found by probing. A fixed end's never are.
#[test]
fn probing_finds_the_partner_that_a_whole_search_would() {
    let mut words = every_word("abcdefghij", 4);
    Rng::with_seed(7).shuffle(&mut words);
    let folder = Folder::with(&[
        ("a.txt", &words[..4000].join("\n")),
        ("a.common.txt", &words[..900].join("\n")),
    ]);
    let site = Site::serving(&folder, "");
    for unique in [false, true] {
        let page = puzzles(&site, &json!({ "seed": "s", "count": 30, "unique": unique }));
        assert_eq!(page.len(), 30);
        for (position, puzzle) in page.iter().enumerate() {
            let fixed =
                json!({ "seed": "s", "begin": puzzle["begin"], "unique": unique, "count": 30 });
            let is_new = |one: &&Value| {
                !page[..position]
                    .iter()
                    .any(|old| old["begin"] == one["end"] && old["end"] == one["begin"])
            };
            assert_eq!(puzzles(&site, &fixed).iter().find(is_new), Some(puzzle));
        }
    }
}

#[test]
fn a_requests_own_words_give_the_puzzles_of_a_loaded_list() {
    let (words, common) =
        (include_str!("snapshots/fixed.txt"), include_str!("snapshots/fixed.common.txt"));
    let folder =
        Folder::with(&[("tiered.txt", words), ("tiered.common.txt", common), ("flat.txt", words)]);
    let site = Site::serving(&folder, "");
    let (words, common): (Vec<_>, Vec<_>) = (
        words.lines().rev().filter(|line| !line.starts_with('#')).map(str::to_uppercase).collect(),
        common.lines().collect(),
    );
    for level in [None, Some("hard")] {
        let ask = |mut fields: Value| {
            (fields["seed"], fields["level"], fields["count"]) =
                ("s".into(), level.into(), 9.into());
            site.post("/puzzles", &fields)
        };
        let mut loaded = ask(json!({ "dictionary": "tiered" }));
        assert_eq!(loaded["exhausted"], false);
        assert_eq!(
            ask(json!({ "dictionary": "flat", "common_words": common }))["puzzles"],
            loaded["puzzles"]
        );
        loaded["dictionary"] = Value::Null;
        assert_eq!(ask(json!({ "words": words, "common_words": common })), loaded);
    }
}

#[test]
fn a_theme_is_every_fair_pair_of_its_words_whatever_their_tier_or_length() {
    let (mut rng, mut seen) = (Rng::with_seed(8), 0);
    for seed in 0..12 {
        let (list, folder) = (List::random(seed), Folder::with(&[]));
        list.save(&folder, "list");
        let (site, game) = (Site::serving(&folder, ""), Game::new(&list, rng.usize(1..8)));
        let theme: BTreeSet<_> = (0..12).map(|_| list.pick(&mut rng)).collect();
        let listed = || theme.iter().copied().filter(|&word| list.tiers.contains_key(word));
        let all = game.with_vocabulary(2);
        let pairs = listed().flat_map(|a| listed().filter(move |&b| a != b).map(move |b| (a, b)));
        let fair: Vec<_> = pairs.filter_map(|pair| game.fair_puzzle(&all, pair, false)).collect();
        let fields = json!({ "seed": "s", "ends": theme, "moves": game.moves, "steps": "1-99", "count": 999 });
        let got = puzzles(&site, &fields);
        assert!(
            got.len() * 2 == fair.len() && got.iter().all(|one| fair.contains(one)),
            "{fields}"
        );
        seen += got.len();
    }
    assert!(seen > 100, "only {seen} puzzles were checked");
}

#[test]
fn a_level_has_plain_ends_and_its_plainest_paths_first_and_uses_the_moves_asked_for() {
    let paths = |list: &str, moves: &[&str]| {
        let fields = json!({ "seed": "s", "level": "easy", "words": words(list), "moves": moves, "steps": "3-4", "count": 9 });
        let found = Site::bare().post("/puzzles", &fields)["puzzles"].take();
        found
            .as_array()
            .unwrap()
            .iter()
            .map(|puzzle| puzzle["steps"].as_u64().unwrap())
            .collect::<Vec<_>>()
    };
    // Only dote-ride and cath-dote have plain ends, and the second runs through three plurals.
    assert_eq!(paths("cat cot dot cath cats cots dots dote rote rode ride", &["change"]), [3, 4]);
    assert_eq!(paths("dote rote rode ride", &["change", "anagram"]), [0; 0]);
    assert_eq!(paths("dote rote tore tire", &["change", "anagram"]), [3]);
}

#[test]
fn a_fixed_end_that_is_not_listed_gets_a_reason() {
    let answer = Site::builtin().get("/puzzles?end=whjte");
    assert_eq!(
        json!([answer["reason"], answer["suggestions"]]),
        json!(["end_not_in_dictionary", ["white"]])
    );
}

/// Hashed again for each word, this seed would take far longer than a search may.
#[test]
fn a_long_seed_is_read_once() {
    let fields = json!({ "seed": "a".repeat(5_000_000), "count": 500, "letters": 5 });
    assert_eq!(Site::builtin().post("/puzzles", &fields)["exhausted"], false);
}
