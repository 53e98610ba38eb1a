//! Calendars with `variety`, on seeded random lists.

use std::collections::BTreeMap;

use fastrand::Rng;
use serde_json::{Value, json};

use super::calendar::{assert_keeps_the_rules, days_of, text};
use super::common::{Folder, every_word, words};
use super::site::Site;
use crate::api;

/// How many stretches of three words come back too soon, and how many moves only change an accent.
fn faults(fields: &Value, answer: &Value) -> usize {
    let (mut last_seen, mut faults) = (BTreeMap::new(), 0);
    for (number, day) in (0..).zip(days_of(answer)) {
        let path: Vec<_> = day["path"].as_array().unwrap().iter().map(text).collect();
        let bare = |word: &str| word.replace('á', "a");
        faults += path.windows(2).filter(|step| bare(step[0]) == bare(step[1])).count();
        for three in path.windows(3).filter(|three| three.iter().all(|&word| fields["end"] != word))
        {
            let either_way = [three[0].min(three[2]), three[1], three[0].max(three[2])];
            let rest = last_seen.insert(either_way, number).map(|last: u64| number - last);
            faults += usize::from(rest.is_some() && rest <= fields["rest_days"].as_u64());
        }
    }
    faults
}

#[test]
fn no_stretch_comes_back_too_soon_and_a_ban_still_changes_only_its_days() {
    let (mut filled, mut faults_without) = (0, 0);
    for seed in 0..16 {
        let rng = &mut Rng::with_seed(seed);
        let mut list = every_word("aábcdefg", 4);
        rng.shuffle(&mut list);
        list.truncate(rng.usize(250..450));
        let site = Site::serving(&Folder::with(&[("a.txt", &list.join("\n"))]), "");
        let mut fields = json!({
            "seed": seed.to_string(), "first_date": "2027-01-01", "days": 50,
            "levels": words("easy medium"), "rest_days": rng.usize(1..20),
            "end": (seed % 4 == 0).then_some(&list[0]),
        });
        faults_without += faults(&fields, &site.ask(api::schedule, &fields));
        fields["variety"] = true.into();
        let varied = site.ask(api::schedule, &fields);
        fields["exclude"] = json!(list[1..6]);
        let with_ban = site.ask(api::schedule, &fields);
        for answer in [&varied, &with_ban] {
            assert_keeps_the_rules(&site, &fields, answer);
            assert_eq!(faults(&fields, answer), 0, "{fields}");
        }
        for (before, after) in days_of(&varied).iter().zip(days_of(&with_ban)) {
            let shows = |word: &String| before["path"].as_array().unwrap().contains(&json!(word));
            assert_eq!(before != after, list[1..6].iter().any(shows), "{before} {after}");
            filled += 1;
        }
    }
    assert!(filled > 400 && faults_without > 100, "{filled} {faults_without}");
}

#[test]
fn variety_is_blamed_when_it_bars_the_last_pair() {
    let fields = json!({
        "seed": "s", "first_date": "2027-01-01", "levels": ["easy"], "letters": 3,
        "words": words("dot cot cót cóg"), "variety": true,
    });
    assert!(text(&Site::bare().post("/schedule", &fields)["detail"]).contains("drop `variety`"));
}
