//! Where a command's answer goes: to standard output, or into the file of `--output`.

use std::fs;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use clap::Args;
use serde::Serialize;

use super::outcome::{Failure, print_json, tell};
use super::table::{self, Rows};

/// Without it, Excel opens a CSV file in a legacy encoding.
const BYTE_ORDER_MARK: &str = "\u{feff}";

#[derive(Args)]
pub struct Output {
    /// Write to this file in place of printing; a name that ends in .xlsx gets a workbook
    #[arg(id = "output", long, value_name = "FILE")]
    pub path: Option<PathBuf>,
}

/// The place for one answer.
pub enum Destination<'a> {
    Stream(&'a mut dyn Write),
    File(&'a Path),
    /// A file that must not be replaced by an answer that fell short.
    Withheld(&'a Path),
}

impl Output {
    /// Whether the answer is to replace this file.
    pub fn is(&self, file: &Path) -> bool {
        let own = self.path.as_ref().and_then(|path| path.canonicalize().ok());
        own.is_some() && own == file.canonicalize().ok()
    }

    pub fn prepare<'a>(&'a self, out: &'a mut dyn Write, is_whole: bool) -> Destination<'a> {
        match self.path.as_deref() {
            None => Destination::Stream(out),
            Some(path) if path == Path::new("-") => Destination::Stream(out),
            Some(path) if is_whole => Destination::File(path),
            Some(path) => Destination::Withheld(path),
        }
    }
}

impl Destination<'_> {
    pub fn json(self, answer: &impl Serialize) -> Result<(), Failure> {
        match self {
            Self::File(path) if is_workbook(path) => {
                Err("--json can't be written as a workbook; drop it, or name another file".into())
            }
            _ => self.write(|mut out| print_json(&mut out, answer)),
        }
    }

    pub fn table(self, headings: &[&str], rows: impl Rows) -> Result<(), Failure> {
        match self {
            Self::File(path) if is_workbook(path) => {
                self.write(|out| Ok(out.write_all(&table::workbook(headings, rows)?)?))
            }
            Self::File(_) => self.write(|out| {
                out.write_all(BYTE_ORDER_MARK.as_bytes())?;
                Ok(table::write_csv(out, headings, rows)?)
            }),
            _ => self.write(|out| Ok(table::write_csv(out, headings, rows)?)),
        }
    }

    fn write(
        self,
        write: impl FnOnce(&mut dyn Write) -> Result<(), Failure>,
    ) -> Result<(), Failure> {
        match self {
            Self::Stream(out) => write(out),
            Self::File(path) => {
                let mut bytes = Vec::new();
                let written = write(&mut bytes).and_then(|()| Ok(replace(path, &bytes)?));
                written.map_err(|cause| format!("{}: {cause}", path.display()).into())
            }
            Self::Withheld(path) => {
                tell(format_args!("{} was not written, as the answer falls short", path.display()));
                Ok(())
            }
        }
    }
}

fn is_workbook(path: &Path) -> bool {
    path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("xlsx"))
}

/// A file that is there already is written aside and then renamed, so that a failure leaves it
/// whole and a server never reloads half of it.
fn replace(path: &Path, bytes: &[u8]) -> io::Result<()> {
    if !path.is_file() {
        return fs::write(path, bytes);
    }
    let path = path.canonicalize()?;
    let mut aside = tempfile::NamedTempFile::new_in(path.parent().unwrap_or(&path))?;
    aside.write_all(bytes)?;
    aside.as_file().set_permissions(path.metadata()?.permissions())?;
    aside.as_file().sync_all()?;
    aside.persist(path)?;
    Ok(())
}
