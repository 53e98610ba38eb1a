//! Finds the lines that only head a stretch of words, before the words' layout is judged.

use std::collections::HashMap;

use super::content::{content_lines, is_most};
use crate::config::{DictionarySettings, Format};
use crate::dictionary::read::rows::{MARKS, is_bare, is_number};

/// A title above a few long lines has at most this many lines.
const LONGEST_TITLE: usize = 3;

/// The numbers of those lines, in order.
pub fn find(text: &str, settings: &DictionarySettings) -> Vec<usize> {
    let may_guess = settings.header.is_none()
        && settings.column.is_none()
        && matches!(settings.format, None | Some(Format::Lines | Format::Tokens));
    if !may_guess {
        return Vec::new();
    }
    // Where phrases are wanted, `Apollo 11` is one.
    let numbered = if settings.keep_punctuation { Vec::new() } else { numbered_headings(text) };
    if numbered.is_empty() && settings.format != Some(Format::Lines) {
        return title_above_marks(text);
    }
    numbered
}

/// Lines such as `Week 1`. A word with its count looks the same, so a heading must come again with
/// another number, or have a capital among words that have none.
fn numbered_headings(text: &str) -> Vec<usize> {
    if !text.bytes().any(|byte| byte.is_ascii_digit()) {
        return Vec::new();
    }
    let mut lines_of_name = HashMap::<&str, Vec<usize>>::new();
    let mut others = Vec::new();
    for (number, line) in content_lines(text) {
        match line.trim_end_matches(':').split_once(' ') {
            Some((name, figure)) if is_bare(name) && is_number(figure) => {
                lines_of_name.entry(name).or_default().push(number);
            }
            _ => others.push(line),
        }
        // So many names are a table of counts, and it would be slow to go through all of it.
        if lines_of_name.len() > 100 {
            return Vec::new();
        }
    }
    let count = |is: fn(char) -> bool| others.iter().filter(|line| line.starts_with(is)).count();
    let is_list_of_words = is_most(count(char::is_alphabetic), others.len());
    let is_in_lower_case = is_most(count(char::is_lowercase), others.len());
    let is_heading = |(name, lines): (&&str, &Vec<usize>)| {
        lines.len() > 1 || is_in_lower_case && name.starts_with(char::is_uppercase)
    };
    if !is_list_of_words || !lines_of_name.iter().all(is_heading) {
        return Vec::new();
    }
    let mut lines: Vec<_> = lines_of_name.into_values().flatten().collect();
    lines.sort_unstable();
    lines
}

/// A title above lines such as `cat, cot, cog` that are too few to outvote it.
fn title_above_marks(text: &str) -> Vec<usize> {
    let lines: Vec<_> = content_lines(text).take(2 * LONGEST_TITLE + 1).collect();
    let is_marked_list = |line: &str| {
        let cells =
            line.trim_end_matches('.').split(MARKS).map(|cell| cell.trim_matches([' ', '"']));
        let cells: Vec<_> = cells.filter(|cell| !cell.is_empty()).collect();
        cells.len() >= 3 && is_most(cells.iter().filter(|cell| is_bare(cell)).count(), cells.len())
    };
    let title_length = lines.iter().take_while(|(_, line)| !is_marked_list(line)).count();
    let (title, list) = lines.split_at(title_length);
    let Some((_, first_words)) = list.first() else { return Vec::new() };
    let is_title = |line: &str| {
        let stands_out = line.contains(' ') || first_words.starts_with(char::is_lowercase);
        stands_out && !line.starts_with(char::is_lowercase)
    };
    let fits = (list.len()..=LONGEST_TITLE).contains(&title.len())
        && title.iter().all(|(_, line)| is_title(line))
        && list.iter().all(|(_, line)| is_marked_list(line));
    if fits { title.iter().map(|&(number, _)| number).collect() } else { Vec::new() }
}
