//! Hunspell dictionaries: the stems of a `.dic` file, and what the `.aff` beside it says of them.

use std::borrow::Cow;

use encoding_rs::{Encoding, UTF_8};

use super::bytes::Input;
use super::report::{Note, Report};
use crate::config::Limits;
use crate::engine::words::Replacements;

/// The options that mark a stem as no word by itself.
const RESTRICTIONS: [&str; 4] = ["FORBIDDENWORD", "NEEDAFFIX", "PSEUDOROOT", "ONLYINCOMPOUND"];

/// The text of an affix file.
pub struct Affixes {
    text: String,
    /// What its `SET` names.
    encoding: Option<&'static Encoding>,
    /// Its `OCONV` table, as far as that turns letters into letters.
    output: Replacements,
}

impl Affixes {
    /// Reads `NAME.aff` or `NAME.aff.gz`, if `list` is a `.dic` file with one beside it.
    pub fn beside(list: &Input, limits: &Limits, warnings: &mut Vec<Note>) -> Option<Self> {
        let Input::File(path) = list else { return None };
        let is_gzipped = path.extension().is_some_and(|last| last.eq_ignore_ascii_case("gz"));
        let path = if is_gzipped { path.with_extension("") } else { path.clone() };
        let mut paths =
            ["aff", "AFF", "aff.gz"].map(|extension| path.with_extension(extension)).into_iter();
        let file = Input::File(paths.find(|path| list.has_extension("dic") && path.is_file())?);
        let bytes =
            file.read(limits).inspect_err(|_| warnings.push(Note::UnreadableAffixes)).ok()?;

        let encoding = option(&UTF_8.decode(&bytes).0, "SET").and_then(|label| {
            // Hunspell has its own names for two encodings.
            let label = label.trim_start_matches("microsoft-").replace("TIS620-2533", "tis-620");
            Encoding::for_label_no_replacement(label.as_bytes())
        });
        let text = encoding.unwrap_or(UTF_8).decode(&bytes).0.into_owned();
        let is_letters = |text: &str| text.chars().all(char::is_alphabetic);
        let pairs = rules(&text, "OCONV").filter_map(|mut fields| fields.next().zip(fields.next()));
        let output =
            Replacements::new(pairs.filter(|&(from, to)| is_letters(from) && is_letters(to)));
        Some(Self { text, encoding, output })
    }

    /// The encoding that it gives its `.dic` file, unless that was saved again as UTF-8.
    pub fn encoding_of(&self, list: &[u8]) -> Option<&'static str> {
        self.encoding
            .filter(|&own| own != UTF_8 && str::from_utf8(list).is_err())
            .map(Encoding::name)
    }

    /// A stem as people write it, such as `wijn` for `wĳn`.
    pub fn written<'t>(&self, stem: &'t str) -> Cow<'t, str> {
        self.output.apply(stem.into())
    }

    /// A checker of the stems in `list`, if any of them may be no word by itself.
    pub fn stem_checker(&self, list: &str, report: &mut Report) -> Option<spellbook::Dictionary> {
        RESTRICTIONS.iter().find_map(|name| option(&self.text, name))?;
        // Conversions are for typed text. Applied to a stem, they can make it miss its own entry.
        let rules: Vec<_> = self.text.lines().filter(|line| !line.starts_with("ICONV")).collect();
        let checker = checker(&rules.join("\n"), entries(list), &mut report.notes);
        checker.inspect_err(|_| report.warnings.push(Note::UnreadableAffixes)).ok()
    }

    /// A checker of typed words, which knows these entries of a `.dic` file.
    pub fn checker<'t>(
        &self,
        entries: impl Iterator<Item = (usize, &'t str)> + Clone,
        notes: &mut Vec<Note>,
    ) -> Result<spellbook::Dictionary, spellbook::ParseDictionaryError> {
        checker(&self.text, entries, notes)
    }

    /// Tells the entries that are marked `NOSUGGEST`. spellbook has no query for flags.
    pub fn is_unsuggested(&self) -> impl Fn(&str) -> bool {
        let (wanted, kind) = (option(&self.text, "NOSUGGEST"), option(&self.text, "FLAG"));
        // The first `AF` line is their count, so the aliases are numbered from 1.
        let aliases: Vec<_> =
            rules(&self.text, "AF").filter_map(|mut fields| fields.next()).collect();
        move |entry| {
            let Some((wanted, flags)) = wanted.zip(flags(entry)) else { return false };
            let flags =
                flags.parse().ok().and_then(|number: usize| aliases.get(number)).unwrap_or(&flags);
            match kind {
                Some("long") => flags.as_bytes().chunks(2).any(|flag| flag == wanted.as_bytes()),
                Some("num") => flags.split(',').any(|flag| flag == wanted),
                _ => flags.contains(wanted),
            }
        }
    }
}

/// Entries are added one by one, since reading a whole file fails at its first bad line.
fn checker<'t>(
    rules: &str,
    entries: impl Iterator<Item = (usize, &'t str)> + Clone,
    notes: &mut Vec<Note>,
) -> Result<spellbook::Dictionary, spellbook::ParseDictionaryError> {
    let mut checker = spellbook::Dictionary::new(rules, &entries.clone().count().to_string())?;
    let mut first_bad = None;
    for (line, entry) in entries {
        if checker.add(entry).is_err() {
            first_bad = first_bad.or(Some(line));
            drop(checker.add(&stem(entry)));
        }
    }
    notes.extend(first_bad.map(Note::UnreadableFlags));
    Ok(checker)
}

/// The lines of a `.dic` file that are neither its count nor comments, with their numbers.
pub fn entries(list: &str) -> impl Iterator<Item = (usize, &str)> + Clone {
    let is_entry = |&(number, line): &(usize, &str)| {
        !(line.trim().is_empty() || line.starts_with(['\t', '#', '/']))
            && (number > 1 || entry_count(line).is_none())
    };
    (1..).zip(list.lines()).filter(is_entry).map(|(number, line)| (number, line.trim()))
}

/// The fields of each line that starts with `name`.
fn rules<'t>(text: &'t str, name: &str) -> impl Iterator<Item = std::str::SplitWhitespace<'t>> {
    let lines = text.lines().map(str::split_whitespace);
    lines.filter_map(move |mut fields| (fields.next()? == name).then_some(fields))
}

fn flags(entry: &str) -> Option<&str> {
    entry.get(stem_end(entry)..)?.strip_prefix('/')?.split_whitespace().next()
}

fn option<'t>(text: &'t str, name: &str) -> Option<&'t str> {
    rules(text, name).find_map(|mut fields| fields.next())
}

/// The number that opens the first line of a `.dic` file.
pub fn entry_count(line: &str) -> Option<usize> {
    line.split(['#', ' ', '\t']).next()?.parse().ok()
}

/// What comes before the flags (`cord/MS`) and the fields (`cord po:noun`).
pub fn stem(line: &str) -> String {
    line[..stem_end(line)].replace("\\/", "/")
}

fn stem_end(line: &str) -> usize {
    let starts_extras = |&(at, c): &(usize, char)| match c {
        '/' => !line[..at].ends_with('\\'),
        ' ' => line.as_bytes().get(at + 3) == Some(&b':'),
        _ => c == '\t',
    };
    line.char_indices().find(starts_extras).map_or(line.len(), |(at, _)| at)
}
