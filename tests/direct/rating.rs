//! `/rate`, and what it shares with puzzles.

use serde_json::json;

use super::common::{Folder, words};
use super::reader::{inspect, inspect_file};
use super::site::Site;
use super::trial::{Trial, for_each_trial};
use crate::api;

#[test]
fn a_rating_is_the_oracles_and_its_effort_is_at_least_par() {
    for_each_trial(|trial| {
        let mut game = trial.game.with_vocabulary(1);
        game.exclude.clear();
        let mut trial =
            Trial { game: &game, fields: trial.fields.clone(), site: trial.site, rng: trial.rng };
        trial
            .fields
            .as_object_mut()
            .unwrap()
            .retain(|name, _| name != "vocabulary" && name != "exclude");
        let (begin, end) = trial.ends();
        let steps_in = |vocabulary| {
            game.with_vocabulary(vocabulary).best(begin, end).ok().map(|path| path.len() - 1)
        };
        let got = trial.ask(api::rate, json!({ "begin": begin, "end": end }));
        let effort = got["effort"].as_u64().map(|effort| usize::try_from(effort).unwrap());
        assert!(effort >= steps_in(0) && effort.is_some() == steps_in(0).is_some(), "{got}");
        let level = effort.map(|effort| match effort {
            ..=8 => "easy",
            9..=20 => "medium",
            _ => "hard",
        });
        let expected = json!({
            "steps": steps_in(1), "count": game.ladders(begin, end).unwrap_or_default().len().to_string(),
            "path": game.best(begin, end).unwrap_or_default(), "common_steps": steps_in(0),
            "common_path": game.with_vocabulary(0).best(begin, end).unwrap_or_default(),
            "fair": steps_in(0).is_some() && steps_in(0) == steps_in(2), "effort": effort, "level": level,
        });
        assert_eq!(got, trial.with_reason(expected, game.best(begin, end).err(), (begin, end)));

        // Ids, cliques and the order of links all differ in an inline list, and effort must not.
        if trial.fields.get("dictionary").is_some() {
            let (_, common) = game.list.as_inline(true);
            let all: Vec<_> = game.list.tiers.keys().rev().collect();
            let inline = json!({ "begin": begin, "end": end, "words": all, "common_words": common, "moves": game.moves });
            assert_eq!(trial.site.ask(api::rate, &inline)["effort"], got["effort"], "{inline}");
        }
    });
}

#[test]
fn a_false_trail_costs_effort() {
    let effort = |list: &str| {
        let fields = json!({ "begin": "aaa", "end": "abb", "words": words(list) });
        Site::bare().post("/rate", &fields)["effort"].as_u64().unwrap()
    };
    let way = "xaa xya xyb xbb abb";
    assert_eq!(effort(way), 5);
    // These all look nearer the goal than the first right word does, and lead nowhere.
    assert!(effort(&format!("{way} aac aad aae")) >= 7);
}

#[test]
fn common_words_add_no_word_and_unhide_none() {
    let folder = Folder::with(&[("a.txt", "hot\ndot\ndog\ncog\ncot\n"), ("a.hidden.txt", "cot\n")]);
    let fields = json!({ "begin": "hot", "end": "cog", "common_words": words("COT hog DOT dog"), "vocabulary": "common" });
    assert_eq!(
        Site::serving(&folder, "").post("/ladder", &fields)["path"],
        words("hot dot dog cog")
    );
}

#[test]
fn common_first_counts_distinct_words_and_is_refused_beside_a_common_file() {
    let list = "the 90\nThe 80\nof 70\nand 60\nzed 50\n";
    let tiers = json!({ "common": 2, "standard": 2, "hidden": 0 });
    let loaded = inspect(list, "common_first = 2").json();
    assert_eq!(loaded["tiers"], tiers);
    let folder = Folder::with(&[("a.txt", list), ("a.common.txt", "of\nthe\n")]);
    assert_eq!(inspect_file(&folder, "a.txt", "").json()["fingerprint"], loaded["fingerprint"]);
    inspect_file(&folder, "a.txt", "common_first = 2").refused(&["common_first", "a.common.txt"]);
}
