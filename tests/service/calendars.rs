//! A game's files: `--keep`, `--pairs` and `--calendars`.

use crate::common::Folder;
use crate::harness::Server;

/// What version 0.1.0 printed for the calendar that [`DRAW`] names.
const SAVED: &str = "date,begin,end,steps,count,effort,level,path
2027-01-04,dour,seek,4,1,5,easy,dour doer deer seer seek
2027-01-05,rush,aunt,3,1,4,easy,rush rust runt aunt
2027-01-06,lack,scar,5,2,14,medium,lack lock sock soak soar scar
";
const DRAW: &str = "schedule --seed daily --first-date 2027-01-04 --levels easy,easy,medium";
const LIST: (&str, &str) = ("list.txt", "cold cord card ward warm word worm");

#[test]
fn days_that_were_saved_before_an_upgrade_are_kept_and_served() {
    let folder =
        Folder::with(&[("daily.csv", SAVED), ("past.csv", &SAVED.replace("2027", "2021"))]);
    let extended = folder.run(&format!("{DRAW} --keep daily.csv --days 9")).out;
    assert!(extended.starts_with(SAVED) && extended.lines().count() == 10, "{extended}");
    let server = Server::start(&mut folder.command("--calendars past.csv"));
    let day = server.get("/calendars/past/2021-01-05");
    assert_eq!([&day["begin"], &day["end"]], ["rush", "aunt"]);
}

#[test]
fn extending_a_file_in_place_loses_no_day_and_no_column() {
    let edited = "Date;Begin;End;Note\n13.01.2027;cold;warm;for the thaw\n";
    let folder = Folder::with(&[("daily.csv", edited)]);
    let extend = |days| folder.run(&format!("{DRAW} --keep daily.csv --output daily.csv {days}"));
    let saved = || std::fs::read_to_string(folder.path().join("daily.csv")).unwrap();
    extend("--days 9").refused(&["2027-01-13", "--days"]);
    assert_eq!(saved(), edited);
    assert_eq!(extend("--days 10").status, 0);
    let saved = saved();
    let last = saved.lines().nth(10).unwrap();
    assert!(
        last.starts_with("2027-01-13,cold,warm,") && last.ends_with(",for the thaw"),
        "{saved}"
    );
}

#[test]
fn a_faulty_table_is_refused_with_its_line() {
    for (table, cause) in [
        ("date,begin,end\n2999-01-04,cold,warm\n2999-01-04,cold,worm\n", ["line 3", "twice"]),
        ("date,begin,end\n2999-01-04,cold,warm\n2999-01-05,cold,heat\n", ["line 3", "no ladder"]),
        ("date,begin,end\n2999-01-04,cold,warm\n2999-02-30,cold,worm\n", ["line 3", "no date"]),
        ("date,begin,end\n4/1/2999,cold,warm\n", ["line 2", "ambiguous"]),
        ("2999-01-04,cold,warm\n", ["days.csv", "heading"]),
    ] {
        let folder = Folder::with(&[LIST, ("days.csv", table)]);
        folder.run(&format!("{DRAW} --words list.txt --keep days.csv")).refused(&cause);
        let serve = "--no-builtin --dictionaries list.txt --calendars days.csv";
        let served = folder.run(serve);
        assert!(
            served.status != 0 && cause.iter().all(|part| served.err.contains(part)),
            "{served:?}"
        );
    }
}

#[test]
fn a_reload_takes_an_edited_calendar_and_keeps_the_old_one_if_that_is_faulty() {
    let one_day = "date,begin,end\n2999-01-04,cold,warm\n";
    let folder = Folder::with(&[LIST, ("days.csv", one_day)]);
    let serve = "--no-builtin --dictionaries list.txt --calendars daily=days.csv";
    let server = Server::start(&mut folder.command(serve));
    let days_left = || server.metric("calendar_days_left{calendar=\"daily\"}");
    assert_eq!(days_left(), Some(1));
    folder.write("days.csv", format!("{one_day}2999-01-05,cold,worm\n"));
    server.reload("ok");
    assert_eq!(days_left(), Some(2));
    folder.write("days.csv", format!("{one_day}2999-01-05,cold,heat\n"));
    server.reload("failed");
    assert_eq!(server.get("/calendars")["calendars"][0]["last_date"], "2999-01-05");
}

#[test]
fn a_table_of_pairs_is_rated_in_order_and_an_unfair_pair_is_explained() {
    let folder = Folder::with(&[
        ("list.txt", "cat cot cog dog dot hat hot hog elk"),
        ("common.txt", "cat dog hat hot hog elk"),
        ("pairs.csv", "cat,dog\nhat,dog\ncat,elk\n"),
        ("headed.csv", "begin,end\ncat,dog\nhat,dog\nhat,yak\n"),
    ]);
    let list = "--words list.txt --common-words common.txt";
    let rated = folder.run(&format!("rate --pairs pairs.csv {list}"));
    let rows: Vec<Vec<_>> = rated.out.lines().map(|row| row.split(',').collect()).collect();
    let column = |number: usize| rows.iter().map(|row| row[number]).collect::<Vec<_>>();
    assert_eq!((rated.status, column(2)), (0, vec!["fair", "no", "yes", "no"]));
    assert_eq!(column(8)[1], "cat hat hot hog dog");
    assert!(!column(9)[3].is_empty());
    assert!(folder.run(&format!("rate cat dog {list}")).err.contains("cot"));

    let draw = "schedule --seed s --first-date 2027-01-04 --levels any --days 1";
    let drawn = folder.run(&format!("{draw} --pairs headed.csv {list}"));
    assert!(drawn.out.contains("2027-01-04,hat,dog,"), "{drawn:?}");
    for passed_over in ["line 2", "not fair", "line 4", "\"yak\" is not in"] {
        assert!(drawn.err.contains(passed_over), "{drawn:?}");
    }
}
