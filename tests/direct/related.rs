//! Related ends: the built-in pairs, a list's own, and a request's.

use std::collections::BTreeSet;

use serde_json::{Value, json};

use super::calendar::{days_of, text};
use super::common::{Folder, words};
use super::live_calendars::days_with_a_tired_move;
use super::site::Site;
use crate::api;

const TABLE: &str = "word,end,related\ncat,yes,\"dog, yak\"\ncot,no,hog\ncog,no,\ndog,yes,\n\
    hog,yes,\nhot,yes,\nhat,yes,\n";

fn file(name: &str) -> String {
    std::fs::read_to_string(format!("{}/dictionaries/{name}", env!("CARGO_MANIFEST_DIR"))).unwrap()
}

#[test]
fn each_builtin_pair_is_of_two_ends_is_fair_and_comes_once() {
    for language in ["english", "spanish"] {
        let ends = file(&format!("ends/{language}.txt"));
        let ends: BTreeSet<_> = ends.lines().collect();
        let pairs = file(&format!("related/{language}.tsv"));
        let mut seen = BTreeSet::new();
        for (begin, end) in pairs.lines().map(|row| row.split_once('\t').unwrap()) {
            assert!(ends.contains(begin) && ends.contains(end), "{begin} {end}");
            assert!(seen.insert(BTreeSet::from([begin, end])), "{begin} {end}");
            let is_even = begin.chars().count() == end.chars().count();
            let moves = words(if is_even { "change" } else { "change add_remove" });
            let fields =
                json!({ "begin": begin, "end": end, "dictionary": language, "moves": moves });
            assert_eq!(Site::builtin().ask(api::rate, &fields)["fair"], true, "{begin} {end}");
        }
        assert_eq!(
            Site::builtin().get(&format!("/dictionaries/{language}"))["related"],
            seen.len()
        );
    }
}

#[test]
fn most_english_days_and_many_spanish_ones_are_related_with_no_rule_bent() {
    for (language, least) in [("english", 70), ("spanish", 40)] {
        let fields = json!({
            "seed": "any", "first_date": "2027-01-04", "days": 365, "dictionary": language,
            "levels": words("easy easy medium medium medium hard hard"),
        });
        let answer = Site::builtin().ask(api::schedule, &fields);
        let pairs = file(&format!("related/{language}.tsv"));
        let pairs: BTreeSet<_> = pairs.lines().collect();
        for day in days_of(&answer) {
            let row = format!("{}\t{}", text(&day["begin"]), text(&day["end"]));
            assert_eq!(day["related"], pairs.contains(&*row), "{day}");
        }
        let related = days_of(&answer).iter().filter(|day| day["related"] == true).count();
        assert!(related * 100 >= least * 365, "{language}: {related}");
        assert!(days_with_a_tired_move(days_of(&answer)) <= 7, "{language}");
    }
}

#[test]
fn a_lists_own_pairs_come_first_if_they_are_ends_and_a_requests_replace_them() {
    let site = Site::with_list(&Folder::with(&[("a.csv", TABLE)]), "a.csv", "");
    let related = |more: Value| {
        let mut fields = json!({ "seed": "s", "first_date": "2027-01-01", "levels": ["any"], "letters": 3, "steps": "2-3" });
        fields.as_object_mut().unwrap().extend(more.as_object().unwrap().clone());
        let answer = site.ask(api::schedule, &fields);
        let days = days_of(&answer).iter().filter(|day| day["related"] == true);
        days.map(|day| format!("{} {}", text(&day["begin"]), text(&day["end"]))).collect::<Vec<_>>()
    };
    assert_eq!(related(json!({})), ["cat dog"]);
    let pairs = json!([{ "begin": "cog", "end": "hat" }, { "begin": "cat", "end": "yak" }]);
    assert_eq!(related(json!({ "pairs": pairs })), ["cog hat"]);
    for none in [json!({ "pairs": [] }), json!({ "ends": words("cat dog") })] {
        assert_eq!(related(none), [""; 0]);
    }
}

#[test]
fn pairs_are_counted_reported_and_part_of_the_fingerprint() {
    let describe = |table: &str| {
        Site::with_list(&Folder::with(&[("a.csv", table)]), "a.csv", "").get("/dictionaries/a")
    };
    let own = describe(TABLE);
    assert_eq!(own["related"], 2);
    assert!(text(&own["report"]["warnings"][0]).contains("lacks 1 of the words in the `related`"));
    assert_ne!(own["fingerprint"], describe(&TABLE.replace("no,hog", "no,"))["fingerprint"]);
    let plain = describe("cat\ndog\n");
    assert_eq!(plain["related"], Value::Null);
    assert_eq!(plain["fingerprint"], describe("word,related\ncat,\ndog,\n")["fingerprint"]);
    assert_eq!(
        describe("word,tier,related\ncat,common,dog\ndog,hidden,\n")["related"],
        Value::Null
    );
}
