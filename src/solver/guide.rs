//! The way to one target from anywhere, for hints that stay exact after any detour.

use std::sync::{Mutex, MutexGuard};

use super::field::Field;
use super::pairing::Pairing;
use crate::{Algorithm, Code, Move, Puzzle, Solution};

pub(crate) struct Guide {
    puzzle: Puzzle,
    method: Method,
}

enum Method {
    Pairing(Pairing),
    /// A query through `&self` may grow the search. A `Mutex` allows that, and keeps `Game` `Sync`.
    Search(Mutex<Field>),
}

impl Guide {
    pub fn new(puzzle: &Puzzle) -> Self {
        let method = match Pairing::of(&puzzle.rules) {
            Some(pairing) => Method::Pairing(pairing),
            None => Method::Search(Mutex::new(Field::new(puzzle))),
        };
        Self { puzzle: puzzle.clone(), method }
    }

    pub fn distance(&self, code: Code) -> Option<usize> {
        match &self.method {
            Method::Pairing(pairing) => Some(pairing.cost(code, self.puzzle.target).moves()),
            Method::Search(field) => lock(field).distance(code),
        }
    }

    /// Each move that begins a shortest route, with the code it leads to.
    pub fn best_moves(&self, code: Code) -> Vec<(Move, Code)> {
        self.best_moves_among(code, &|_| true)
    }

    /// As `best_moves`, for only the moves that are wanted. Pairing spends no time on the others.
    pub fn best_moves_among(
        &self,
        code: Code,
        is_wanted: &dyn Fn(Move) -> bool,
    ) -> Vec<(Move, Code)> {
        let rules = &self.puzzle.rules;
        if let Method::Search(field) = &self.method {
            let wanted = lock(field).best_moves(code).into_iter().filter(|&step| is_wanted(step));
            return wanted.map(|step| (step, rules.after(code, step))).collect();
        }
        let left = self.distance(code);
        let is_best = |&(step, next): &(Move, Code)| is_wanted(step) && self.distance(next) < left;
        rules.neighbours(code).filter(is_best).collect()
    }

    /// A shortest route. It depends on nothing but `code`, and the route from any code along it is
    /// the rest of it, so one hint never contradicts the last.
    pub fn route(&self, mut code: Code) -> Option<Solution> {
        let field = match &self.method {
            Method::Pairing(pairing) => return Some(pairing.solve(code, self.puzzle.target)),
            Method::Search(field) => field,
        };
        self.distance(code)?;
        let (mut moves, mut path) = (Vec::new(), vec![code]);
        while let Some(&(step, next)) = self.best_moves(code).first() {
            moves.push(step);
            path.push(next);
            code = next;
        }
        Some(Solution { moves, path, algorithm: Algorithm::Bfs, visited: lock(field).visited() })
    }
}

fn lock(field: &Mutex<Field>) -> MutexGuard<'_, Field> {
    field.lock().expect("no search panics while it holds the field")
}
