//! Dead ends, pins and gears as people write them: in attributes, addresses and flags.

use alloc::vec::Vec;

use crate::Error;
use crate::rules::code::{is_space, narrow};

/// Room for the most dead ends there can be, each spaced out and indented in JSON.
pub(crate) const MAX_LIST_BYTES: usize = 4_000_000;

fn is_separator(c: char) -> bool {
    is_space(c) || matches!(narrow(c), ',' | ';' | '、' | '[' | ']' | '"' | '\'')
}

/// Splits at commas and spaces, and reads a JSON array the same way.
pub(crate) fn words<'a>(mut list: &'a str, field: &'static str) -> Result<Vec<&'a str>, Error> {
    Error::check_limit(list.len(), MAX_LIST_BYTES, field, "4 MB")?;
    let mut words = Vec::new();
    loop {
        list = list.trim_start_matches(|c| c != '"' && is_separator(c));
        if list.is_empty() {
            return Ok(words);
        }
        // Only inside quotes can a space belong to a word, as in "1 2 3 4".
        let (text, is_quoted) = list.strip_prefix('"').map_or((list, false), |rest| (rest, true));
        let ends_word = |c| if is_quoted { c == '"' || c == ',' } else { is_separator(c) };
        let (word, rest) = text.split_at(text.find(ends_word).unwrap_or(text.len()));
        match rest.strip_prefix('"').filter(|_| is_quoted) {
            // A quote that a comma or the end cuts short is only a separator.
            None if is_quoted => list = text,
            closed => {
                words.push(word);
                list = closed.unwrap_or(rest);
            }
        }
    }
}

/// As [`words`], but in `[[1, 2], [3, 4]]` each inner array is one gear.
#[cfg(any(feature = "cli", feature = "wasm"))]
pub(crate) fn gears(list: &str) -> Result<Vec<&str>, Error> {
    let plain = words(list, "gears")?;
    let outer = list.trim_matches(is_space).strip_prefix('[');
    let Some(inner) = outer.filter(|inner| inner.contains('[')) else { return Ok(plain) };
    let pieces = inner.split(']').filter(|piece| piece.contains(|c| c == '[' || !is_separator(c)));
    Ok(pieces.map(|gear| gear.trim_matches(is_separator)).collect())
}
