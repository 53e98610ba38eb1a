//! The friendliest ladder, layers and the small things, held to plain oracles.

use std::collections::{BTreeSet, HashSet};

use serde_json::json;

use super::common::{HIT_COG, words};
use super::oracle::Game;
use super::site::Site;
use super::trial::for_each_trial;
use crate::api;

/// Extends the best ladder so far until one has arrived.
fn friendliest<'a>(game: &Game<'a>, begin: &'a str, end: &'a str) -> Vec<&'a str> {
    let (mut open, mut done) = (BTreeSet::from([(0, 1, vec![begin])]), HashSet::new());
    while let Some((uncommon, length, path)) = open.pop_first() {
        let last = path[length - 1];
        if last == end {
            return path;
        } else if done.insert(last) {
            for next in game.neighbours(last).filter(|&next| next == end || game.allows(next)) {
                let cost = usize::from(next != end && game.list.tiers[next] > 0);
                open.insert((uncommon + cost, length + 1, [&path[..], &[next]].concat()));
            }
        }
    }
    Vec::new()
}

#[test]
fn the_friendliest_ladder_is_the_oracles() {
    for_each_trial(|trial| {
        let (mut pairs, mut results) = (Vec::new(), Vec::new());
        for _ in 0..12 {
            let (begin, end) = trial.ends();
            let why = trial.game.best(begin, end).err();
            let path = if why.is_some() { Vec::new() } else { friendliest(trial.game, begin, end) };
            let answer =
                json!({ "length": path.len(), "steps": path.len().checked_sub(1), "path": path });
            results.push(trial.with_reason(answer, why, (begin, end)));
            pairs.push(json!({ "begin": begin, "end": end }));
        }
        let batch = json!({ "pairs": pairs, "prefer": "common" });
        trial.expect(api::ladder_batch, &batch, &json!({ "results": results }));
    });
}

#[test]
fn layers_are_the_oracles() {
    for_each_trial(|trial| {
        let (game, (begin, end)) = (trial.game, trial.ends());
        let (end, max_steps) =
            (trial.rng.bool().then_some(end), trial.rng.bool().then(|| trial.rng.usize(..4)));
        let (mut layers, mut seen) = (vec![BTreeSet::from([begin])], HashSet::from([begin]));
        let stopped = loop {
            let last = &layers[layers.len() - 1];
            let near = last.iter().flat_map(|word| game.neighbours(word));
            let allowed = near.filter(|&word| Some(word) == end || game.allows(word));
            let next: BTreeSet<_> = allowed.filter(|word| !seen.contains(word)).collect();
            if end.is_some_and(|end| last.contains(end)) {
                break "end";
            } else if max_steps == Some(layers.len() - 1) {
                break "max_steps";
            } else if next.is_empty() {
                break "exhausted";
            }
            seen.extend(&next);
            layers.push(next);
        };
        let expected = json!({ "layers": layers, "visited": seen.len(), "stopped": stopped });
        trial.expect(
            api::layers,
            &json!({ "begin": begin, "end": end, "max_steps": max_steps }),
            &expected,
        );
    });
}

#[test]
fn a_slip_suggests_the_word_that_was_meant() {
    for (begin, typed, meant, reason) in [
        ("black", "whtie", "white", "end_not_in_dictionary"),
        ("cold", "bedt", "best", "end_not_in_dictionary"),
        ("cold", "cta", "cat", "length_mismatch"),
        ("cold", "warmm", "warm", "length_mismatch"),
    ] {
        let answer = Site::builtin().get(&format!("/ladder?begin={begin}&end={typed}"));
        assert!(
            answer["reason"] == reason
                && answer["suggestions"].as_array().unwrap().contains(&meant.into()),
            "{answer}"
        );
    }
    assert_eq!(Site::builtin().get("/ladder?begin=cold&end=warmm")["suggestions"][0], "warm");
}

#[test]
fn a_path_must_start_at_begin() {
    let verdict = |begin| {
        Site::bare()
            .post("/check", &json!({ "begin": begin, "path": ["dog", "cog"], "words": HIT_COG }))
    };
    let wrong = verdict("hit");
    assert_eq!(
        json!([wrong["error"]["index"], wrong["error"]["code"], wrong["par"]]),
        json!([0, "wrong_start", 4])
    );
    assert_eq!(verdict(" DOG")["complete"], true);
}

#[test]
fn genes_have_their_own_names_and_only_a_near_name_is_offered() {
    let site = Site::builtin();
    let genes = json!({ "startGene": "AACC", "endGene": "AACG", "bank": ["AACG"] });
    assert_eq!(site.post("/ladder", &genes)["path"], words("AACC AACG"));
    assert_eq!(
        site.get("/ladder?begin=cold&end=warm&exclude=cord&exclude=card,wold"),
        site.get("/ladder?begin=cold&end=warm&exclude=cord,card,wold")
    );
    assert!(site.send("GET /ladder?bgein=a", "").text().contains("the nearest is `begin`"));
    for (typed, meant) in [("start", "begin"), ("from", "begin"), ("to", "end"), ("target", "end")]
    {
        let reply = site.send(&format!("GET /ladder?{typed}=a"), "");
        assert!(reply.text().contains(&format!("the nearest is `{meant}`")), "{typed}");
    }
    assert!(!site.send("GET /ladder?timeout=a", "").text().contains("nearest"));
}
