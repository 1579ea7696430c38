//! Files and standard input, read in pieces so that an endless one can be refused.

use std::fs::File;
use std::io::{self, ErrorKind, IsTerminal, Read};
use std::path::Path;

use super::{Failure, say};
use crate::judge::format::Format;
use crate::judge::reader::{PIECE, Reader};
use crate::judge::uva::UvaCases;
use crate::{Algorithm, Answers, Digits, Error, Judge, Rules};

pub fn is_standard(path: &Path) -> bool {
    path == Path::new("-")
}

/// Gives `read` the file or standard input. A fault in a file is reported with its name.
pub fn with_source<T>(
    path: &Path,
    awaited: &str,
    read: impl FnOnce(&mut dyn Read) -> Result<T, Failure>,
) -> Result<T, Failure> {
    if !is_standard(path) {
        let result = File::open(path).map_err(Failure::from).and_then(|mut file| read(&mut file));
        return result.map_err(|failure| format!("{}: {failure}", path.display()).into());
    }
    if io::stdin().is_terminal() {
        let end = if cfg!(windows) { "Ctrl+Z, Enter" } else { "Ctrl+D" };
        say(&format!("waiting for {awaited}; end with {end} (or see --help)"));
    }
    read(&mut io::stdin().lock())
}

/// Feeds `source` to `reader`, and keeps its first piece in `beginning`.
fn read_all(
    source: &mut dyn Read,
    reader: &mut Reader<impl Format>,
    beginning: &mut Vec<u8>,
) -> Result<(), Failure> {
    let mut buffer = vec![0; PIECE];
    loop {
        match source.read(&mut buffer) {
            Ok(0) => return Ok(reader.finish()?),
            Ok(length) => {
                beginning.extend(buffer[..length].iter().take(PIECE - beginning.len()));
                reader.feed(&buffer[..length])?;
            }
            Err(error) if error.kind() == ErrorKind::Interrupted => {}
            Err(error) => return Err(error.into()),
        }
    }
}

pub fn read_cases(path: &Path, mut judge: Judge) -> Result<Answers, Failure> {
    with_source(path, "a count and that many pairs of codes", |source| {
        let mut beginning = Vec::new();
        match read_all(source, &mut judge.reader, &mut beginning) {
            Ok(()) => Ok(judge.into_cases().1),
            Err(error) if error.is::<Error>() && begins_as_uva(&beginning) => {
                Err(format!("{error}. If this is UVa 10067's input, add --format uva").into())
            }
            Err(error) => Err(error),
        }
    })
}

fn begins_as_uva(bytes: &[u8]) -> bool {
    let mut reader = Reader::new(UvaCases::new(Rules::new(Digits::ZeroToNine, false), None));
    // The piece may end in the middle of a case, so only the cases before any error count.
    let _ = reader.feed(bytes).and_then(|()| reader.finish());
    reader.format.answers.len() > 0
}

pub fn read_uva(
    path: &Path,
    rules: Rules,
    algorithm: Option<Algorithm>,
) -> Result<Answers, Failure> {
    with_source(path, "UVa 10067's input", |source| {
        let mut reader = Reader::new(UvaCases::new(rules, algorithm));
        read_all(source, &mut reader, &mut Vec::new())?;
        Ok(reader.format.answers)
    })
}
