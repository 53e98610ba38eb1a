//! Random lists in random layouts and encodings, and random bytes.

use std::collections::BTreeSet;
use std::sync::LazyLock;

use fastrand::Rng;
use serde_json::json;

use super::common::gzip;
use super::reader::inspect;

const RUSSIAN: &str = "дом кот слово лестница буква вода земля небо город река море лес поле окно \
    стол книга рука голова время жизнь день ночь утро вечер зима весна лето осень хлеб молоко \
    друг работа дорога солнце ветер снег птица рыба дерево камень школа песня игра число";

/// Real words, since a legacy encoding can be told only from the letters that go together.
fn random_words(rng: &mut Rng) -> Vec<String> {
    static POOLS: LazyLock<[Vec<&str>; 3]> = LazyLock::new(|| {
        let spanish = include_str!("../../dictionaries/spanish.txt");
        [include_str!("snapshots/fixed.txt"), spanish, RUSSIAN].map(|text| {
            let lines = text.lines().filter(|line| !line.starts_with('#'));
            lines.flat_map(str::split_whitespace).collect()
        })
    });
    let pool = rng.choice(&*POOLS).unwrap();
    let count = [rng.usize(5..12), rng.usize(12..200)][rng.usize(..2)].min(pool.len());
    let mut positions = BTreeSet::new();
    while positions.len() < count {
        positions.insert(rng.usize(..pool.len()));
    }
    let mut words: Vec<_> = positions.into_iter().map(|position| pool[position]).collect();
    rng.shuffle(&mut words);
    words.into_iter().map(str::to_owned).collect()
}

fn lay_out(words: &[String], rng: &mut Rng) -> String {
    let mark = rng.choice([",", ";", "\t", "|"]).unwrap();
    let lines = |line: &dyn Fn(usize, &str) -> String| {
        words
            .iter()
            .enumerate()
            .map(|(rank, word)| line(rank * 37 + 1, word) + "\n")
            .collect::<String>()
    };
    let title = ["", "# A comment\n", "The club list, as of May 2026\n\n"][rng.usize(..3)];
    match rng.usize(..11) {
        0 => format!("{title}{}", lines(&|_, word| word.to_uppercase())),
        1 => format!("{title}{}", lines(&|count, word| format!("{word} {count}"))),
        2 => format!("{title}{}", lines(&|count, word| format!("{count:7} {word}"))),
        3 => {
            format!("{title}{}", lines(&|count, word| format!("{word}\tthe sense, number {count}")))
        }
        4 => format!("{title}{}", lines(&|count, word| format!("{count}{mark}\"{word}\""))),
        5 => format!(
            "{title}pos{mark}Word{mark}count\n{}",
            lines(&|count, word| format!("noun{mark}{word}{mark}{count}"))
        ),
        6 => format!(
            "{title}{}",
            words.chunks(rng.usize(3..9)).map(|row| row.join(" ")).collect::<Vec<_>>().join("\n")
        ),
        7 => format!("{:#}", json!(words)),
        8 => words.iter().map(|word| (word.as_str(), 1)).collect::<serde_json::Value>().to_string(),
        9 => format!(
            "{}\n{}",
            words.len(),
            lines(&|count, word| format!("{word}{}", ["", "/SM"][count % 2]))
        ),
        _ => lines(&|_, word| format!(" {word}\t\n")),
    }
}

fn encode(text: &str, rng: &mut Rng) -> Vec<u8> {
    let text = text.replace('\n', rng.choice(["\n", "\r\n", "\r"]).unwrap());
    let marked = format!("\u{feff}{text}");
    let legacy = [encoding_rs::WINDOWS_1252, encoding_rs::WINDOWS_1251]
        .map(|encoding| encoding.encode(&text));
    let bytes = match rng.usize(..5) {
        0 => text.as_bytes().to_vec(),
        1 => marked.into_bytes(),
        2 => marked.encode_utf16().flat_map(u16::to_le_bytes).collect(),
        3 => marked.encode_utf16().flat_map(u16::to_be_bytes).collect(),
        _ => legacy.iter().find(|(_, _, lossy)| !lossy).unwrap().0.to_vec(),
    };
    if rng.u8(..4) == 0 { gzip(&bytes) } else { bytes }
}

/// `WORD_FILE_CASES=20000 cargo test word_file` looks further.
fn cases() -> u64 {
    std::env::var("WORD_FILE_CASES").map_or(300, |cases| cases.parse().unwrap())
}

#[test]
fn a_list_loads_alike_in_any_form_or_is_refused_as_ambiguous() {
    let mut refused = 0;
    for seed in 0..cases() {
        let rng = &mut Rng::with_seed(seed);
        let words = random_words(rng);
        let text = lay_out(&words, rng);
        let ran = inspect(encode(&text, rng), "");
        if ran.0.is_ok() {
            let clean = inspect(words.join("\n"), "format = 'lines'").json();
            assert_eq!(clean["words"], words.len());
            // A few words can be too few to guess a legacy encoding by. The guess is then reported.
            let loaded = ran.json();
            let is_wrong_guess = loaded["report"]["warnings"].to_string().contains("was guessed")
                && !["windows-1251", "windows-1252"]
                    .map(|used| json!(used))
                    .contains(&loaded["report"]["encoding"]);
            let is_alike = loaded["fingerprint"] == clean["fingerprint"];
            assert!(is_alike || is_wrong_guess, "seed {seed}: {ran:?}\n{text}");
            refused += u64::from(!is_alike);
        } else {
            ran.refused(&["ambiguous"]);
            refused += 1;
        }
    }
    assert!(refused * 10 < cases(), "{refused} were refused or guessed wrongly");
}

#[test]
fn damaged_files_and_arbitrary_bytes_never_cause_a_panic() {
    for seed in 0..cases() {
        let rng = &mut Rng::with_seed(seed);
        let mut bytes = encode(&lay_out(&random_words(rng), rng), rng);
        let longest = [20, 2000][rng.usize(..2)];
        bytes.truncate(rng.usize(1..longest));
        for _ in 0..rng.usize(..bytes.len()) >> rng.usize(..6) {
            let (at, special) = (rng.usize(..bytes.len()), *rng.choice(b"\"\n\t,;[{#/ ").unwrap());
            bytes[at] = if rng.bool() { special } else { rng.u8(..) };
        }
        match inspect(&bytes, "").0 {
            Ok(loaded) => assert!(loaded["words"].as_u64() > Some(0), "seed {seed}"),
            Err(message) => assert!(message.starts_with("mine.txt: "), "seed {seed}: {message}"),
        }
    }
}
