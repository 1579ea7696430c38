//! The command line.

use std::path::PathBuf;

use clap::{Parser, Subcommand};
use open_the_lock::{Algorithm, Digits, Error, Rules};

/// Finds the fewest moves that open a combination lock.
///
/// With no command, it reads the judge's format (a count, then that many pairs of codes) and
/// prints one line for each pair: the fewest moves, or -1 where dead ends leave no route.
#[derive(Parser)]
#[command(
    version,
    override_usage = "open-the-lock [OPTIONS] [FILE]\n       open-the-lock solve [OPTIONS] <START> <TARGET>",
    after_help = "Examples:\n  echo 2 1234 2144 1111 9999 | open-the-lock\n  open-the-lock solve 0000 0202 --digits 0-9 --no-swaps --dead-ends 0201,0101\n\nBad input prints one message and no answers, and exits with status 2."
)]
pub struct Arguments {
    #[command(subcommand)]
    pub command: Option<Command>,

    /// The judge's input [default: standard input]
    pub file: Option<PathBuf>,

    /// The digits on each dial: 1-9 or 0-9
    #[arg(long, global = true, default_value = "1-9")]
    digits: Digits,

    /// Forbid swapping neighbouring dials
    #[arg(long, global = true)]
    no_swaps: bool,

    /// Codes that the lock may never show, separated by commas or spaces, or as a JSON array
    #[arg(long, global = true, value_name = "LIST")]
    dead_ends: Vec<String>,

    /// bfs, bidirectional or pairing [default: the fastest that is exact]
    #[arg(long, global = true, value_name = "NAME")]
    pub algorithm: Option<Algorithm>,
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
    },
}

impl Arguments {
    pub fn rules(&self) -> Result<Rules, Error> {
        let is_separator = |c: char| c.is_whitespace() || ",;，；、[]\"'".contains(c);
        let dead_ends = self.dead_ends.iter().flat_map(|list| list.split(is_separator));
        Rules::new(self.digits, !self.no_swaps)
            .with_dead_ends(dead_ends.filter(|code| !code.is_empty()))
    }
}
