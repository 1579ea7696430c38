//! A file of dead ends: a list, perhaps under a heading or after a variable's name.

use std::io::Read;
use std::path::Path;

use encoding_rs::UTF_8;

use super::input::{is_standard, with_source};
use super::{Failure, say};
use crate::error::Limit;
use crate::rules::code::narrow;
use crate::rules::lists;
use crate::{Code, Digits, Error};

/// Each code must be as long as `start`, or as the file's first code if the lock is not yet known.
pub fn read(path: &Path, digits: Digits, start: Option<Code>) -> Result<Vec<Code>, Failure> {
    let codes = with_source(path, "the dead ends", |source| {
        let mut bytes = Vec::new();
        source.take(Limit::ListBytes.most() as u64 + 1).read_to_end(&mut bytes)?;
        Limit::ListBytes.check("the list of dead ends", bytes.len())?;
        // A byte-order mark overrules UTF-8.
        let (text, ..) = UTF_8.decode(&bytes);
        Ok(read_text(&text, digits, start)?)
    })?;
    if codes.is_empty() {
        let name = if is_standard(path) { Path::new("standard input") } else { path };
        say(&format!("note: {} holds no dead ends", name.display()));
    }
    Ok(codes)
}

fn read_text(text: &str, digits: Digits, start: Option<Code>) -> Result<Vec<Code>, Error> {
    lists::check(text, "deadEnds")?;
    let text = text.replace("\r\n", "\n").replace('\r', "\n");
    let (heading, list) = split_heading(&text);
    let size = start.map(|start| start.dials());
    let mut codes: Vec<Code> = Vec::new();
    for (number, line) in (heading.matches('\n').count() + 1..).zip(list.lines()) {
        for item in items_of(line) {
            let on_line = |error: Error| error.on_lock(size).on_line(number);
            let code = Code::read(item, digits, "deadEnds").map_err(on_line)?;
            let model = start.or(codes.first().copied()).unwrap_or(code);
            code.check_same_length(model, "deadEnds").map_err(on_line)?;
            codes.push(code);
        }
    }
    Ok(codes)
}

/// A heading ends with a line break, `=` or `:`. It holds no digit, so it cannot hide a code.
fn split_heading(text: &str) -> (&str, &str) {
    let first_digit = text.find(|c| narrow(c).is_ascii_digit()).unwrap_or(text.len());
    let heading = text[..first_digit].trim_end_matches(|c| !matches!(narrow(c), '\n' | '=' | ':'));
    text.split_at(heading.len())
}

/// A line such as `8 0 5 7` is one code, though spaces separate the codes of any other line.
fn items_of(line: &str) -> Vec<&str> {
    let is_spaced = line.split_whitespace().all(|item| item.chars().count() == 1);
    let is_one_code = is_spaced && Code::read(line, Digits::ZeroToNine, "deadEnds").is_ok();
    if is_one_code { vec![line] } else { lists::split(line) }
}
