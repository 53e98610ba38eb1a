//! Judges the entries of a list by a Hunspell dictionary.

use std::collections::HashSet;

use crate::config::Limits;
use crate::dictionary::read::{Document, Input, Refusal, Report, hunspell};

pub struct SpellCheck {
    all: spellbook::Dictionary,
    /// The same without its `NOSUGGEST` entries, if it has any.
    suggested: Option<spellbook::Dictionary>,
    stems: HashSet<String>,
    capitalizes_nouns: bool,
}

/// What it knows of an entry that it accepts.
#[derive(Clone, Copy)]
pub struct Verdict {
    pub is_stem: bool,
    pub is_suggested: bool,
}

impl SpellCheck {
    pub fn load(file: &Input, limits: &Limits, report: &mut Report) -> Result<Self, Refusal> {
        let document = Document::open(file, None, limits, report)?;
        let affixes = document.affixes.as_ref().ok_or(Refusal::NoAffixes)?;
        let entries = hunspell::entries(&document.text);
        let is_unsuggested = affixes.is_unsuggested();

        let all = affixes.checker(entries.clone(), &mut report.notes)?;
        let mut suggested = None;
        if entries.clone().any(|(_, entry)| is_unsuggested(entry)) {
            let others = entries.clone().filter(|(_, entry)| !is_unsuggested(entry));
            suggested = Some(affixes.checker(others, &mut Vec::new())?);
        }
        let stems = entries.map(|(_, entry)| affixes.written(&hunspell::stem(entry)).into_owned());
        let capitalizes_nouns = affixes.capitalizes_nouns();
        Ok(Self { all, suggested, stems: stems.collect(), capitalizes_nouns })
    }

    /// The first spelling of an entry that it accepts, and what it knows of that.
    pub fn judge(&self, entry: &str, skips_names: bool) -> Option<(String, Verdict)> {
        let may_capitalize = !skips_names || self.capitalizes_nouns;
        unfolded(entry).into_iter().find_map(|spelling| {
            let verdict = self.judge_any_case(&spelling, may_capitalize)?;
            Some((spelling, verdict))
        })
    }

    fn judge_any_case(&self, spelling: &str, may_capitalize: bool) -> Option<Verdict> {
        let lower = spelling.to_lowercase();
        let mut forms = vec![spelling.to_owned(), lower.clone()];
        if may_capitalize {
            let mut letters = lower.chars();
            let capital = letters.next().into_iter().flat_map(char::to_uppercase);
            forms.push(capital.chain(letters).collect());
        }
        forms.dedup();
        forms.retain(|form| self.all.check(form));
        if forms.is_empty() {
            return None;
        }
        let suggests =
            |checker: &spellbook::Dictionary| forms.iter().any(|form| checker.check(form));
        Some(Verdict {
            is_stem: forms.iter().any(|form| self.stems.contains(form)),
            is_suggested: self.suggested.as_ref().is_none_or(suggests),
        })
    }
}

/// An entry, and then what it may have been before case folding. Lists by frequency are often
/// folded, which turns `ß` into `ss` and a final `ς` into `σ`.
fn unfolded(entry: &str) -> Vec<String> {
    let mut spellings = vec![entry.to_owned()];
    if let Some(start) = entry.strip_suffix('σ') {
        spellings.push(format!("{start}ς"));
    }
    for (at, _) in entry.match_indices('s').filter(|&(at, _)| entry[at..].starts_with("ss")) {
        spellings.push(format!("{}ß{}", &entry[..at], &entry[at + 2..]));
    }
    if entry.matches("ss").count() > 1 {
        spellings.push(entry.replace("ss", "ß"));
    }
    spellings
}
