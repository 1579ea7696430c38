//! The `open-the-lock` command.

mod arguments;
mod route;

use std::fs::File;
use std::io::{self, BufWriter, ErrorKind, IsTerminal, Read, Write};
use std::path::Path;
use std::process::ExitCode;

use clap::Parser;
use open_the_lock::{Answers, Judge, Puzzle};

use arguments::{Arguments, Command};

type Failure = Box<dyn std::error::Error>;

fn main() -> ExitCode {
    let Err(failure) = run(Arguments::parse()) else { return ExitCode::SUCCESS };
    if failure
        .downcast_ref::<io::Error>()
        .is_some_and(|error| error.kind() == ErrorKind::BrokenPipe)
    {
        return ExitCode::SUCCESS;
    }
    say(&failure.to_string());
    ExitCode::from(2)
}

/// Unlike `eprintln!`, this does not panic when standard error is closed.
fn say(message: &str) {
    let _ = writeln!(io::stderr(), "open-the-lock: {message}");
}

fn run(arguments: Arguments) -> Result<(), Failure> {
    let rules = arguments.rules()?;
    let mut out = BufWriter::new(io::stdout().lock());
    match &arguments.command {
        Some(Command::Solve { start, target, json }) => {
            let puzzle = Puzzle::new(start, target, &rules)?;
            let solution = match arguments.algorithm {
                Some(algorithm) => puzzle.solve_with(algorithm)?,
                None => puzzle.solve(),
            };
            if *json {
                route::write_json(&mut out, solution.as_ref())?;
            } else {
                route::write_plain(&mut out, &puzzle, solution.as_ref())?;
            }
        }
        None => {
            let judge = Judge::new(&rules, arguments.algorithm)?;
            let answers = match arguments.file.as_deref().filter(|&path| path != Path::new("-")) {
                Some(path) => File::open(path)
                    .map_err(Failure::from)
                    .and_then(|file| read_all(judge, file))
                    .map_err(|failure| format!("{}: {failure}", path.display()))?,
                None => read_standard_input(judge)?,
            };
            write!(out, "{answers}")?;
        }
    }
    Ok(out.flush()?)
}

fn read_standard_input(judge: Judge) -> Result<Answers, Failure> {
    if io::stdin().is_terminal() {
        let end = if cfg!(windows) { "Ctrl+Z, Enter" } else { "Ctrl+D" };
        say(&format!(
            "waiting for a count and that many pairs of codes; end with {end} (or see --help)"
        ));
    }
    read_all(judge, io::stdin().lock())
}

fn read_all(mut judge: Judge, mut input: impl Read) -> Result<Answers, Failure> {
    let mut buffer = vec![0; 1 << 16];
    loop {
        match input.read(&mut buffer) {
            Ok(0) => return Ok(judge.finish()?),
            Ok(length) => judge = judge.feed(&buffer[..length])?,
            Err(error) if error.kind() == ErrorKind::Interrupted => {}
            Err(error) => return Err(error.into()),
        }
    }
}
