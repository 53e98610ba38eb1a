//! A word a line, plain or as a Hunspell dictionary.

use super::content::{content_lines, is_most};
use crate::config::DictionarySettings;
use crate::dictionary::read::characters::is_word_character;
use crate::dictionary::read::entry::{Entry, Take};
use crate::dictionary::read::error::{LayoutRefusal, Refusal};
use crate::dictionary::read::hunspell::{self, entry_count};
use crate::dictionary::read::report::{Note, Report};
use crate::dictionary::read::rows::{MARKS, is_bare, is_number, is_word};

/// A title is at most this many lines. The licence above a list can be long.
const LONGEST_TITLE: usize = 200;

pub fn is_one_word_a_line(sample: &str) -> bool {
    let is_one_word = |line: &str| {
        !line.starts_with('"') && !line.contains(|c: char| c.is_whitespace() || MARKS.contains(&c))
    };
    let lines = content_lines(sample);
    let single = lines.clone().filter(|&(_, line)| is_one_word(line)).count();
    // A long title over a short list is still a list.
    let title = title_end(sample, false);
    let body = lines.clone().filter(|&(number, _)| number > title).count();
    let is_set_apart = sample.split('\n').nth(title).is_some_and(|line| line.trim().is_empty());
    // A lone word under a full line is more likely what that line had no room for.
    let is_left_over = title > 0 && body == 1 && !is_set_apart;
    !is_left_over && single > 0 && single * 2 >= if is_set_apart { body } else { lines.count() }
}

/// Whether a line such as `[Word list]` opens the file, rather than JSON.
pub fn is_bracketed_title(line: &str) -> bool {
    let inside = line.strip_prefix('[').and_then(|rest| rest.strip_suffix(']'));
    inside.is_some_and(|inside| {
        inside.starts_with(char::is_alphabetic) && !inside.contains([',', '"'])
    })
}

pub fn read(
    text: &str,
    settings: &DictionarySettings,
    report: &mut Report,
    take: &mut Take,
) -> Result<(), Refusal> {
    let has_phrases = settings.keep_punctuation;
    let title = if settings.header.is_none() { title_end(text, has_phrases) } else { 0 };
    if title > 0 {
        report.notes.push(Note::Title(title));
    }
    let mut dropped = content_lines(text).take_while(|&(number, _)| number <= title);
    if let Some((number, _)) = dropped.find(|(_, line)| has_phrases || could_be_words(line)) {
        report.warnings.push(Note::DoubtfulTitle(number));
    }

    let mut first_crowded = None;
    for (number, line) in content_lines(text).skip_while(|&(number, _)| number <= title) {
        let word = word_among_cells(line, has_phrases);
        if let Some(word) = word {
            first_crowded.get_or_insert((number, word));
        } else if settings.format.is_none() && !has_phrases && starts_a_list(line) {
            return Err(LayoutRefusal::SeveralCells(number).into());
        }
        take(Entry::alone(number, word.unwrap_or(line)))?;
    }
    match first_crowded {
        Some((line, word)) if word.starts_with(char::is_uppercase) => {
            report.warnings.push(Note::DoubtfulEntries(line));
        }
        Some((line, _)) => report.notes.push(Note::OnlyTheWord(line)),
        None => {}
    }
    Ok(())
}

/// The word of a line that also has a count, or some text after a tab.
fn word_among_cells(line: &str, has_phrases: bool) -> Option<&str> {
    // In a phrase, only a tab parts cells.
    let is_gap = |c: char| c == '\t' || !has_phrases && (c == ' ' || MARKS.contains(&c));
    let may_have_gap = line.bytes().any(|byte| byte < b'A' || byte == b'|');
    if !may_have_gap || !line.contains(is_gap) || line.ends_with(':') {
        return None;
    }
    let cells = line.split(is_gap).map(|cell| cell.trim_matches('"'));
    let mut texts = cells.filter(|cell| !cell.is_empty() && !is_number(cell));
    let word = texts.next().filter(|word| is_word(word))?;
    let is_before_text =
        |(first, rest): (&str, &str)| first.trim() == word && rest.trim().contains(' ');
    (texts.next().is_none() || line.split_once('\t').is_some_and(is_before_text)).then_some(word)
}

/// Whether a line such as `cat, dog` may have words that would be lost with it. A name with a
/// capital, as in `Washington, DC`, starts a phrase.
fn starts_a_list(line: &str) -> bool {
    let Some((first, _)) = line.split_once(['\t', ';', '|', ',']) else { return false };
    let is_name = first.starts_with(char::is_uppercase) && first.contains(char::is_lowercase);
    is_bare(first.trim_end()) && !is_name
}

/// Whether a line has only words between marks, or no capital or sign to show that it is prose.
fn could_be_words(line: &str) -> bool {
    line.split(MARKS).all(|cell| cell.trim().chars().all(is_word_character))
        || line.chars().all(|c| c.is_lowercase() || c.is_whitespace())
}

/// The last line of the title, or 0. A title is prose or is marked as one. What could be an entry,
/// such as `ice cream`, must also have a blank line under it.
fn title_end(text: &str, has_phrases: bool) -> usize {
    let is_symbols = |line: &str| !line.contains(char::is_alphanumeric);
    // Where symbols may be words, only those that draw a line make a rule.
    let draws = |c| !has_phrases || "-=_*~+ ─═━—".contains(c);
    let is_rule = |line: &str| line.len() >= 3 && is_symbols(line) && line.chars().all(draws);
    let has_digits = |line: &str| line.contains(char::is_numeric);
    let head: Vec<_> = content_lines(text).take(LONGEST_TITLE).collect();
    let Some(&(_, last)) = head.last() else { return 0 };
    let mut end = 0;
    for pair in head.windows(2) {
        let [(number, line), (next_number, next)] = [pair[0], pair[1]];
        let words = line.split_whitespace().count();
        let is_set_apart = next_number > number + 1;
        let is_marked =
            is_rule(line) || is_rule(next) || line.ends_with(':') || is_bracketed_title(line);
        // A version or a count under the title.
        let is_figure = end > 0 && has_digits(line) && !has_digits(last);
        if has_phrases && is_symbols(line) && !is_rule(line) {
            return end;
        } else if is_marked || words > 2 && !has_phrases || is_set_apart && (words > 1 || is_figure)
        {
            end = number;
        } else if words == 1 && !is_figure && line.chars().all(is_word_character) {
            return if end == 0 && starts_with_its_name(&head) { head[0].0 } else { end };
        }
    }
    // With no plain word in sight, this is a list of phrases.
    if last.contains(char::is_whitespace) { 0 } else { end }
}

/// Whether a lone word, such as `SOWPODS`, stands apart from a sorted list and out of its order.
fn starts_with_its_name(head: &[(usize, &str)]) -> bool {
    let [(number, name), list @ ..] = head else { return false };
    let order = |word: &str| word.to_lowercase();
    list.len() >= 8
        && list[0].0 > number + 1
        && order(name) > order(list[0].1)
        && list[..8].is_sorted_by(|a, b| a.0 + 1 == b.0 && order(a.1) <= order(b.1))
}

/// A Hunspell file starts with about its number of entries. Numbers are words too, so a file that
/// is not named `.dic` must also have flags, or the exact count.
pub fn is_hunspell(text: &str, sample: &str, named_dic: bool) -> bool {
    let mut lines = content_lines(sample).map(|(_, line)| line);
    let Some(first) = lines.next().filter(|line| entry_count(line).is_some()) else { return false };
    let is_stem = |line: &&str| line.contains(char::is_alphabetic) && entry_count(line).is_none();
    let all = lines.clone().count();
    is_most(lines.clone().filter(is_stem).count(), all)
        && (named_dic
            || lines.filter(|line| line.contains('/')).count() * 10 > all
            || first.parse() == Ok(content_lines(text).count() - 1))
}

pub fn read_hunspell(
    text: &str,
    settings: &DictionarySettings,
    report: &mut Report,
    take: &mut Take,
) -> Result<(), Refusal> {
    report.notes.push(Note::StemsOnly);
    let mut lines = content_lines(text).peekable();
    let first = lines.next_if(|(_, line)| entry_count(line).is_some());
    let count = first.and_then(|(_, line)| entry_count(line)).unwrap_or(0);
    let found = lines.clone().count();
    if settings.format.is_none() && found < count - count / 5 {
        return Err(LayoutRefusal::CutShort { found, count }.into());
    }
    let raw_lines: Vec<_> = text.split('\n').collect();
    // A line that starts with a tab is Hunspell's own form of comment.
    for (number, line) in lines.filter(|&(number, _)| !raw_lines[number - 1].starts_with('\t')) {
        take(Entry::alone(number, &hunspell::stem(line)))?;
    }
    Ok(())
}
