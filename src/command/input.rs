//! Files and standard input, read in pieces so that an endless one can be refused.

use std::fs::File;
use std::io::{self, ErrorKind, IsTerminal, Read};
use std::path::Path;

use super::{Failure, say};
use crate::error::Limit;
use crate::judge::PIECE;
use crate::judge::decode::Decoder;
use crate::{Answers, Judge};

pub fn is_standard(path: &Path) -> bool {
    path == Path::new("-")
}

/// Gives `read` the file or standard input. A fault in a file is reported with its name.
fn with_source<T>(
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

pub fn read_cases(path: &Path, mut judge: Judge) -> Result<Answers, Failure> {
    with_source(path, "a count and that many pairs of codes", |source| {
        let mut buffer = vec![0; PIECE];
        loop {
            match source.read(&mut buffer) {
                Ok(0) => return Ok(judge.finish()?),
                Ok(length) => judge = judge.feed(&buffer[..length])?,
                Err(error) if error.kind() == ErrorKind::Interrupted => {}
                Err(error) => return Err(error.into()),
            }
        }
    })
}

pub fn read_list(path: &Path) -> Result<String, Failure> {
    with_source(path, "the dead ends", |source| {
        let mut bytes = Vec::new();
        source.take(Limit::ListBytes.most() as u64 + 1).read_to_end(&mut bytes)?;
        Limit::ListBytes.check("the list of dead ends", bytes.len())?;
        Ok(Decoder::default().decode(&bytes, true))
    })
}
