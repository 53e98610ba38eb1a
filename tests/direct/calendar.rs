//! The rules that every calendar keeps, on seeded random lists.

use std::collections::{BTreeMap, BTreeSet};

use fastrand::Rng;
use serde_json::{Value, json};

use super::common::{Folder, every_word, words};
use super::site::Site;
use crate::api;

pub fn text(value: &Value) -> &str {
    value.as_str().unwrap()
}

pub fn days_of(answer: &Value) -> &[Value] {
    answer["days"].as_array().unwrap()
}

pub fn assert_keeps_the_rules(site: &Site, fields: &Value, answer: &Value) {
    let (days, cycle) = (days_of(answer), fields["levels"].as_array().unwrap());
    assert_eq!(answer["exhausted"], fields["days"] != days.len(), "{fields}");
    assert_eq!(answer["exhausted"], answer["detail"].is_string());
    let (mut pairs, mut last_seen) = (BTreeSet::new(), BTreeMap::new());
    for (number, day) in (0..).zip(days) {
        let ends = BTreeSet::from([text(&day["begin"]), text(&day["end"])]);
        for &word in ends.iter().filter(|&&word| fields["begin"] != word && fields["end"] != word) {
            let rest = last_seen.insert(word, number).map(|last: u64| number - last);
            assert!(rest.is_none() || rest > fields["rest_days"].as_u64(), "{word}: {fields}");
        }
        assert!(pairs.insert(ends), "{day}: {fields}");
        assert_eq!(day["level"], cycle[(pairs.len() - 1) % cycle.len()]);
        let rated = site.ask(
            api::rate,
            &json!({ "begin": day["begin"], "end": day["end"], "moves": fields["moves"] }),
        );
        assert_eq!(rated["fair"], true);
        for name in ["steps", "path", "count", "effort", "level"] {
            assert_eq!(day[name], rated[name], "{name} of {day}");
        }
    }
}

#[test]
fn calendars_keep_their_rules_and_a_ban_changes_only_the_days_that_show_it() {
    let (mut filled, mut replaced, mut exhausted) = (0, 0, 0);
    for seed in 0..40 {
        let rng = &mut Rng::with_seed(seed);
        let mut list = every_word("abcdefgh", 4);
        rng.shuffle(&mut list);
        list.truncate(rng.usize(150..450));
        let (common, hidden) = (&list[..list.len() * 4 / 5], &list[list.len() - 9..]);
        let files = [
            ("a.txt", list.join("\n")),
            ("a.common.txt", common.join("\n")),
            ("a.hidden.txt", hidden.join("\n")),
        ];
        let site = Site::serving(
            &Folder::with(&files.each_ref().map(|(name, text)| (*name, &**text))),
            "",
        );
        let levels: Vec<_> =
            (0..rng.usize(1..5)).map(|_| ["easy", "medium", "hard"][rng.usize(..3)]).collect();
        let mut fields = json!({
            "seed": seed.to_string(), "first_date": "2028-02-27", "days": 60, "levels": levels,
            "rest_days": rng.usize(..25), "unique": rng.u8(..4) == 0,
            "moves": if seed % 5 == 0 { words("change anagram") } else { words("change") },
        });
        match seed % 6 {
            0 => fields["begin"] = json!(list[0]),
            1 => fields["end"] = json!(list[0]),
            2 => fields["ends"] = json!(list[list.len() / 2..]),
            _ => {}
        }
        let plain = site.ask(api::schedule, &fields);
        assert_keeps_the_rules(&site, &fields, &plain);

        let banned = rng.choose_multiple(&list[1..], 8);
        fields["exclude"] = json!(banned);
        let with_ban = site.ask(api::schedule, &fields);
        assert_keeps_the_rules(&site, &fields, &with_ban);
        let shows = |day: &Value| {
            banned.iter().any(|word| day["path"].as_array().unwrap().contains(&json!(word)))
        };
        for (before, after) in days_of(&plain).iter().zip(days_of(&with_ban)) {
            assert!(!shows(after) && (before == after || shows(before)), "{before} {after}");
            replaced += usize::from(before != after);
        }
        assert!(days_of(&plain).get(days_of(&with_ban).len()).is_none_or(shows), "{fields}");
        filled += days_of(&with_ban).len();
        exhausted += usize::from(with_ban["exhausted"] == true);

        let (offset, days) = (rng.usize(..58), rng.usize(1..3));
        (fields["offset"], fields["days"]) = (offset.into(), days.into());
        let expected: Vec<_> = days_of(&with_ban).iter().skip(offset).take(days).collect();
        assert_eq!(site.ask(api::schedule, &fields)["days"], json!(expected), "{fields}");
    }
    assert!(filled > 1000 && replaced > 100 && exhausted > 2, "{filled} {replaced} {exhausted}");
}

#[test]
fn dates_follow_the_first_and_a_short_calendar_says_what_to_loosen() {
    let site = Site::builtin();
    let calendar = |more: &str| site.get(&format!("/schedule?seed=s&first_date=2028-02-27&{more}"));
    let week = calendar("offset=2");
    assert_eq!((days_of(&week).len(), text(&week["days"][0]["date"])), (7, "2028-02-29"));
    for (rules, remedy) in [
        ("levels=easy&steps=9", "widen `steps`"),
        ("ends=cold,warm,head,tail&levels=easy&rest_days=30", "lower `rest_days`"),
        ("ends=cold,warm&levels=easy&exclude=warm", "out of `exclude`"),
        ("end=whjte", "near it are: white"),
        ("begin=whtie", "near it are: white"),
    ] {
        let answer = calendar(rules);
        assert!(
            answer["exhausted"] == true && text(&answer["detail"]).contains(remedy),
            "{answer}"
        );
    }
    for (query, named) in [
        ("seed=s", "first_date"),
        ("first_date=2027-01-01", "seed"),
        ("seed=s&first_date=2027-02-30", "not a date"),
        ("seed=s&first_date=2027-01-01T09:00", "not a date"),
        ("seed=s&first_date=9999-12-30", "9999"),
        ("seed=s&first_date=2027-01-01&offset=3654", "3660"),
        ("seed=s&first_date=2027-01-01&levels=easy,harder", "`levels[1]`"),
    ] {
        site.send(&format!("GET /schedule?{query}"), "").problem(422, "invalid_request", named);
    }
}

#[test]
fn a_calendar_whose_pairs_ran_out_names_the_level_and_blames_no_other_rule() {
    let fields = json!({
        "seed": "s", "first_date": "2027-01-01", "levels": ["easy"], "end": "dog", "variety": true,
        "exclude": ["elk"], "words": words("cat cot cog dog elk"),
    });
    let answer = Site::bare().post("/schedule", &fields);
    let detail = text(&answer["detail"]);
    assert!(detail.starts_with("no easy puzzle is left for 2027-01-02"), "{detail}");
    assert!(!["rest_days", "exclude", "variety"].iter().any(|rule| detail.contains(rule)));
}

#[test]
fn a_kept_calendar_answers_as_a_new_one_does() {
    let rng = &mut Rng::with_seed(22);
    let list = rng.choose_multiple(every_word("abcdefgh", 4), 400);
    let folder = Folder::with(&[("a.txt", &list.join("\n"))]);
    let site = Site::serving(&folder, "");
    for _ in 0..60 {
        let mut fields = json!({
            "seed": rng.u8(..2).to_string(), "first_date": "2027-01-01", "levels": ["easy"],
            "offset": rng.usize(..40), "days": rng.usize(1..4), "rest_days": 5 * rng.usize(1..3),
            "variety": rng.bool(), "exclude": list[..9 * rng.usize(..2)],
        });
        let kept = site.ask(api::schedule, &fields);
        fields["words"] = json!(list);
        let new = site.ask(api::schedule, &fields);
        assert!(!days_of(&kept).is_empty());
        assert_eq!([&kept["days"], &kept["detail"]], [&new["days"], &new["detail"]], "{fields}");
    }
}

#[test]
fn a_list_with_one_puzzle_fills_one_day_under_any_seed() {
    let site = Site::bare();
    for seed in 0..30 {
        let fields = json!({ "seed": seed.to_string(), "first_date": "2027-01-01", "levels": ["easy"], "letters": 3, "words": words("cat cot cog dog") });
        assert_eq!(days_of(&site.post("/schedule", &fields)).len(), 1);
    }
}
