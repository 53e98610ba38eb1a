//! What a live game needs of a calendar: kept days, preferences that give way, and progress that lasts.

use std::cell::Cell;
use std::collections::{BTreeSet, HashMap};

use fastrand::Rng;
use serde_json::{Value, json};

use super::calendar::{assert_keeps_the_rules, days_of, text};
use super::common::{Folder, every_word, words};
use super::site::Site;
use crate::api::{self, Error, ScheduleRequest};
use crate::engine::budget::{Budget, SizeLimits, Stop, Supervisor};

fn random_list(seed: u64) -> Vec<String> {
    Rng::with_seed(seed).choose_multiple(every_word("abcdefgh", 4), 400)
}

fn serving(list: &[String]) -> Site {
    Site::serving(&Folder::with(&[("a.txt", &list.join("\n"))]), "")
}

fn calendar(days: usize) -> Value {
    json!({ "seed": "s", "first_date": "2027-01-01", "levels": ["easy", "medium"], "days": days })
}

/// How many days have a move that one of the 30 days before them has.
pub fn days_with_a_tired_move(days: &[Value]) -> usize {
    let mut last_seen = HashMap::new();
    let mut tired = BTreeSet::new();
    for (number, day) in days.iter().enumerate() {
        for step in day["path"].as_array().unwrap().windows(2) {
            let either_way = BTreeSet::from([text(&step[0]), text(&step[1])]);
            if last_seen.insert(either_way, number).is_some_and(|last| number - last <= 30) {
                tired.insert(number);
            }
        }
    }
    tired.len()
}

#[test]
fn keeping_some_of_a_calendars_first_days_changes_none_of_the_rest() {
    let site = serving(&random_list(1));
    let mut fields = calendar(40);
    let whole = site.ask(api::schedule, &fields);
    for kept in [1, 13, 40] {
        fields["keep"] = json!(days_of(&whole)[..kept].iter().rev().collect::<Vec<_>>());
        assert_eq!(site.ask(api::schedule, &fields), whole);
    }
}

#[test]
fn days_are_drawn_around_kept_ones_before_among_and_after_them() {
    for seed in 0..6 {
        let site = serving(&random_list(seed));
        let mut fields = calendar(50);
        fields["rest_days"] = 12.into();
        let other = site.ask(api::schedule, &fields);
        let kept: Vec<_> = days_of(&other).iter().step_by(3).collect();
        fields["seed"] = "another".into();
        fields["keep"] = json!(kept);
        let whole = site.ask(api::schedule, &fields);
        assert_keeps_the_rules(&site, &fields, &whole);
        assert_eq!(days_of(&whole).iter().step_by(3).collect::<Vec<_>>(), kept);

        // Kept days before the first date count too.
        fields["first_date"] = "2027-01-11".into();
        fields["days"] = 10.into();
        fields["keep"] = json!(days_of(&other)[..10]);
        let later = site.ask(api::schedule, &fields);
        let joined = [&days_of(&other)[..10], days_of(&later)].concat();
        fields["days"] = 20.into();
        assert_keeps_the_rules(&site, &fields, &json!({ "exhausted": false, "days": joined }));
    }
}

#[test]
fn a_kept_day_is_given_as_it_is_and_a_faulty_one_is_refused_with_its_date() {
    let site = Site::builtin();
    let day = |date, begin, end| json!({ "date": date, "begin": begin, "end": end });
    let mut fields = calendar(2);
    fields["exclude"] = json!(["cold"]);
    fields["keep"] = json!([day("2027-01-02", "COLD", "warm")]);
    let kept = &site.post("/schedule", &fields)["days"][1];
    let rated = site.get("/rate?begin=cold&end=warm");
    for name in ["steps", "path", "count", "effort", "level"] {
        assert_eq!(kept[name], rated[name], "{name}");
    }
    for keep in [
        vec![day("2027-03-05", "cold", "zzzz")],
        vec![day("2027-03-05", "cold", "warm"), day("2027-03-05", "head", "tail")],
    ] {
        fields["keep"] = json!(keep);
        site.send("POST /schedule", fields.to_string()).problem(
            422,
            "invalid_request",
            "2027-03-05",
        );
    }
}

#[test]
fn the_usual_rest_gives_way_where_a_given_one_stops_the_calendar() {
    let site = Site::builtin();
    let mut fields = calendar(20);
    fields["levels"] = json!(["any"]);
    fields["ends"] = json!(words("bear boar deer goat hare lion mole seal wolf mule colt calf"));
    let bent = site.ask(api::schedule, &fields);
    assert_eq!((days_of(&bent).len(), bent.get("length")), (20, None));
    fields["rest_days"] = 30.into();
    let strict = site.ask(api::schedule, &fields);
    assert!(days_of(&strict).len() <= 6);
    assert_eq!(strict["length"], days_of(&strict).len());
}

#[test]
fn by_default_no_move_comes_back_within_a_month() {
    let mut fields = calendar(100);
    for dictionary in ["english", "spanish"] {
        fields["dictionary"] = dictionary.into();
        let answer = Site::builtin().ask(api::schedule, &fields);
        assert_eq!((days_of(&answer).len(), days_with_a_tired_move(days_of(&answer))), (100, 0));
    }
}

/// Stops the work at one of its checks, as a deadline or a client that leaves does.
struct StopsAfter(Cell<usize>);

impl Supervisor for StopsAfter {
    fn may_go_on(&self) -> Result<(), Stop> {
        self.0.set(self.0.get().checked_sub(1).ok_or(Stop::OutOfTime)?);
        Ok(())
    }

    fn claim(&self, _: usize) -> Result<(), Stop> {
        Ok(())
    }
}

/// The work of a request, and its answer.
fn work(site: &Site, fields: &Value, budget: &Budget) -> (usize, Result<Value, Error>) {
    let request: ScheduleRequest = serde_json::from_str(&fields.to_string()).unwrap();
    let answer = site.within(budget, |context| api::schedule(context, &request));
    (budget.spent(), answer.map(|answer| json!(answer)))
}

fn last_of_100_days() -> Value {
    let mut fields = calendar(1);
    fields["offset"] = 99.into();
    fields
}

#[test]
fn requests_that_are_each_stopped_early_finish_a_calendar_between_them() {
    let list = random_list(2);
    let fields = last_of_100_days();
    let counter = StopsAfter(usize::MAX.into());
    let (_, expected) = work(&serving(&list), &fields, &Budget::new(SizeLimits::NONE, &counter));
    let checks = usize::MAX - counter.0.get();
    let site = serving(&list);
    let attempt = |number| {
        let supervisor = StopsAfter((checks / 3).into());
        let (_, answer) = work(&site, &fields, &Budget::new(SizeLimits::NONE, &supervisor));
        Some((number, answer.ok()?))
    };
    let (attempts, answer) = (1..10).find_map(attempt).unwrap();
    assert!(attempts > 2);
    assert_eq!(answer, expected.unwrap());
}

#[test]
fn a_calendar_outlasts_a_reload_unless_its_words_change() {
    let list = random_list(3);
    let folder = Folder::with(&[("a.txt", &list.join("\n"))]);
    let site = Site::serving(&folder, "");
    let cost = || work(&site, &last_of_100_days(), &Budget::unlimited()).0;
    let cold = cost();
    site.reload();
    assert!(cost() * 50 < cold);
    folder.write("a.txt", list[1..].join("\n"));
    site.reload();
    assert!(cost() * 2 > cold);
}

/// Sends the same request while the first is at work.
struct Meanwhile<'s> {
    site: &'s Site,
    waits: Cell<usize>,
}

impl Supervisor for Meanwhile<'_> {
    fn may_go_on(&self) -> Result<(), Stop> {
        let (_, second) = work(self.site, &last_of_100_days(), &Budget::unlimited());
        self.waits.set(self.waits.get() + usize::from(matches!(second, Err(Error::BeingDrawn(_)))));
        Ok(())
    }

    fn claim(&self, _: usize) -> Result<(), Stop> {
        Ok(())
    }
}

#[test]
fn a_second_request_waits_for_the_one_that_is_drawing() {
    let site = &serving(&random_list(4));
    let meanwhile = Meanwhile { site, waits: 0.into() };
    let (_, first) = work(site, &last_of_100_days(), &Budget::new(SizeLimits::NONE, &meanwhile));
    assert!(first.is_ok() && meanwhile.waits.get() > 10);
}
