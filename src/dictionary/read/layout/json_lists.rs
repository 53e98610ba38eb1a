//! Tells whether the keys of a JSON object are the words, or only label lists of them.

use std::collections::HashSet;

use super::header::{is_other_header, is_word_header, word_header_rank};
use super::json_text::{has_word_field, is_container, items, string, word_field, words_in};
use crate::dictionary::read::error::LayoutRefusal;
use crate::dictionary::read::report::Note;
use crate::engine::words::letter_count;

/// An object with more keys than this is a list, rather than facts about one or its categories.
pub const MAX_WRAPPER_KEYS: usize = 100;

/// Keys that tell of a list or of one word, and would hardly be the words themselves.
const METADATA: &str = "name title version author language lang locale license licence source url \
    date created updated type category tags comment count total size length rank score freq \
    frequency level tier difficulty";

/// A key whose value is an array or an object.
struct Member<'a> {
    name: String,
    value: &'a str,
}

/// The lists of words in an object, or else the object itself, whose keys are the words.
pub fn lists_in<'a>(
    object: &'a str,
    warnings: &mut Vec<Note>,
) -> Result<Vec<&'a str>, LayoutRefusal> {
    let keys = items(object).count();
    let members: Vec<_> = items(object)
        .filter(|(_, value)| is_container(value))
        .map(|(name, value)| Member { name: name.map(string).unwrap_or_default(), value })
        .collect();
    let word_lists: Vec<_> = members.iter().filter(|member| member.has_words()).collect();
    let may_wrap = keys <= MAX_WRAPPER_KEYS;
    let is_alone = may_wrap && members.len() == 1;
    let is_long = |member: &Member, depth| may_wrap && max_items(member.value, depth) > keys;

    // One list, such as `words`, among facts about it.
    let ranked =
        members.iter().filter_map(|member| Some((word_header_rank(&member.name)?, member)));
    let named = ranked.min_by_key(|&(rank, _)| rank).map(|(_, member)| member);
    let likeliest = if is_alone { named.or(word_lists.first().copied()) } else { named };
    if let Some(list) = likeliest
        && (max_items(list.value, 0) > keys || is_alone && list.has_plural_header())
    {
        let others = names(word_lists.iter().copied().filter(|other| other.name != list.name));
        if !others.is_empty() {
            warnings.push(Note::OtherKeys(others));
        }
        return Ok(vec![list.value]);
    }
    if !members.is_empty() && members.len() == keys && members.iter().all(Member::is_group) {
        return Ok(members.iter().map(|member| member.value).collect());
    }
    if word_lists.iter().any(|list| is_long(list, 0)) {
        warnings.push(Note::JoinedKeys(names(word_lists.iter().copied())));
        return Ok(word_lists.iter().map(|list| list.value).collect());
    }
    let lists: Vec<_> = members.iter().filter(|one| one.has_words() || one.has_records()).collect();
    if lists.len() == 1 && members.len() < keys && is_mostly_metadata(object) {
        return Ok(vec![lists[0].value]);
    }

    // Facts about words repeat their keys, while lists that are kept as objects don't.
    let fields = members.iter().flat_map(|member| items(member.value)).filter_map(|(name, _)| name);
    let are_keys_distinct = fields.clone().collect::<HashSet<_>>().len() == fields.count();
    let is_list = |member: &&Member| {
        let is_keyed_list = member.value.starts_with('{') && may_wrap && are_keys_distinct;
        member.has_words() || is_keyed_list && member.has_several()
    };
    let lists: Vec<_> = members.iter().filter(is_list).collect();
    let may_be_topics = may_wrap && keys > 0 && lists.len() == keys;
    if members.iter().any(|member| is_long(member, 3))
        || named.is_some_and(|list| is_alone || may_wrap && list.name == "words")
        || may_be_topics && lists.iter().all(|list| list.has_several())
    {
        return Err(LayoutRefusal::AmbiguousJson);
    }
    if !lists.is_empty() {
        warnings.push(Note::OtherKeys(names(lists.into_iter())));
    }
    Ok(vec![object])
}

impl Member<'_> {
    fn has_words(&self) -> bool {
        words_in(self.value).next().is_some()
    }

    fn has_records(&self) -> bool {
        self.value.starts_with('[') && items(self.value).any(|(_, item)| has_word_field(item, None))
    }

    fn has_several(&self) -> bool {
        items(self.value).nth(1).is_some()
    }

    fn has_plural_header(&self) -> bool {
        self.name.strip_suffix('s').is_some_and(is_word_header)
    }

    /// Whether its key only files its words, by their first letters or by their length.
    fn is_group(&self) -> bool {
        let fits = |word: &String| {
            word.to_lowercase().starts_with(&self.name.to_lowercase())
                || self.name.parse() == Ok(letter_count(word))
        };
        let words = items(self.value)
            .map(|(name, value)| string(name.or(word_field(value, None)).unwrap_or(value)));
        letter_count(&self.name) <= 2
            && words.clone().filter(|word| !fits(word)).count() * 10 <= words.count()
    }
}

/// Enough of their keys for a note.
fn names<'m>(members: impl Iterator<Item = &'m Member<'m>>) -> Vec<String> {
    members.map(|member| member.name.clone()).take(5).collect()
}

/// Whether, one key aside, at least two thirds of an object's keys could hardly be words of a list.
pub fn is_mostly_metadata(object: &str) -> bool {
    let is_metadata = |name: &String| {
        METADATA.split_whitespace().any(|own| own.eq_ignore_ascii_case(name))
            || is_other_header(name)
            || ["n", "id"].contains(&name.as_str())
            || name.contains('_')
    };
    let names = || items(object).filter_map(|(name, _)| name.map(string));
    3 * names().filter(is_metadata).count() + 2 >= 2 * names().count()
}

/// The most items in `json` or in anything down to `depth` levels inside it.
fn max_items(json: &str, depth: usize) -> usize {
    if depth == 0 {
        return items(json).count();
    }
    let inner = items(json).map(|(_, value)| max_items(value, depth - 1));
    inner.fold(items(json).count(), usize::max)
}
