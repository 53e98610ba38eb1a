//! `word-ladder words`.

use std::io::{BufWriter, Write};

use super::local::Local;
use super::outcome::Outcome;
use super::{args, csv};
use crate::dictionary::{LEXICON_HEADINGS, LoadedDictionary};
use crate::engine::words::id;

pub fn run(args: &args::Words, out: &mut impl Write) -> Outcome {
    let local = Local::list(&args.list)?;
    let LoadedDictionary { index, clues, .. } = local.dictionary();
    let all = 0..id(index.words.len());
    let ids = args.letters.map_or(all, |letters| index.words.with_letters(letters.get()));
    let mut ids: Vec<_> =
        ids.filter(|&word| args.vocabulary.includes(index.tiers[word as usize])).collect();
    ids.sort_by_key(|&word| index.words.key(word));

    let out = &mut BufWriter::new(out);
    writeln!(out, "{}", LEXICON_HEADINGS.join(","))?;
    for word in ids {
        let end =
            index.ends.as_ref().map_or("", |ends| if ends[word as usize] { "yes" } else { "no" });
        let (tier, clue) = (index.tiers[word as usize].name(), clues.of(word).unwrap_or_default());
        csv::write_row(out, &[&index.spelling(word), &tier, &end, &clue])?;
    }
    out.flush()?;
    Ok(true)
}
