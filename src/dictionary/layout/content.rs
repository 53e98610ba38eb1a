//! What every layout shares.

use crate::dictionary::error::Refusal;
use crate::engine::words::trim;

/// Receives each entry with its line.
pub type Take<'a> = dyn FnMut(usize, &str) -> Result<(), Refusal> + 'a;

/// The trimmed lines that are neither blank nor comments, with their numbers.
pub fn content_lines(text: &str) -> impl Iterator<Item = (usize, &str)> + Clone {
    // Lines are short, so testing each character beats the search that a lone `char` would start.
    (1..)
        .zip(text.split(['\n']).map(|line| trim(without_comment(line))))
        .filter(|(_, line)| !line.is_empty() && !line.starts_with('#'))
}

/// A `#` after a space starts a comment too.
fn without_comment(line: &str) -> &str {
    let starts_comment = |pair: &[u8]| pair[1] == b'#' && pair[0].is_ascii_whitespace();
    line.as_bytes().windows(2).position(starts_comment).map_or(line, |at| &line[..at])
}

pub fn is_most(part: usize, whole: usize) -> bool {
    part * 2 > whole
}
