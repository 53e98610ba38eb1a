//! A word a line, plain or as a Hunspell dictionary.

use super::content::{Take, content_lines, is_most};
use super::rows::{Separator, is_number, is_word};
use crate::config::DictionarySettings;
use crate::dictionary::characters::is_word_character;
use crate::dictionary::error::Refusal;
use crate::dictionary::hunspell::{entry_count, stem};
use crate::dictionary::report::{Note, Report};

/// A title is at most this many lines. The licence above a list can be long.
const LONGEST_TITLE: usize = 200;

pub fn is_one_word_a_line(sample: &str) -> bool {
    let is_one_word = |line: &str| {
        !line.starts_with('"')
            && !line.contains(|c: char| c.is_whitespace() || Separator::MARKS.contains(&c))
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
    let mut dropped = content_lines(text).take_while(|&(number, _)| number <= title);
    let entry = dropped.find(|(_, line)| has_phrases || could_be_words(line));
    report.notes.extend((title > 0).then_some(Note::Title(title)));
    report.warnings.extend(entry.map(|(number, _)| Note::DoubtfulTitle(number)));
    let (mut counted, mut crowded) = (None, None);
    for (number, mut line) in content_lines(text).skip_while(|&(number, _)| number <= title) {
        // In a phrase, only a tab parts cells.
        let is_gap =
            |c: char| c == '\t' || !has_phrases && (c == ' ' || Separator::MARKS.contains(&c));
        if line.bytes().any(|byte| byte < b'A' || byte == b'|') && line.contains(is_gap) {
            let cells = line
                .split(is_gap)
                .map(|cell| cell.trim_matches('"'))
                .filter(|cell| !cell.is_empty());
            match cells.clone().filter(|cell| !is_number(cell)).collect::<Vec<_>>()[..] {
                [word] if is_word(word) && !line.ends_with(':') => {
                    counted = counted.or(cells.clone().any(is_number).then_some(number));
                    line = word;
                }
                _ => crowded = crowded.or(line.contains(['\t', ';', '|', ',']).then_some(number)),
            }
        }
        take(number, line)?;
    }
    report.warnings.extend(counted.map(Note::NumberBeside));
    report.warnings.extend(crowded.filter(|_| settings.format.is_none()).map(Note::SeveralCells));
    Ok(())
}

/// Whether a line has only words between marks, or no capital or sign to show that it is prose.
fn could_be_words(line: &str) -> bool {
    line.split(Separator::MARKS).all(|cell| cell.trim().chars().all(is_word_character))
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
        let (words, is_set_apart) = (line.split_whitespace().count(), next_number > number + 1);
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

pub fn read_hunspell(text: &str, report: &mut Report, take: &mut Take) -> Result<(), Refusal> {
    report.notes.push(Note::StemsOnly);
    let mut lines = content_lines(text).peekable();
    let count = lines
        .next_if(|(_, line)| entry_count(line).is_some())
        .and_then(|(_, line)| entry_count(line));
    let found = lines.clone().count();
    report.warnings.extend(
        count
            .filter(|&count| found < count - count / 5)
            .map(|count| Note::CutShort { found, count }),
    );
    // A line that starts with a tab is Hunspell's own form of comment.
    let mut raw_lines = (1..).zip(text.split('\n'));
    let mut is_comment = |number| {
        raw_lines.find(|&(own, _)| own == number).is_some_and(|(_, raw)| raw.starts_with('\t'))
    };
    lines
        .filter(|&(number, _)| !is_comment(number))
        .try_for_each(|(number, line)| take(number, &stem(line)))
}
