//! `word-ladder words`.

use std::io::Write;

use super::args;
use super::local::Local;
use super::outcome::Outcome;
use super::table::Cell;
use crate::dictionary::LoadedDictionary;
use crate::engine::words::{Id, id};

pub fn run(args: &args::Words, out: &mut impl Write) -> Outcome {
    let local = Local::list(&args.list)?;
    let LoadedDictionary { index, clues, sounds, .. } = local.dictionary();
    let all = 0..id(index.words.len());
    let ids = args.letters.map_or(all, |letters| index.words.with_letters(letters.get()));
    let mut ids: Vec<_> =
        ids.filter(|&word| args.vocabulary.includes(index.tiers[word as usize])).collect();
    ids.sort_by_key(|&word| index.words.key(word));

    let row = |&word: &Id| -> Vec<Cell> {
        let end = match &index.ends {
            Some(ends) if ends[word as usize] => "yes",
            Some(_) => "no",
            None => "",
        };
        let tier = index.tiers[word as usize].name();
        let clue = clues.of(word).unwrap_or_default();
        let mut cells = vec![(&*index.spelling(word)).into(), tier.into(), end.into(), clue.into()];
        if !index.related.is_empty() {
            let mut related: Vec<_> =
                index.related_to(word).map(|end| index.spelling(end)).collect();
            related.sort();
            cells.push((&related.join(" ")).into());
        }
        if !sounds.is_empty() {
            cells.push(sounds.text_of(word).unwrap_or_default().into());
        }
        cells
    };
    let mut headings = vec!["word", "tier", "end", "clue"];
    if !index.related.is_empty() {
        headings.push("related");
    }
    if !sounds.is_empty() {
        headings.push("sounds");
    }
    args.output.prepare(out, true).table(&headings, ids.iter().map(row))?;
    Ok(true)
}
