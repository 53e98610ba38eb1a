//! Hunspell dictionaries: the stems of a `.dic` file, and what the `.aff` beside it says of them.

use encoding_rs::{Encoding, UTF_8};

use super::bytes::Input;
use super::report::Note;
use crate::config::Limits;

/// The options that mark a stem as no word by itself.
const RESTRICTIONS: [&str; 4] = ["FORBIDDENWORD", "NEEDAFFIX", "PSEUDOROOT", "ONLYINCOMPOUND"];

/// The text of an affix file.
pub struct Affixes {
    text: String,
    /// What its `SET` names.
    pub encoding: Option<&'static Encoding>,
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
        Some(Self { text: encoding.unwrap_or(UTF_8).decode(&bytes).0.into_owned(), encoding })
    }

    /// A checker of the stems in `list`, if any of them may be no word by itself.
    pub fn checker(&self, list: &str, warnings: &mut Vec<Note>) -> Option<spellbook::Dictionary> {
        RESTRICTIONS.iter().find_map(|name| option(&self.text, name))?;
        // Conversions are for typed text. Applied to a stem, they can make it miss its own entry.
        let rules: Vec<_> = self.text.lines().filter(|line| !line.starts_with("ICONV")).collect();
        let checker = spellbook::Dictionary::new(&rules.join("\n"), list);
        checker.inspect_err(|_| warnings.push(Note::UnreadableAffixes)).ok()
    }
}

fn option<'t>(text: &'t str, name: &str) -> Option<&'t str> {
    text.lines().find_map(|line| {
        let mut fields = line.split_whitespace();
        (fields.next()? == name).then(|| fields.next())?
    })
}

/// The number that opens the first line of a `.dic` file.
pub fn entry_count(line: &str) -> Option<usize> {
    line.split(['#', ' ', '\t']).next()?.parse().ok()
}

/// What comes before the flags (`cord/MS`) and the fields (`cord po:noun`).
pub fn stem(line: &str) -> String {
    let starts_extras = |&(at, c): &(usize, char)| match c {
        '/' => !line[..at].ends_with('\\'),
        ' ' => line.as_bytes().get(at + 3) == Some(&b':'),
        _ => c == '\t',
    };
    line.char_indices().find(starts_extras).map_or(line, |(at, _)| &line[..at]).replace("\\/", "/")
}
