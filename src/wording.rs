//! Small helpers that keep error messages useful and bounded.

/// Someone's text, quoted, escaped and cut to a readable length.
pub fn quoted(text: &str) -> String {
    match text.char_indices().nth(60) {
        Some((cut, _)) => format!("{:?}...", &text[..cut]),
        None => format!("{text:?}"),
    }
}

/// A library's message, less the middle if it quotes something long.
pub fn shortened(message: &str) -> String {
    match (message.char_indices().nth(60), message.char_indices().nth_back(120)) {
        (Some((start, _)), Some((end, _))) if start < end => {
            format!("{}...{}", &message[..start], &message[end..])
        }
        _ => message.into(),
    }
}

/// Names separated by commas, or "none".
pub fn listed<'a>(names: impl IntoIterator<Item = &'a str>) -> String {
    let names: Vec<_> = names.into_iter().collect();
    if names.is_empty() { "none".into() } else { names.join(", ") }
}

/// Like [`listed`], for a list that may be too long to show whole.
pub fn first_few(names: impl Iterator<Item = String>) -> String {
    const SHOWN: usize = 20;
    let mut names: Vec<_> = names.take(SHOWN + 1).collect();
    let more = if names.len() > SHOWN { " and others" } else { "" };
    names.truncate(SHOWN);
    listed(names.iter().map(String::as_str)) + more
}
