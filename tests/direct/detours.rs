//! Detours are every ladder that a plain search finds, and hopeless ones end without a search.

use std::cell::Cell;

use fastrand::Rng;
use serde_json::json;

use super::common::{every_word, words};
use super::oracle::{Game, List};
use super::site::Site;
use super::trial::for_each_trial;
use crate::api;

/// Tries every ladder of a length in word order. It gives up, as a plain search may have to, when
/// `patience` runs out.
struct Oracle<'g, 'a> {
    game: &'g Game<'a>,
    end: &'a str,
    via: Option<&'a str>,
    wanted: usize,
    patience: usize,
    found: Vec<Vec<&'a str>>,
}

impl<'a> Oracle<'_, 'a> {
    fn extend(&mut self, path: &mut Vec<&'a str>, steps: usize) -> Option<()> {
        self.patience = self.patience.checked_sub(1)?;
        let last = path[path.len() - 1];
        if last == self.end || steps == 0 {
            let has_via = self.via.is_none_or(|via| via != last && path[1..].contains(&via));
            self.found.extend((last == self.end && steps == 0 && has_via).then(|| path.clone()));
            return Some(());
        }
        for next in self.game.neighbours(last) {
            let is_allowed = next == self.end || Some(next) == self.via || self.game.allows(next);
            if is_allowed && !path.contains(&next) && self.found.len() < self.wanted {
                path.push(next);
                self.extend(path, steps - 1)?;
                path.pop();
            }
        }
        Some(())
    }
}

#[test]
fn every_page_of_detours_is_the_oracles() {
    let (some, none) = (Cell::new(0), Cell::new(0));
    for_each_trial(|trial| {
        for kind in ["via", "steps", "both"] {
            let (game, (begin, end)) = (trial.game, trial.ends());
            let via = (kind != "steps").then(|| game.list.pick(trial.rng));
            let steps = (kind != "via").then(|| trial.rng.usize(1..10));
            let (offset, limit) = (trial.rng.usize(..3) * 2, trial.rng.usize(..5));
            let mut oracle = Oracle {
                game,
                end,
                via,
                wanted: offset + limit + 1,
                patience: 3000,
                found: Vec::new(),
            };
            let mut lengths = steps.map_or(1..=game.list.tiers.len(), |steps| steps..=steps);
            let searched = lengths.try_for_each(|steps| {
                if oracle.found.is_empty() {
                    oracle.extend(&mut vec![begin], steps)
                } else {
                    Some(())
                }
            });
            let unlisted = via.filter(|&via| !game.list.tiers.contains_key(via));
            let reason = match game.best(begin, end) {
                Err(reason) if reason != "not_connected" => Some(reason),
                _ if unlisted.is_some() => Some("via_not_in_dictionary"),
                _ if searched.is_none() => continue,
                _ => oracle.found.is_empty().then_some("no_such_ladder"),
            };
            let found = if reason.is_some() { Vec::new() } else { oracle.found };
            let length = found.first().map_or(0, Vec::len);
            let mut answer = json!({
                "length": length, "steps": length.checked_sub(1),
                "paths": found.iter().skip(offset).take(limit).collect::<Vec<_>>(),
                "next_offset": (found.len() > offset + limit).then(|| (offset + limit).to_string()),
            });
            answer = trial.with_reason(answer, reason, (begin, end));
            if reason == Some("via_not_in_dictionary") {
                answer["suggestions"] = game.suggestions(begin, unlisted.unwrap()).into();
            }
            let asked = json!({ "begin": begin, "end": end, "via": via, "steps": steps, "offset": offset, "limit": limit });
            trial.expect(api::detours, &asked, &answer);
            some.set(some.get() + usize::from(reason.is_none()));
            none.set(none.get() + usize::from(reason == Some("no_such_ladder")));
        }
    });
    assert!(some.get() > 150 && none.get() > 150, "{some:?} {none:?}");
}

/// Long ladders in sparse lists are where the search walls itself in and must measure again.
#[test]
fn whole_listings_on_sparse_lists_are_the_oracles() {
    let (site, mut total) = (Site::with("limits.page_size = 3000"), 0);
    for seed in 0..150 {
        let rng = &mut Rng::with_seed(seed);
        let list = List::of(rng.choose_multiple(every_word("abcd", 4), 62));
        let (game, all) = (Game::new(&list, 1), list.tiers.keys().collect::<Vec<_>>());
        let [begin, end, via] = [(); 3].map(|()| rng.choice(&all).unwrap().as_str());
        let (via, steps) = (rng.bool().then_some(via), rng.usize(6..20));
        let mut oracle =
            Oracle { game: &game, end, via, wanted: 3000, patience: 100_000, found: Vec::new() };
        if oracle.extend(&mut vec![begin], steps).is_some() {
            let asked = json!({ "begin": begin, "end": end, "via": via, "steps": steps, "limit": 3000, "words": all });
            assert_eq!(site.ask(api::detours, &asked)["paths"], json!(oracle.found), "{asked}");
            total += oracle.found.len();
        }
    }
    assert!(total > 3000, "only {total} ladders were checked");
}

/// A plain search would run out of time on most of these.
#[test]
fn hopeless_detours_are_answered_without_a_search() {
    let site = Site::bare();
    let with = |more: &str| {
        [every_word("abcde", 3), more.split(' ').map(str::to_owned).collect()].concat()
    };
    let clique: Vec<_> = ('a'..='z').map(|letter| format!("aa{letter}")).collect();
    let cases = [
        json!({ "begin": "aaa", "end": "eee", "via": "xxb", "words": with("xbb xxb") }),
        json!({ "begin": "aaa", "end": "eee", "via": "xxb", "steps": 60, "words": with("xbb xxb xyb xzb") }),
        json!({ "begin": "aaa", "end": "eee", "steps": 2, "words": with("xbb") }),
        json!({ "begin": "aaa", "end": "aab", "steps": 26, "words": clique }),
        json!({ "begin": "aaaaaaaa", "end": "bbbbbbbb", "steps": 51, "words": every_word("ab", 8) }),
        json!({ "begin": "aaa", "end": "aaa", "steps": 40, "words": with("xbb") }),
    ];
    for case in cases {
        assert_eq!(site.post("/detours", &case)["reason"], "no_such_ladder", "{case}");
    }
    let longest = json!({ "begin": "aaa", "end": "aab", "steps": 25, "limit": 1, "words": clique });
    assert_eq!(site.post("/detours", &longest)["length"], 26);
}

#[test]
fn the_shortest_way_in_may_have_to_be_left_for_the_way_out() {
    // Both shortest ladders of `aab` pass `aaa`, so one of them must go the long way round.
    let list = words("baa aaa aca aab bbb abb bba");
    let asked = json!({ "begin": "baa", "end": "aca", "via": "aab", "words": list });
    assert_eq!(
        Site::bare().post("/detours", &asked)["paths"],
        json!([words("baa bba bbb abb aab aaa aca")])
    );
    for (query, named) in [("", "`via`, `steps` or both"), ("&steps=101", "1 to 100")] {
        Site::builtin().send(&format!("GET /detours?begin=cold&end=warm{query}"), "").problem(
            422,
            "invalid_request",
            named,
        );
    }
}

#[test]
fn every_next_offset_is_accepted() {
    let mut fields =
        json!({ "begin": "cold", "end": "warm", "steps": 9, "offset": 10_000, "limit": 1 });
    let first = Site::builtin().post("/detours", &fields);
    fields["offset"] = first["next_offset"].clone();
    assert_eq!(Site::builtin().post("/detours", &fields)["next_offset"], "10002");
}
