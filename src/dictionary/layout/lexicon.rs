//! The table that `word-ladder words` prints, however a spreadsheet has saved it since.

use super::header::find_header;
use super::rows::{Row, Separator, is_word};
use crate::config::{Column, DictionarySettings, Format};
use crate::dictionary::error::Refusal;
use crate::dictionary::facts::Facts;
use crate::dictionary::report::{Note, Report};
use crate::engine::words::Tier;

pub const LEXICON_HEADINGS: [&str; 4] = ["word", "tier", "end", "clue"];

pub struct Lexicon {
    separator: Separator,
    header_line: usize,
    /// The column of each heading.
    columns: [usize; 4],
}

impl Lexicon {
    /// The header is looked for on every line, since sorting a sheet can move it.
    pub fn find(text: &str, settings: &DictionarySettings) -> Option<Self> {
        let is_word = |column: &Column| matches!(column, Column::Header(name) if name.eq_ignore_ascii_case("word"));
        let is_allowed = matches!(settings.format, None | Some(Format::Table))
            && settings.column.as_ref().is_none_or(is_word)
            && settings.header != Some(false)
            && text.trim().contains('\n');
        let mut marks =
            Separator::MARKS.into_iter().filter(|&mark| is_allowed && text.contains(mark));
        marks.find_map(|mark| {
            let mut wide =
                (1..).zip(text.split('\n')).filter(|(_, line)| line.matches(mark).nth(2).is_some());
            wide.find_map(|(header_line, line)| {
                let separator = Separator::Mark(mark);
                let row = separator.rows(line).next()?;
                let [word, tier, end, clue] = LEXICON_HEADINGS.map(|name| find_header(&row, name));
                Some(Self { separator, header_line, columns: [word?, tier?, end?, clue?] })
            })
        })
    }

    pub fn read(
        &self,
        text: &str,
        report: &mut Report,
        take: &mut dyn FnMut(usize, &str, Facts) -> Result<(), Refusal>,
    ) -> Result<(), Refusal> {
        let mut title = None;
        for row in self.separator.rows(text) {
            let cells = self.columns.map(|column| unguarded(row.cell(column)));
            let is_header =
                cells.iter().zip(LEXICON_HEADINGS).all(|(a, b)| a.eq_ignore_ascii_case(b));
            let facts = facts(&row, cells);
            // Sorting a sheet can bring a word that has no tier above the header.
            let is_entry = !cells[1].is_empty()
                || is_word(cells[0]) && !cells[0].starts_with(char::is_uppercase);
            if row.line < self.header_line && (!is_entry || facts.is_err()) {
                title = Some(row.line);
                report
                    .warnings
                    .extend(is_word(cells[0]).then_some(Note::TitleAboveLexicon(row.line)));
            } else if !is_header && cells != [""; 4] {
                take(row.line, cells[0], facts?)?;
            }
        }
        report.format = Format::Table;
        report.notes.extend(title.map(Note::Title));
        report.notes.extend([Note::Header(self.header_line), Note::Lexicon]);
        Ok(())
    }
}

fn facts(row: &Row, [_, tier, end, clue]: [&str; 4]) -> Result<Facts, Refusal> {
    let wrong = |heading, value: &str, expected| Refusal::WrongValue {
        line: row.line,
        heading,
        value: value.into(),
        expected,
    };
    Ok(Facts {
        tier: match tier.to_ascii_lowercase().as_str() {
            "common" => Tier::Common,
            "standard" | "" => Tier::Standard,
            "hidden" => Tier::Hidden,
            _ => return Err(wrong("tier", tier, "common, standard, hidden or empty")),
        },
        end: match end.to_ascii_lowercase().as_str() {
            "yes" => Some(true),
            "no" => Some(false),
            "" => None,
            _ => return Err(wrong("end", end, "yes, no or empty")),
        },
        clue: clue.into(),
    })
}

/// Whether a cell needs an apostrophe before it, so that a spreadsheet doesn't run it. One that
/// seems to have such a guard already needs another, so that dropping one is always right.
pub fn looks_like_formula(cell: &str) -> bool {
    cell.trim_start_matches('\'').starts_with(['=', '+', '-', '@', '\t', '\r'])
}

pub fn unguarded(cell: &str) -> &str {
    cell.strip_prefix('\'').filter(|rest| looks_like_formula(rest)).unwrap_or(cell)
}
