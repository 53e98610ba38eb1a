//! Chains, against an oracle that lists every one.

use std::collections::BTreeSet;

use fastrand::Rng;
use serde_json::{Value, json};

use super::calendar::text;
use super::common::{every_word, words};
use super::oracle::is_one_move;
use super::site::Site;
use crate::api;

type Chain<'w> = Vec<&'w str>;

fn paths(answer: &Value) -> Vec<Chain<'_>> {
    let chains = answer["chains"].as_array().unwrap().iter();
    chains.map(|chain| chain["path"].as_array().unwrap().iter().map(text).collect()).collect()
}

fn either_way<'w>(chain: &[&'w str]) -> Chain<'w> {
    chain.to_vec().min(chain.iter().rev().copied().collect())
}

/// Every chain that `fields` allow, in each direction that they allow.
fn oracle(fields: &Value) -> Vec<Chain<'_>> {
    let list = |name: &str| fields[name].as_array().unwrap().iter().map(text).collect::<Vec<_>>();
    let (moves, common, exclude) = (list("moves"), list("common_words"), list("exclude"));
    let last = usize::try_from(fields["steps"].as_u64().unwrap()).unwrap();
    let mut chains = vec![Vec::new()];
    for position in 0..=last {
        let fixed = match position {
            0 => fields["begin"].as_str(),
            _ if position == last => fields["end"].as_str(),
            _ => None,
        };
        let free = common.iter().copied().filter(|word| !exclude.contains(word));
        let choices = fixed.map_or_else(|| free.collect(), |word| vec![word]);
        let may_follow = |chain: &Chain, word: &str| {
            let Some((before, earlier)) = chain.split_last() else { return true };
            let touches = earlier.iter().any(|other| is_one_move(other, word, &moves));
            is_one_move(before, word, &moves)
                && !chain.contains(&word)
                && !(touches && fields["unique"] == true)
        };
        let mut longer = Vec::new();
        for chain in &chains {
            let next = choices.iter().filter(|word| may_follow(chain, word));
            longer.extend(next.map(|&word| [chain.as_slice(), &[word]].concat()));
        }
        chains = longer;
    }
    chains
}

#[test]
fn a_small_list_gives_each_of_its_chains_once_and_no_other() {
    let (site, mut found, mut exhausted) = (Site::bare(), 0, 0);
    for seed in 0..500 {
        let rng = &mut Rng::with_seed(seed);
        let mut list = [every_word("abc", 2), every_word("abé", 3)].concat();
        rng.shuffle(&mut list);
        list.truncate(12);
        let count = [1, 5, 100][rng.usize(..3)];
        let moves = words(["change", "change add_remove", "add_remove anagram"][rng.usize(..3)]);
        let fields = json!({
            "seed": seed.to_string(), "words": list, "common_words": list[1..], "moves": moves,
            "exclude": list[10..10 + rng.usize(..3)], "steps": rng.usize(2..6), "count": count,
            "unique": rng.bool(), "begin": (rng.u8(..3) == 0).then(|| &list[rng.usize(..2)]),
            "end": (rng.u8(..3) == 0).then(|| &list[rng.usize(9..12)]),
        });
        let (answer, all) = (site.ask(api::chains, &fields), oracle(&fields));
        let (chains, distinct) = (paths(&answer), |chains: &[Chain]| {
            chains.iter().map(|chain| either_way(chain)).collect::<BTreeSet<_>>().len()
        });
        assert!(chains.iter().all(|chain| all.contains(chain)), "{fields} {answer}");
        assert_eq!([chains.len(), distinct(&chains)], [count.min(distinct(&all)); 2], "{fields}");
        assert_eq!(answer["exhausted"], chains.len() < count);
        assert_eq!(answer["detail"].is_string(), chains.len() < count);
        found += chains.len();
        exhausted += usize::from(chains.len() < count);
    }
    assert!(found > 1000 && (50..450).contains(&exhausted), "{found} {exhausted}");
}

#[test]
fn where_the_list_allows_chains_share_no_word_and_move_the_changed_letter() {
    let answer = Site::builtin().get("/chains?seed=s&count=10");
    let chains = paths(&answer);
    assert_eq!(chains.concat().into_iter().collect::<BTreeSet<_>>().len(), 90);
    let changed = |a: &str, b: &str| a.chars().zip(b.chars()).position(|(a, b)| a != b);
    for three in chains.iter().flat_map(|chain| chain.windows(3)) {
        assert_ne!(changed(three[0], three[1]), changed(three[1], three[2]), "{three:?}");
        assert!((3..=5).contains(&three[0].len()));
    }
}

#[test]
fn the_seed_and_the_words_choose_the_chains_whatever_the_order_of_the_list() {
    let (site, mut list) = (Site::bare(), every_word("abcd", 3));
    let ask =
        |seed: &str, list: &[String]| site.post("/chains", &json!({ "seed": seed, "words": list }));
    let first = ask("a", &list);
    list.reverse();
    assert_eq!(ask("a", &list), first);
    assert_ne!(ask("b", &list)["chains"], first["chains"]);
}

#[test]
fn a_fixed_end_that_is_not_listed_gets_suggestions_and_a_wrong_field_is_named() {
    let site = Site::builtin();
    for end in ["begin", "end"] {
        let answer = site.get(&format!("/chains?{end}=whjte"));
        assert_eq!(answer["reason"], format!("{end}_not_in_dictionary"));
        assert_eq!((&answer["suggestions"], &answer["exhausted"]), (&words("white"), &json!(true)));
    }
    for (end, remedy) in [("lion", "`add_remove`"), ("CAT", "not `begin`")] {
        assert!(
            text(&site.get(&format!("/chains?begin=cat&end={end}"))["detail"]).contains(remedy)
        );
    }
    for (field, value) in [("steps", "1"), ("steps", "31"), ("count", "101"), ("letters", "5-3")] {
        site.send(&format!("GET /chains?{field}={value}"), "").problem(
            422,
            "invalid_request",
            field,
        );
    }
}
