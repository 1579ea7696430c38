//! A lock as a graph: each code is a small number, and its neighbours come from two tables.
//!
//! A state is a row (the left half of the dials) and a column (the right half), packed in bits. The
//! tables assume that a move changes the state by an amount that depends only on the row, plus one
//! that depends only on the column. That is true even of a swap or a gear across the middle. So a
//! million codes need only two tables of a thousand entries, which stay in the processor's cache.
//!
//! The tables are built from row 0 and column 0 alone. A test holds them to the rules on every code.
//!
//! A build tuned for size inlines the lookups only if it is told to. Without `inline(always)`,
//! `bench -- functions` shows bfs a third slower.

use std::array;
use std::sync::{Arc, Mutex, PoisonError};

use crate::rules::code::MAX_DIALS;
use crate::rules::mechanism::Mechanism;
use crate::{Code, Move};

/// A code as an index into flat arrays.
pub(crate) type State = u32;

/// A row's or a column's share of the state that each move leads to. A smaller lock
/// fills the spare entries with moves that lead nowhere.
type Shares = [State; MAX_MOVES];
pub(super) const MAX_MOVES: usize = 3 * MAX_DIALS - 1;
/// Enough for a page of widgets, or a judge's input of every length. Each is 136 kB at most.
const GRAPHS_KEPT: usize = 16;

pub(crate) struct Graph {
    dials: usize,
    mechanism: Mechanism,
    column_bits: u32,
    /// The order in which [`Graph::neighbours`] tries them.
    pub moves: Vec<Move>,
    /// For each move, the index of the one that undoes it.
    pub inverses: Vec<usize>,
    by_row: Vec<Shares>,
    by_column: Vec<Shares>,
}

impl Graph {
    /// A graph is built from its arguments alone, so no rule can be missing from the cache's key.
    pub fn of(dials: usize, mechanism: Mechanism) -> Arc<Self> {
        static RECENT: Mutex<Vec<Arc<Graph>>> = Mutex::new(Vec::new());
        let mut recent = RECENT.lock().unwrap_or_else(PoisonError::into_inner);
        let fits = |graph: &&Arc<Self>| graph.dials == dials && graph.mechanism == mechanism;
        if let Some(graph) = recent.iter().find(fits) {
            return graph.clone();
        }
        let graph = Arc::new(Self::build(dials, mechanism));
        recent.truncate(GRAPHS_KEPT - 1);
        recent.insert(0, graph.clone());
        graph
    }

    fn build(dials: usize, mechanism: Mechanism) -> Self {
        let base = u32::from(mechanism.digits.count());
        let (rows, columns) = (base.pow(dials as u32 / 2), base.pow(dials.div_ceil(2) as u32));
        let moves: Vec<Move> = mechanism.moves(dials).collect();
        let mut graph = Self {
            dials,
            mechanism,
            column_bits: columns.next_power_of_two().ilog2(),
            inverses: inverses_of(&moves),
            moves,
            by_row: Vec::new(),
            by_column: Vec::new(),
        };
        graph.by_row = (0..rows).map(|row| graph.by_the_rules(row << graph.column_bits)).collect();
        let origin = graph.by_the_rules(0);
        let shares = |column| {
            let neighbours = graph.by_the_rules(column);
            array::from_fn(|index| neighbours[index].wrapping_sub(origin[index]))
        };
        graph.by_column = (0..columns).map(shares).collect();
        graph
    }

    /// The slow way to a state's neighbours.
    fn by_the_rules(&self, state: State) -> [State; MAX_MOVES] {
        let code = self.code(state);
        let mut neighbours = [state; MAX_MOVES];
        for (neighbour, &step) in neighbours.iter_mut().zip(&self.moves) {
            let next = self.mechanism.after(code, step);
            assert!(self.mechanism.after(next, step.inverse()) == code, "{UNDOABLE}");
            *neighbour = self.state(next);
        }
        neighbours
    }

    /// The length of an array that has a slot for every state.
    pub fn slots(&self) -> usize {
        self.by_row.len() << self.column_bits
    }

    /// A byte for every state: `dead` for each of `dead_ends`, and otherwise 0.
    pub fn marks(&self, dead_ends: &[Code], dead: u8) -> Vec<u8> {
        let mut marks = vec![0; self.slots()];
        for &code in dead_ends {
            marks[self.state(code) as usize] = dead;
        }
        marks
    }

    #[inline(always)]
    pub fn neighbours(&self, state: State) -> Neighbours<'_> {
        let (row, column) = self.split(state);
        Neighbours {
            by_row: &self.by_row[row as usize],
            by_column: &self.by_column[column as usize],
        }
    }

    pub fn state(&self, code: Code) -> State {
        let base = u32::from(self.mechanism.digits.count());
        let lowest = self.mechanism.digits.lowest();
        let number =
            |half: &[u8]| half.iter().fold(0, |sum, digit| sum * base + u32::from(digit - lowest));
        let (left, right) = code.digits().split_at(self.dials / 2);
        number(left) << self.column_bits | number(right)
    }

    pub fn code(&self, state: State) -> Code {
        let base = u32::from(self.mechanism.digits.count());
        let (row, column) = self.split(state);
        let mut code = Code::from_fn(self.dials, |_| 0);
        let (left, right) = code.digits_mut().split_at_mut(self.dials / 2);
        for (half, mut number) in [(left, row), (right, column)] {
            for digit in half.iter_mut().rev() {
                *digit = (number % base) as u8 + self.mechanism.digits.lowest();
                number /= base;
            }
        }
        code
    }

    #[inline(always)]
    pub fn split(&self, state: State) -> (u32, u32) {
        (state >> self.column_bits, state & ((1 << self.column_bits) - 1))
    }
}

const UNDOABLE: &str = "a search from the target needs every move to be undone by another";

/// For each move, the index of the one that undoes it.
fn inverses_of(moves: &[Move]) -> Vec<usize> {
    let inverse = |step: &Move| moves.iter().position(|&other| other == step.inverse());
    moves.iter().map(|step| inverse(step).expect(UNDOABLE)).collect()
}

/// The states next to one state, by the index of the move in [`Graph::moves`].
pub(crate) struct Neighbours<'a> {
    by_row: &'a Shares,
    by_column: &'a Shares,
}

impl Neighbours<'_> {
    #[inline(always)]
    pub fn get(&self, index: usize) -> State {
        self.by_row[index].wrapping_add(self.by_column[index])
    }
}

/// A loop over the indices of a graph's moves, written out so that the processor learns each move's
/// branches apart. With a plain loop, `bench -- functions` shows bfs a third slower.
/// It may run on into the spare entries, which lead a state back to itself.
macro_rules! for_each_move {
    ($index:ident in [$($value:literal)*] => $body:block) => {
        $({
            let $index: usize = $value;
            $body
        })*
    };
    ($index:ident in $graph:expr => $body:block) => {
        const { assert!($crate::solver::graph::MAX_MOVES == 17, "the loop must list every move") };
        for_each_move!($index in [0 1 2 3 4 5 6 7] => $body);
        if $graph.moves.len() > 8 {
            for_each_move!($index in [8 9 10] => $body);
            if $graph.moves.len() > 11 {
                for_each_move!($index in [11 12 13 14 15 16] => $body);
            }
        }
    };
}
pub(crate) use for_each_move;

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::strategy::ValueTree;
    use proptest::test_runner::TestRunner;

    use super::*;
    use crate::Digits;
    use crate::rules::code::MIN_DIALS;
    use crate::rules::pins_and_gears::PinsAndGears;

    /// Names every field, so that a new rule must be drawn here too.
    fn any_mechanism(dials: usize, digits: Digits) -> impl Strategy<Value = Mechanism> {
        let runs_of_places = prop::collection::vec((1..=dials, 1..=dials), 0..4);
        (prop::bool::weighted(0.8), runs_of_places).prop_map(move |(swaps, runs)| {
            let mut pins_and_gears = PinsAndGears::default();
            for (one, other) in runs {
                // A pin or a gear that clashes with an earlier one is left out.
                let _ = match Vec::from_iter(one.min(other)..=one.max(other))[..] {
                    [pin] => pins_and_gears.add_pin(pin, dials),
                    ref gear => pins_and_gears.add_gear(gear, dials),
                };
            }
            Mechanism { digits, swaps, pins_and_gears }
        })
    }

    fn check_every_code(dials: usize, mechanism: Mechanism) {
        let graph = Graph::build(dials, mechanism);
        let base = usize::from(mechanism.digits.count());
        for number in 0..base.pow(dials as u32) {
            let digit = |dial| (number / base.pow(dial as u32) % base) as u8;
            let code = Code::from_fn(dials, |dial| mechanism.digits.lowest() + digit(dial));
            let state = graph.state(code);
            assert_eq!(graph.code(state), code);
            // `by_the_rules` also checks that each move can be undone from this code.
            let from_tables = array::from_fn(|index| graph.neighbours(state).get(index));
            assert_eq!(from_tables, graph.by_the_rules(state), "{code} under {mechanism:?}");
        }
    }

    #[test]
    fn the_tables_agree_with_the_rules_on_every_code() {
        let mut seeded = TestRunner::deterministic();
        for dials in MIN_DIALS..=MAX_DIALS {
            // Each dial makes a lock ten times the work.
            for _ in 0..[30, 30, 30, 4, 1][dials - MIN_DIALS] {
                for digits in [Digits::OneToNine, Digits::ZeroToNine] {
                    let drawn = any_mechanism(dials, digits).new_tree(&mut seeded).unwrap();
                    check_every_code(dials, drawn.current());
                }
            }
        }
    }

    #[test]
    #[should_panic(expected = "needs every move to be undone")]
    fn a_dial_that_turns_one_way_only_makes_no_graph() {
        inverses_of(&[Move::Swap(0), Move::Up(0), Move::Up(1), Move::Down(1)]);
    }
}
