//! Puzzles are fair, complete, and the same for good.

use std::collections::BTreeSet;

use fastrand::Rng;
use serde_json::{Value, json};

use super::common::{Folder, every_word};
use super::oracle::{Game, List, letters};
use super::site::Site;

fn puzzles(site: &Site, fields: &Value) -> Vec<Value> {
    site.query("/puzzles", fields)["puzzles"].as_array().unwrap().clone()
}

/// The puzzle from `begin` to `end`, if it is fair. The `fixed` end may be uncommon.
fn fair_puzzle(
    plain: &Game,
    all: &Game,
    (begin, end): (&str, &str),
    fixed: &str,
    unique: bool,
) -> Option<Value> {
    let (path, rivals) = (plain.best(begin, end).ok()?, all.ladders(begin, end).ok()?);
    let is_fair = path.iter().all(|&word| word == fixed || plain.list.tiers.get(word) == Some(&0))
        && rivals.first()?.len() == path.len()
        && (rivals.len() == 1 || !unique);
    let count = plain.ladders(begin, end).ok()?.len().to_string();
    is_fair.then(|| json!({ "begin": begin, "end": end, "steps": path.len() - 1, "path": path, "count": count }))
}

#[test]
fn a_sequence_is_every_fair_puzzle_once_and_no_other() {
    let (mut rng, mut seen) = (Rng::with_seed(4), 0);
    for seed in 0..12 {
        let (list, folder) = (List::random(seed), Folder::with(&[]));
        list.save(&folder, "list");
        let site = Site::serving(&folder, "limits.page_size = 9999");
        for mix in 1..8 {
            let plain = Game::new(&list, mix);
            let mut all = plain.clone();
            all.vocabulary = 2;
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
                let fair = pairs
                    .into_iter()
                    .filter_map(|pair| fair_puzzle(&plain, &all, pair, fixed, unique));
                let fair: Vec<_> = fair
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
    assert!(seen > 2000, "only {seen} puzzles were checked");
}

/// Games have published these sequences. If this fails, mend the code: the files must not change.
#[test]
fn sequences_are_those_of_every_earlier_release() {
    let folder = Folder::with(&[
        ("fixed.txt", include_str!("snapshots/fixed.txt")),
        ("fixed.common.txt", include_str!("snapshots/fixed.common.txt")),
    ]);
    let site = Site::serving(&folder, "");
    let golden = include_str!("snapshots/puzzles.golden");
    assert!(golden.lines().count() >= 10);
    for (query, expected) in golden.lines().map(|line| line.split_once(' ').unwrap()) {
        assert_eq!(site.send(&format!("GET /puzzles?{query}"), "").text(), expected);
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
