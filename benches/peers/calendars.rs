//! Calendars of the built-in lists: the first request, and those that find it kept.

use crate::common::Folder;
use crate::harness::Server;
use crate::measure::{cpu_seconds, memory, percentile, seconds, server_seconds, side_by_side};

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
    for rules in ["", "&exclude=care,more"] {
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
        server.get(&format!("/schedule?{WEEK}&seed={seed}&offset=149&days=1"));
    }
    let growth = (memory(server.process.id(), "VmRSS") - before) / f64::from(1 << 20);
    println!("1,000 calendars of 150 days grew the server by {growth:.1} MiB");
}

pub fn live() {
    let folder = Folder::with(&[]);
    let draw = "schedule --seed s --first-date 2020-01-01 --levels easy,medium,hard --days 365";
    assert_eq!(folder.run(&format!("{draw} --output daily.csv")).status, 0);
    let server = &Server::start(&mut folder.command("--calendars daily.csv"));

    let far_day =
        |seed: String| server.get(&format!("/schedule?{WEEK}&seed={seed}&offset=2000&days=1"));
    let cpu_of = |clients: usize, seed: &mut usize| {
        *seed += 1;
        let seed = format!("{clients}-{seed}");
        let before = cpu_seconds(server);
        std::thread::scope(|scope| {
            for _ in 0..clients {
                scope.spawn(|| far_day(seed.clone()));
            }
        });
        cpu_seconds(server) - before
    };
    let mut seeds = [0, 0];
    let [of_crowd, of_one] = &mut seeds;
    let [crowd, one] = side_by_side(3, [&mut || cpu_of(200, of_crowd), &mut || cpu_of(1, of_one)]);
    println!("200 requests at once for one cold day: {:.2}× the CPU of one", crowd / one);

    let next_day = |seed| {
        let day = |offset| {
            seconds(|| server.get(&format!("/schedule?{WEEK}&seed={seed}&offset={offset}&days=1")))
        };
        let year = day(364);
        day(365) / year
    };
    let share = percentile((0..9).map(next_day).collect(), 50);
    println!("the day after the last kept one: 1/{:.0} of a year's time", 1.0 / share);

    let day = server.get("/calendars/daily/2020-06-01");
    let [begin, end] = ["begin", "end"].map(|name| day[name].as_str().unwrap());
    let cost = |target: &str| {
        let mut client = server.connect();
        let line = format!("GET {target}");
        server_seconds(server, &mut Vec::new(), || {
            assert_eq!(client.ask(&line, "").reply().status, 200);
        })
    };
    let ladder = format!("/ladder?begin={begin}&end={end}");
    let [day, ladder] =
        side_by_side(3, [&mut || cost("/calendars/daily/2020-06-01"), &mut || cost(&ladder)]);
    println!("a published day: {:.1}× the CPU of its ladder", day / ladder);
}
