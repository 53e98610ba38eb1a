//! Calendars of the built-in lists: the first request, and those that find it kept.

use crate::harness::Server;
use crate::measure::{memory, percentile, seconds, server_seconds, side_by_side};

const WEEK: &str = "first_date=2027-01-04&levels=easy,easy,medium,medium,medium,hard,hard";

pub fn first_requests() {
    let server = Server::builtin();
    let times = |seeds: usize, target: &str| -> Vec<f64> {
        let ask =
            |seed| assert_eq!(server.get(&format!("{target}&seed={seed}"))["exhausted"], false);
        (0..seeds).map(|seed| seconds(|| ask(seed)) * 1e3).collect()
    };
    for (dictionary, ban) in [("english", "care,share"), ("spanish", "casa,canta")] {
        for letters in [4, 5] {
            let words = format!("dictionary={dictionary}&letters={letters}");
            let year = percentile(times(5, &format!("/schedule?{WEEK}&{words}&days=365")), 50);
            let last = format!("/schedule?{WEEK}&{words}&offset=3659&days=1&exclude={ban}");
            let last = percentile(times(3, &last), 50);
            let levels = ["easy", "medium", "hard"].iter();
            let one =
                levels.flat_map(|level| times(100, &format!("/puzzles?{words}&level={level}")));
            let one = percentile(one.collect(), 99);
            println!(
                "{words}: a year {year:.0} ms, day 3,660 with a ban {last:.0} ms, one puzzle {one:.1} ms at p99"
            );
        }
    }
}

pub fn kept() {
    let server = Server::builtin();
    let cost = |targets: &[String]| {
        let (mut client, mut targets) = (server.connect(), targets.iter().cycle());
        server_seconds(&server, &mut Vec::new(), || {
            let line = format!("GET {}", targets.next().unwrap());
            assert_eq!(client.ask(&line, "").reply().status, 200);
        })
    };
    for rules in ["", "&exclude=care,more", "&variety=true", "&variety=true&exclude=care,more"] {
        let day = |day: usize| format!("/schedule?{WEEK}&seed=s&days=1&offset={day}{rules}");
        let days: Vec<_> = (0..3660).rev().step_by(9).map(day).collect();
        let ladder = |target: &String| {
            let day = server.get(target)["days"][0].take();
            let [begin, end] = ["begin", "end"].map(|name| day[name].as_str().unwrap());
            format!("/ladder?begin={begin}&end={end}")
        };
        let ladders: Vec<_> = days.iter().map(ladder).collect();
        let [day, ladder] = side_by_side(3, [&mut || cost(&days), &mut || cost(&ladders)]);
        println!("a kept day{rules}: {:.1}× the CPU of its ladder", day / ladder);
    }

    let before = memory(server.process.id(), "VmRSS");
    for seed in 0..1000 {
        server.get(&format!("/schedule?{WEEK}&seed={seed}&offset=99&days=1"));
    }
    let growth = (memory(server.process.id(), "VmRSS") - before) / f64::from(1 << 20);
    println!("1,000 seeds grew the server by {growth:.1} MiB");
}
