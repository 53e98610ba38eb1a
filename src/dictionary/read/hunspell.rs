//! Hunspell dictionaries: the stems of a `.dic` file, and what the `.aff` beside it says of them.

use std::borrow::Cow;

use encoding_rs::{Encoding, UTF_8};

use super::error::Refusal;
use super::input::Input;
use super::report::Note;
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
    pub fn beside(list: &Input, limits: &Limits) -> Result<Option<Self>, Refusal> {
        let Input::File(path) = list else { return Ok(None) };
        if !list.has_extension("dic") {
            return Ok(None);
        }
        let is_gzipped = path.extension().is_some_and(|last| last.eq_ignore_ascii_case("gz"));
        let path = if is_gzipped { path.with_extension("") } else { path.clone() };
        let paths = ["aff", "AFF", "aff.gz"].map(|extension| path.with_extension(extension));
        let Some(path) = paths.into_iter().find(|path| path.is_file()) else { return Ok(None) };
        let file = Input::File(path);
        let bytes =
            file.read(limits).map_err(|cause| Refusal::UnreadableAffixes(cause.to_string()))?;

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
        Ok(Some(Self { text, encoding, output }))
    }

    /// Whether it is German, where a capital marks every noun and so doesn't show a name.
    pub fn capitalizes_nouns(&self) -> bool {
        let is_german = option(&self.text, "LANG").is_some_and(|name| name.starts_with("de"));
        is_german || rules(&self.text, "CHECKSHARPS").next().is_some()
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
    pub fn stem_checker(
        &self,
        list: &str,
        notes: &mut Vec<Note>,
    ) -> Result<Option<spellbook::Dictionary>, Refusal> {
        if RESTRICTIONS.iter().all(|name| option(&self.text, name).is_none()) {
            return Ok(None);
        }
        // Conversions are for typed text. Applied to a stem, they can make it miss its own entry.
        let rules: Vec<_> = self.text.lines().filter(|line| !line.starts_with("ICONV")).collect();
        checker(&rules.join("\n"), entries(list), notes).map(Some)
    }

    /// A checker of typed words, which knows these entries of a `.dic` file.
    pub fn checker<'t>(
        &self,
        entries: impl Iterator<Item = (usize, &'t str)> + Clone,
        notes: &mut Vec<Note>,
    ) -> Result<spellbook::Dictionary, Refusal> {
        checker(&self.text, entries, notes)
    }

    /// Tells the entries that are marked `NOSUGGEST`. spellbook has no query for flags.
    pub fn is_unsuggested(&self) -> impl Fn(&str) -> bool {
        let wanted = option(&self.text, "NOSUGGEST");
        let kind = option(&self.text, "FLAG");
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
) -> Result<spellbook::Dictionary, Refusal> {
    let has_numbers = option(rules, "FLAG") == Some("num");
    let rules =
        if has_numbers { rules.lines().map(rule_without_zero).collect() } else { rules.to_owned() };
    let mut checker = spellbook::Dictionary::new(&rules, &entries.clone().count().to_string())
        .map_err(|cause| Refusal::UnreadableAffixes(cause.to_string()))?;
    let mut first_bad = None;
    for (line, entry) in entries {
        let entry = if has_numbers { entry_without_zero(entry) } else { entry.to_owned() };
        if checker.add(&entry).is_err() {
            first_bad.get_or_insert(line);
            drop(checker.add(&stem(&entry)));
        }
    }
    if let Some(line) = first_bad {
        notes.push(Note::UnreadableFlags(line));
    }
    Ok(checker)
}

/// Hunspell takes 0 as a flag, and Turkish uses it, but spellbook doesn't. It gets a number that
/// Hunspell keeps from dictionaries.
fn flags_without_zero(flags: &str) -> String {
    let renumbered = flags.split(',').map(|flag| if flag == "0" { "65535" } else { flag });
    renumbered.collect::<Vec<_>>().join(",")
}

fn entry_without_zero(entry: &str) -> String {
    match flags(entry) {
        Some(flags) => format!("{}/{}", &entry[..stem_end(entry)], flags_without_zero(flags)),
        None => entry.into(),
    }
}

/// An affix rule has its own flag, and may give more flags to what it adds.
fn rule_without_zero(line: &str) -> String {
    let mut fields: Vec<String> = line.split_whitespace().map(String::from).collect();
    match &mut fields[..] {
        [kind, flag, _, added, ..] if kind == "SFX" || kind == "PFX" => {
            *flag = flags_without_zero(flag);
            *added = entry_without_zero(added);
        }
        _ => {}
    }
    fields.join(" ") + "\n"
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
