//! When a published day is shown, and when its solution is.

use serde_json::{Value, json};

use super::common::{Folder, HIT_COG};
use super::site::Site;
use crate::api;
use crate::engine::budget::Budget;

const DAYS: &str = "begin,date,end\nhit,2999-03-02,cog\nhot,2020-01-01,gone\nHOT,2020-01-05,dog\n";

fn site() -> Site {
    let games = Folder::with(&[]);
    let config = format!(
        "cache_max_age = \"1h\"\n[calendars.daily]\npath = '{}'",
        games.write("days.csv", DAYS).display()
    );
    Site::serving(&Folder::with(&[("a.txt", &HIT_COG.join("\n"))]), &config)
}

fn day_at(site: &Site, date: &str, now: &str) -> Option<Value> {
    let now = now.parse().unwrap();
    let day = |context: api::Context| api::calendar_day(context, "daily", date, now);
    site.within(&Budget::unlimited(), day).ok().map(|day| json!(day))
}

#[test]
fn a_day_shows_once_it_has_begun_anywhere_and_its_path_once_it_has_ended_everywhere() {
    let site = site();
    let at = |now| day_at(&site, "2999-03-02", now);
    assert_eq!(at("2999-03-01T09:59:59Z"), None);
    let begun = json!({
        "name": "daily", "dictionary": "a", "moves": ["change"], "date": "2999-03-02", "number": 3,
        "begin": "hit", "end": "cog", "steps": 4, "level": "easy",
    });
    assert_eq!(at("2999-03-01T10:00:00Z").as_ref(), Some(&begun));
    assert_eq!(at("2999-03-03T11:59:59Z").as_ref(), Some(&begun));
    assert_eq!(day_at(&site, "today", "2999-03-02T23:59:59Z").as_ref(), Some(&begun));
    let ended = at("2999-03-03T12:00:00Z").unwrap();
    assert_eq!((&ended["path"][4], &ended["count"]), (&json!("cog"), &json!("2")));
}

#[test]
fn no_answer_is_cached_past_its_change() {
    let seconds_left = |date, now: &str| {
        api::time_until_change(date, now.parse().unwrap()).map(|left| left.as_secs())
    };
    assert_eq!(seconds_left("today", "2027-03-02T23:59:00Z"), Some(59));
    assert_eq!(seconds_left("2027-03-02", "2027-03-03T11:59:00Z"), Some(59));
    assert_eq!(seconds_left("2027-03-02", "2027-03-03T12:00:00Z"), None);
    let site = site();
    let control = |date| {
        let reply = site.send(&format!("GET /calendars/daily/{date}"), "");
        reply.header("cache-control").map(String::from)
    };
    assert_eq!(control("2020-01-05").as_deref(), Some("max-age=3600"));
    assert_eq!(control("2999-03-02").as_deref(), Some("no-store"));
}

#[test]
fn a_secret_day_looks_like_none_and_a_past_one_may_have_lost_its_ladder() {
    let site = site();
    let ask = |path: &str| site.send(&format!("GET /calendars/{path}"), "");
    let [secret, absent] = ["daily/2999-03-02", "daily/2999-03-03"].map(|path| {
        ask(path).problem(404, "unknown_day", "");
        serde_json::from_str::<Value>(ask(path).text()).unwrap()["detail"].take()
    });
    assert_eq!(secret, absent);
    ask("weekly/today").problem(404, "unknown_calendar", "daily");
    ask("daily/tomorrow").problem(422, "invalid_request", "date");
    let lost = ask("daily/2020-01-01").ok();
    assert_eq!(
        [&lost["steps"], &lost["level"], &lost["path"]],
        [&json!(null), &json!(null), &json!([])]
    );
    let listed = &site.get("/calendars")["calendars"][0];
    assert_eq!([&listed["first_date"], &listed["last_date"]], ["2020-01-01", "2999-03-02"]);
}
