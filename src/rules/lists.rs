//! Dead ends, pins, gears and routes as people write them: in attributes, addresses and flags.

use super::code::{is_punctuation, is_space, narrow};
use super::pins_and_gears::{bad_gear, bad_pin};
use crate::Error;
use crate::error::{Allowed, Cause, Limit, excerpt};

fn is_separator(c: char) -> bool {
    is_space(c) || is_punctuation(c) || matches!(narrow(c), '[' | ']' | '{' | '}')
}

/// The items of a list that passes [`check`].
pub(crate) fn items<'a>(list: &'a str, field: &'static str) -> Result<Vec<&'a str>, Error> {
    check(list, field).map(|()| split(list))
}

/// Refuses a list that is too long, was decoded wrongly, or has brackets that do not match.
pub(crate) fn check(list: &str, field: &'static str) -> Result<(), Error> {
    Limit::ListBytes.check(field, list.len())?;
    if list.contains('\0') {
        return Err(Cause::BadEncoding.into());
    }
    let open_brackets = list.chars().try_fold(0_usize, |open, c| match narrow(c) {
        '[' | '{' => Some(open + 1),
        ']' | '}' => open.checked_sub(1),
        _ => Some(open),
    });
    if open_brackets != Some(0) {
        let allowed = Allowed::BalancedList;
        return Err(Cause::BadOption { field, value: excerpt(list), allowed }.into());
    }
    Ok(())
}

/// Splits at commas and spaces, and reads a JSON array the same way.
pub(crate) fn split(mut list: &str) -> Vec<&str> {
    let mut items = Vec::new();
    loop {
        list = list.trim_start_matches(|c| c != '"' && is_separator(c));
        if list.is_empty() {
            return items;
        }
        // Only inside quotes can a space belong to an item, as in "1 2 3 4".
        let (text, is_quoted) = list.strip_prefix('"').map_or((list, false), |rest| (rest, true));
        let ends_item = |c| if is_quoted { c == '"' || c == ',' } else { is_separator(c) };
        let (item, rest) = text.split_at(text.find(ends_item).unwrap_or(text.len()));
        match rest.strip_prefix('"').filter(|_| is_quoted) {
            // A quote that a comma or the end cuts short is only a separator.
            None if is_quoted => list = text,
            closed => {
                items.push(item);
                list = closed.unwrap_or(rest);
            }
        }
    }
}

/// The places in a list such as `1 4`. An error names `dials` as the highest.
pub(crate) fn pins(list: &str, dials: usize) -> Result<Vec<usize>, Error> {
    let read = |item| place(item).ok_or_else(|| bad_pin(item, dials));
    items(list, "pins")?.into_iter().map(read).collect()
}

/// Each gear's places, from a list such as `1-2 3-4` or `[[1, 2], [3, 4]]`.
pub(crate) fn gears(list: &str, dials: usize) -> Result<Vec<Vec<usize>>, Error> {
    let mut gears = items(list, "gears")?;
    let outer = list.trim_matches(is_space).strip_prefix('[');
    if let Some(inner) = outer.filter(|inner| inner.contains('[')) {
        let arrays = inner.split(']').filter(|it| it.contains(|c| c == '[' || !is_separator(c)));
        gears = arrays.map(|gear| gear.trim_matches(is_separator)).collect();
    }
    let read = |gear: &str| {
        let places = gear.split(|c| matches!(narrow(c), '-' | '–' | ',')).map(place);
        places.collect::<Option<_>>().ok_or_else(|| bad_gear(gear, dials))
    };
    gears.into_iter().map(read).collect()
}

/// A place is one digit.
fn place(item: &str) -> Option<usize> {
    let mut chars = item.trim_matches(is_space).chars().map(narrow);
    let place = chars.next()?.to_digit(10)?;
    chars.next().is_none().then_some(place as usize)
}
