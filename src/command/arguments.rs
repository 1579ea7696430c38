//! The command line.

use std::path::PathBuf;

use clap::{Parser, Subcommand, ValueEnum};

use super::{Failure, dead_ends_file, input};
use crate::rules::code::MAX_DIALS;
use crate::rules::dead_ends::DeadEnds;
use crate::rules::lists;
use crate::{Algorithm, Code, Digits, Rules};

/// Finds the fewest moves that open a combination lock.
///
/// With no command, it reads the judge's format (a count, then that many pairs of codes) and
/// prints one line for each pair: the fewest moves, or -1 where there is no route.
#[derive(Parser)]
#[command(
    version,
    override_usage = "open-the-lock [OPTIONS] [FILE]\n       open-the-lock solve [OPTIONS] <START> <TARGET>",
    after_help = "Examples:\n  echo 2 1234 2144 1111 9999 | open-the-lock\n  open-the-lock solve 9266 6884 --gears 2-3\n  open-the-lock solve 0000 0202 --digits 0-9 --no-swaps --dead-ends 0201,0101\n\nBad input prints one message and no answers, and exits with status 2."
)]
pub struct Arguments {
    #[command(subcommand)]
    pub command: Option<Command>,

    /// The judge's input [default: standard input]
    pub file: Option<PathBuf>,

    /// The input's format
    #[arg(long, value_enum, default_value_t)]
    pub format: InputFormat,

    /// The digits on each dial: 1-9 or 0-9 [default: 1-9]
    #[arg(long, global = true)]
    digits: Option<Digits>,

    /// Forbid swapping neighbouring dials
    #[arg(long, global = true)]
    no_swaps: bool,

    /// bfs, bidirectional or pairing [default: the fastest that is exact]
    #[arg(long, global = true, value_name = "NAME")]
    pub algorithm: Option<Algorithm>,

    #[command(flatten)]
    lists: Lists,
}

#[derive(Clone, Copy, Default, PartialEq, Eq, ValueEnum)]
pub enum InputFormat {
    /// A count, then that many pairs of codes
    #[default]
    Judge,
    /// UVa 10067's, with dead ends in each case. It implies --digits 0-9 --no-swaps
    Uva,
}

#[derive(Subcommand)]
pub enum Command {
    /// Print the fewest moves and the route for one puzzle
    Solve {
        /// The code that the lock shows, such as 1234
        start: String,
        /// The code that opens it
        target: String,
        /// Print the solution as JSON, or null if there is none
        #[arg(long)]
        json: bool,
        #[command(flatten)]
        lists: Lists,
    },
}

// These flags may come before and after `solve`. They are not `global`, since clap would then drop
// those before it.
#[derive(clap::Args)]
pub struct Lists {
    /// Places whose dials cannot turn, counted from 1, such as 1,4
    #[arg(long, value_name = "LIST")]
    pins: Vec<String>,

    /// Runs of neighbouring dials that turn together, such as 1-2,3-4
    #[arg(long, value_name = "LIST")]
    gears: Vec<String>,

    /// Codes that the lock may never show, separated by commas or spaces, or as a JSON array
    #[arg(long, value_name = "LIST")]
    dead_ends: Vec<String>,

    /// A file of such codes, or - for standard input
    #[arg(long, value_name = "FILE")]
    dead_ends_file: Vec<PathBuf>,
}

impl Arguments {
    fn all_lists(&self) -> impl Iterator<Item = &Lists> {
        let inner = self.command.as_ref().map(|Command::Solve { lists, .. }| lists);
        [&self.lists].into_iter().chain(inner)
    }

    fn is_uva(&self) -> bool {
        self.format == InputFormat::Uva
    }

    pub fn digits(&self) -> Digits {
        if self.is_uva() { Digits::ZeroToNine } else { self.digits.unwrap_or_default() }
    }

    /// Refuses what would otherwise be ignored.
    pub fn check_inputs(&self) -> Result<(), Failure> {
        if let (Some(file), Some(_)) = (&self.file, &self.command) {
            let file = file.display();
            return Err(format!("solve reads no file; give either \"{file}\" or solve").into());
        }
        if self.is_uva() && self.command.is_some() {
            return Err("solve reads no file, so it has no --format".into());
        }
        if self.is_uva() && self.digits == Some(Digits::OneToNine) {
            return Err("--format uva has the digits 0-9; leave out --digits 1-9".into());
        }
        let cases = self.command.is_none() && self.file.as_deref().is_none_or(input::is_standard);
        let files = self.all_lists().flat_map(|lists| &lists.dead_ends_file);
        if files.filter(|path| input::is_standard(path)).count() + usize::from(cases) > 1 {
            return Err("standard input can be read only once; name a file for the rest".into());
        }
        Ok(())
    }

    /// `start` gives the lock's size, where that is known.
    pub fn rules(&self, start: Option<Code>) -> Result<Rules, Failure> {
        let size = start.map(|start| start.dials());
        let dials = size.unwrap_or(MAX_DIALS);
        let mut dead_ends = Vec::new();
        let mut pins = Vec::new();
        let mut gears = Vec::new();
        for given in self.all_lists() {
            for list in &given.dead_ends {
                for item in lists::items(list, "deadEnds")? {
                    let code = Code::read(item, self.digits(), "deadEnds");
                    dead_ends.push(code.map_err(|error| error.on_lock(size))?);
                }
            }
            for path in &given.dead_ends_file {
                dead_ends.extend(dead_ends_file::read(path, self.digits(), start)?);
            }
            for list in &given.pins {
                pins.extend(lists::pins(list, dials)?);
            }
            for list in &given.gears {
                gears.extend(lists::gears(list, dials)?);
            }
        }
        DeadEnds::check_count(dead_ends.len())?;
        let swaps = !self.no_swaps && !self.is_uva();
        let rules = Rules::new(self.digits(), swaps).with_dead_codes(dead_ends);
        Ok(rules.with_pins_within(pins, dials)?.with_gears_within(gears, dials)?)
    }
}
