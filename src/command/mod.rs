//! The `open-the-lock` command. It is in the library so that it can share the crate's private
//! readers, and is no part of the API.

mod arguments;
mod dead_ends_file;
mod input;
mod route;

use std::io::{self, BufWriter, ErrorKind, Write};
use std::path::Path;
use std::process::ExitCode;

use clap::Parser;
use clap::error::ContextValue;

use crate::error::printable;
use crate::{Code, Judge, Puzzle};
use arguments::{Arguments, Command, InputFormat};

type Failure = Box<dyn std::error::Error>;

/// Runs the command with the process's arguments.
pub fn main() -> ExitCode {
    let arguments = Arguments::try_parse().unwrap_or_else(|error| made_printable(error).exit());
    let Err(failure) = run(&arguments) else { return ExitCode::SUCCESS };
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
    let _ = writeln!(io::stderr(), "open-the-lock: {}", as_text(message));
}

fn as_text(text: &str) -> String {
    text.chars().map(printable).collect()
}

/// clap repeats a bad argument as it was given, in its message and in any tip.
fn made_printable(mut error: clap::Error) -> clap::Error {
    let context: Vec<_> = error.context().map(|(kind, value)| (kind, value.clone())).collect();
    for (kind, value) in context {
        match value {
            ContextValue::String(text) => error.insert(kind, ContextValue::String(as_text(&text))),
            ContextValue::StyledStrs(tips) => {
                let tips = tips.iter().map(|tip| as_text(&tip.to_string()).into());
                error.insert(kind, ContextValue::StyledStrs(tips.collect()))
            }
            _ => None,
        };
    }
    error
}

fn run(arguments: &Arguments) -> Result<(), Failure> {
    arguments.check_inputs()?;
    let mut out = BufWriter::new(io::stdout().lock());
    match &arguments.command {
        Some(Command::Solve { start, target, json, .. }) => {
            let rules = arguments.rules(Some(Code::read(start, arguments.digits(), "start")?))?;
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
            let rules = arguments.rules(None)?;
            let algorithm = arguments.algorithm;
            let path = arguments.file.as_deref().unwrap_or(Path::new("-"));
            let answers = match arguments.format {
                InputFormat::Judge => input::read_cases(path, Judge::new(&rules, algorithm)?)?,
                InputFormat::Uva => input::read_uva(path, rules, algorithm)?,
            };
            write!(out, "{answers}")?;
        }
    }
    Ok(out.flush()?)
}
