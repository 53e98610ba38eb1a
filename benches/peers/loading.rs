//! The time and memory that dictionaries take.

use word_ladder::{Dictionary, Move};

use crate::common::Folder;
use crate::common::textbook;
use crate::corpus;
use crate::harness::Server;
use crate::measure::{cpu_seconds, memory, percentile, real, seconds, side_by_side};

pub fn index() {
    let words = corpus::english();
    let build = || Dictionary::new(&words, &[Move::Change]);
    let [ours, peer] =
        side_by_side(7, [&mut || seconds(build), &mut || seconds(|| textbook::buckets(&words))]);
    println!(
        "{} words: {:.0} ms, {:.1}× faster than a HashMap of masked strings",
        words.len(),
        ours * 1e3,
        peer / ours
    );

    // Many copies are kept at once, so that what the allocator holds back hardly counts.
    let before = memory(std::process::id(), "VmRSS");
    let copies: Vec<_> = (0..100).map(|_| build()).collect();
    let held = (memory(std::process::id(), "VmRSS") - before) / real(copies.len() * words.len());
    let length = textbook::by_wildcard_buckets("tears", "smile", &textbook::buckets(&words));
    assert_eq!(copies[0].ladder("tears", "smile").unwrap().len(), length);
    println!("{held:.0} bytes a word");
}

pub fn scale() {
    let text = corpus::debian_list("polish", "wpolish");
    let tenth: Vec<_> = text.lines().step_by(10).collect();
    let folders =
        [Folder::with(&[("all.txt", &text)]), Folder::with(&[("tenth.txt", &tenth.join("\n"))])];
    let cpu = |folder: &Folder| cpu_seconds(&folder.serve());
    let [all, tenth] = side_by_side(3, [&mut || cpu(&folders[0]), &mut || cpu(&folders[1])]);
    let wall = seconds(|| folders[0].serve());
    println!("all moves: {wall:.1} s, and {all:.1} s of CPU, {:.1}× that of a tenth", all / tenth);

    let server = folders[0].serve();
    let words = server.get("/dictionaries/all")["words"].as_f64().unwrap();
    let report = |when: &str| {
        let [resident, peak] =
            ["VmRSS", "VmHWM"].map(|line| memory(server.process.id(), line) / words);
        println!(
            "{words} words, {when}: {resident:.0} bytes a word resident, {peak:.0} at the peak"
        );
    };
    report("once loaded");
    (0..3).for_each(|_| server.reload("ok"));
    report("after three reloads");
}

pub fn start() {
    let mut peak: f64 = 0.0;
    let mut first_answer = || {
        let server = Server::builtin();
        assert_eq!(server.get("/ladder?begin=cold&end=warm")["length"], 5);
        peak = peak.max(memory(server.process.id(), "VmHWM"));
        server
    };
    let median = percentile((0..15).map(|_| seconds(&mut first_answer)).collect(), 50);
    println!("first answer after {:.0} ms, in {:.0} MB", median * 1e3, peak / 1e6);
}
