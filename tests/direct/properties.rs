//! Seeded random lists and rules, held to the oracles for every question.

use fastrand::Rng;
use serde_json::{Value, json};

use super::common::{Folder, textbook};
use super::oracle::{TIERS, is_one_move, letters};
use super::site::Site;
use super::trial::for_each_trial;
use crate::api;

#[test]
fn lengths_agree_with_both_textbook_algorithms() {
    let (folder, mut rng) = (Folder::with(&[]), Rng::with_seed(127));
    let mut cases = Vec::new();
    for number in 0..60 {
        let (length, last) = (rng.usize(1..=6), rng.char('b'..='f'));
        let count = rng.usize(1..300);
        let mut word = || (0..length).map(|_| rng.char('a'..=last)).collect::<String>();
        let words: Vec<_> = (0..count).map(|_| word()).collect();
        folder.write(&format!("{number}.txt"), words.join("\n"));
        cases.push((words, [(); 10].map(|()| (word(), word()))));
    }
    let site = Site::serving(&folder, "");
    let mut connected = 0;
    for (number, (words, pairs)) in cases.iter().enumerate() {
        for (begin, end) in pairs.iter().filter(|(begin, end)| begin != end) {
            let length = textbook::by_wildcard_buckets(begin, end, &textbook::buckets(words));
            let unvisited = words.iter().map(String::as_bytes).collect();
            assert_eq!(textbook::by_trying_every_letter(begin, end, unvisited), length);
            let inline =
                site.post("/ladder", &json!({ "begin": begin, "end": end, "words": words }));
            assert_eq!(inline["length"], length, "{begin} {end} {words:?}");
            assert_eq!(
                site.get(&format!("/ladder?begin={begin}&end={end}&dictionary={number}")),
                inline
            );
            connected += usize::from(length > 2);
        }
    }
    assert!(connected > 100, "only {connected} cases had a ladder to find");
}

#[test]
fn one_ladder_and_a_batch_are_the_oracles_best() {
    for_each_trial(|trial| {
        let (mut pairs, mut results) = (Vec::new(), Vec::new());
        for _ in 0..12 {
            let (begin, end) = trial.ends();
            let best = trial.game.best(begin, end);
            let path = best.clone().unwrap_or_default();
            let answer =
                json!({ "length": path.len(), "steps": path.len().checked_sub(1), "path": path });
            results.push(trial.with_reason(answer, best.err(), (begin, end)));
            pairs.push(json!({ "begin": begin, "end": end }));
        }
        trial.expect(api::ladder, &pairs[0], &results[0]);
        trial.expect(api::ladder_batch, &json!({ "pairs": pairs }), &json!({ "results": results }));
    });
}

#[test]
fn every_page_of_ladders_is_the_oracles() {
    for_each_trial(|trial| {
        for _ in 0..5 {
            let (begin, end) = trial.ends();
            let ladders = trial.game.ladders(begin, end);
            let all = ladders.clone().unwrap_or_default();
            let (offset, limit) =
                (trial.rng.usize(..=all.len()) * trial.rng.usize(..2), trial.rng.usize(..12));
            let paths: Vec<_> = all.iter().skip(offset).take(limit).collect();
            let (length, next) = (all.first().map_or(0, Vec::len), offset + paths.len());
            let answer = json!({
                "length": length, "steps": length.checked_sub(1), "count": all.len().to_string(),
                "paths": paths, "next_offset": (next < all.len()).then(|| next.to_string()),
            });
            let asked = json!({ "begin": begin, "end": end, "offset": offset, "limit": limit });
            trial.expect(
                api::ladders,
                &asked,
                &trial.with_reason(answer, ladders.err(), (begin, end)),
            );
        }
    });
}

#[test]
fn hints_rate_every_move_and_arrive_in_par() {
    for_each_trial(|trial| {
        let (game, (mut here, end)) = (trial.game, trial.ends());
        let steps_from = |word| game.best(word, end).ok().map(|path| path.len() - 1);
        let (par, mut played) = (steps_from(here), vec![here]);
        loop {
            let best = game.best(here, end);
            let next = best.as_ref().ok().and_then(|path| path.get(1)).copied();
            let is_goal = |word| word == end && best != Err("length_mismatch");
            let mut options: Vec<_> =
                game.neighbours(here).filter(|&word| game.allows(word) || is_goal(word)).collect();
            options.sort_by_cached_key(|&word| {
                (Some(word) != next, steps_from(word).unwrap_or(usize::MAX), word)
            });
            let options: Vec<_> = options
                .iter()
                .map(|word| json!({ "word": word, "steps": steps_from(word), "tier": TIERS[game.list.tiers[*word]] }))
                .collect();
            let answer = json!({ "steps": steps_from(here), "next": next, "options": options });
            trial.expect(
                api::hint,
                &json!({ "begin": here, "end": end }),
                &trial.with_reason(answer, best.err(), (here, end)),
            );
            let Some(next) = next else { break };
            played.push(next);
            here = next;
        }
        if let Some(par) = par {
            let verdict = json!({
                "valid": true, "complete": true, "steps": par, "par": par, "error": null, "path": played,
            });
            trial.expect(api::check, &json!({ "path": played, "allow_repeats": false }), &verdict);
        }
    });
}

#[test]
fn random_walks_are_judged_as_the_oracle_judges_them() {
    for_each_trial(|trial| {
        for allow_repeats in [true, false] {
            let (game, (begin, end)) = (trial.game, trial.ends());
            let mut path = vec![begin];
            for _ in 0..trial.rng.usize(..5) {
                let near: Vec<_> = game.neighbours(path.last().unwrap()).collect();
                let next = trial.rng.choice(near).filter(|_| trial.rng.u8(..8) > 0);
                path.push(next.unwrap_or_else(|| game.list.pick(trial.rng)));
            }
            let fault = (1..path.len()).find_map(|index| match path[index] {
                word if !game.list.tiers.contains_key(word) => Some((index, "not_in_dictionary")),
                word if !game.allows(word) && word != begin && word != end => {
                    Some((index, "not_allowed"))
                }
                word if !is_one_move(path[index - 1], word, &game.moves) => {
                    Some((index, "not_one_move"))
                }
                word if !allow_repeats && path[..index].contains(&word) => {
                    Some((index, "repeated_word"))
                }
                _ => None,
            });
            let got = trial.ask(
                api::check,
                json!({ "path": path, "end": end, "allow_repeats": allow_repeats }),
            );
            let par = game.best(begin, end).ok().map(|best| best.len() - 1);
            assert_eq!(
                json!([
                    got["valid"],
                    got["complete"],
                    got["par"],
                    got["error"]["index"],
                    got["error"]["code"]
                ]),
                json!([
                    fault.is_none(),
                    fault.is_none()
                        && path.last() == Some(&end)
                        && game.list.tiers.contains_key(end),
                    par,
                    fault.unzip().0,
                    fault.unzip().1
                ]),
                "{path:?} {end} {}",
                trial.fields
            );
        }
    });
}

#[test]
fn neighbours_and_statistics_are_the_oracles() {
    for_each_trial(|trial| {
        let Some(name) = trial.fields.get("dictionary") else { return };
        let mut game = trial.game.clone();
        game.exclude.clear();
        let word = game.list.pick(trial.rng);
        let mut fields = json!({ "name": name, "moves": game.moves, "vocabulary": trial.fields["vocabulary"], "word": word });
        let tier = game.list.tiers.get(word).map(|&tier| TIERS[tier]);
        let neighbors: Vec<_> = game.neighbours(word).filter(|word| game.allows(word)).collect();
        assert_eq!(
            trial.site.query("/dictionaries/{name}/words/{word}", &fields),
            json!({ "word": word, "known": tier.is_some(), "tier": tier, "neighbors": neighbors, "clue": null, "sounds": null })
        );

        let length = trial.rng.bool().then(|| letters(word).len());
        let all = game.list.tiers.keys().map(String::as_str);
        game.exclude = all
            .clone()
            .filter(|word| length.is_some_and(|length| letters(word).len() != length))
            .collect();
        let words: Vec<_> = all.filter(|word| game.allows(word)).collect();
        let degrees: Vec<_> = words
            .iter()
            .map(|word| game.neighbours(word).filter(|word| game.allows(word)).count())
            .collect();
        let having = |degree| degrees.iter().filter(|&&own| own == degree).count();
        let reaches: Vec<_> = words.iter().map(|word| game.distances(word)).collect();
        let longest = reaches.iter().flat_map(|reach| reach.values()).max();
        (fields["word"], fields["letters"]) = (Value::Null, length.into());
        let got = trial.site.query("/dictionaries/{name}/stats", &fields);
        let path: Vec<_> = got["longest"]["path"]
            .as_array()
            .unwrap()
            .iter()
            .map(|word| word.as_str().unwrap())
            .collect();
        let expected = json!({
            "words": words.len(),
            "edges": degrees.iter().sum::<usize>() / 2,
            "components": words.iter().zip(&reaches).filter(|(word, reach)| reach.keys().next().is_some_and(|first| first == **word)).count(),
            "largest_component": reaches.iter().map(|reach| reach.len()).max().unwrap_or(0),
            "isolated": having(0),
            "degrees": (0..degrees.iter().max().map_or(0, |most| most + 1)).map(having).collect::<Vec<_>>(),
            "longest": {
                "length": longest.map_or(0, |steps| steps + 1),
                "steps": longest,
                "path": longest.map_or(Vec::new(), |_| game.best(path[0], path.last().unwrap()).unwrap()),
            },
        });
        assert_eq!(got, expected, "{fields}");
    });
}
