//! What every layout shares.

use std::borrow::Cow;

use crate::engine::words::trim;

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

/// The text with these lines blank, so that the others keep their numbers. They must be in order.
pub fn without_lines(text: &str, numbers: &[usize]) -> String {
    let kept = |(number, line)| if numbers.binary_search(&number).is_ok() { "\n" } else { line };
    (1..).zip(text.split_inclusive('\n')).map(kept).collect()
}

/// The start of the file and stretches from all through it, since a sorted list starts with its
/// oddest entries.
pub fn sample(text: &str) -> Cow<'_, str> {
    const PIECES: usize = 8;
    const PIECE: usize = 16 << 10;
    if text.len() <= PIECES * PIECE {
        return text.into();
    }
    let pieces = (0..PIECES).map(|piece| {
        let start = piece * (text.len() / PIECES);
        let boundary = |offset| (0..=offset).rfind(|&at| text.is_char_boundary(at)).unwrap_or(0);
        let stretch = &text[boundary(start)..boundary(start + PIECE)];
        let stretch = stretch.rsplit_once('\n').map_or(stretch, |(lines, _)| lines);
        if piece == 0 {
            return stretch;
        }
        stretch.split_once('\n').map_or(stretch, |(_, lines)| lines)
    });
    pieces.collect::<Vec<_>>().join("\n").into()
}
