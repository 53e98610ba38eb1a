//! A file's bytes, unpacked and within the size limit.

use std::borrow::Cow;
use std::fmt;
use std::fs::File;
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use flate2::bufread::MultiGzDecoder;

use super::error::Refusal;
use super::file_name::FileName;
use crate::config::Limits;

/// Where a list's bytes come from.
#[derive(Clone)]
pub enum Input {
    File(PathBuf),
    Stdin,
    /// A name for messages, and the content.
    Memory(String, Cow<'static, [u8]>),
}

impl fmt::Display for Input {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::File(path) => path.display().fmt(out),
            Self::Stdin => out.write_str("standard input"),
            Self::Memory(name, _) => out.write_str(name),
        }
    }
}

impl Input {
    /// The file that a command names, where `-` is standard input.
    pub fn of_argument(path: &Path) -> Self {
        if path == Path::new("-") { Self::Stdin } else { Self::File(path.into()) }
    }

    pub fn read(&self, limits: &Limits) -> Result<Cow<'_, [u8]>, Refusal> {
        let most = limits.file_bytes as u64;
        let too_large = |verb| Refusal::TooManyBytes { verb, max: most };
        let read_all = |reader: &mut dyn Read, size: u64| {
            let mut bytes = Vec::with_capacity(usize::try_from(size).unwrap_or(0));
            reader.take(most + 1).read_to_end(&mut bytes)?;
            if bytes.len() as u64 > most { Err(too_large("has")) } else { Ok(Cow::Owned(bytes)) }
        };
        let bytes = match self {
            Self::Memory(_, bytes) => Cow::Borrowed(&**bytes),
            Self::Stdin => read_all(&mut io::stdin(), 0)?,
            Self::File(path) => {
                let mut file = File::open(path)?;
                match file.metadata()?.len() {
                    size if size > most => return Err(too_large("has")),
                    size => read_all(&mut file, size)?,
                }
            }
        };
        if !bytes.starts_with(&[0x1f, 0x8b]) {
            return Ok(bytes);
        }
        // Measuring first costs a second pass, but a bomb is refused without being held.
        let size = io::copy(&mut MultiGzDecoder::new(&*bytes).take(most + 1), &mut io::sink())
            .map_err(Refusal::DamagedGzip)?;
        if size > most {
            return Err(too_large("unpacks to"));
        }
        read_all(&mut MultiGzDecoder::new(&*bytes), size)
    }

    pub fn is_utf8(&self, limits: &Limits) -> bool {
        self.read(limits).is_ok_and(|bytes| str::from_utf8(&bytes).is_ok() && !bytes.contains(&0))
    }

    pub fn has_extension(&self, extension: &str) -> bool {
        matches!(self, Self::File(path) if FileName::of(path).extension == extension)
    }
}
