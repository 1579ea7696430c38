//! Hints: a lock's idea, a verdict on the player's plan, and the purpose of a move.

pub(crate) mod idea;
pub(crate) mod ladder;
pub(crate) mod plan;
pub(crate) mod purpose;
mod routes;
#[cfg(test)]
mod tests;

use super::threads::Thread;
use crate::solver::pairing::turns_only;
use crate::{Code, Game, Move, Puzzle, Solution};
use routes::Routes;

/// The digit that a sentence speaks of. Places count from 1.
#[apply(crate::js_type)]
#[derive(Clone, Debug)]
#[serde(rename_all = "camelCase")]
pub struct Subject {
    pub from: usize,
    /// Its target, if the sentence tells that.
    pub to: Option<usize>,
    /// The short way round to that target. Down is negative.
    pub turns: i8,
    /// How many turns it is from the target above it.
    pub turns_here: u8,
    /// Another place that the sentence names.
    pub dial: Option<usize>,
    /// The other digits that it names.
    pub partners: Vec<usize>,
}

/// All that a hint knows at one code. Places count from 0.
struct Position<'a> {
    game: &'a Game,
    puzzle: &'a Puzzle,
    code: Code,
    /// Each of the player's threads: a digit's place, and its target's.
    plan: Vec<(usize, usize)>,
    /// `None` if they are too many. A hint then claims nothing that needs them.
    routes: Option<Routes>,
    /// The shortest route that hints follow, and each digit's way along it.
    route: Solution,
    threads: Vec<Thread>,
}

impl Game {
    /// The position after so many of [`Game::moves`]. `None` if it has no move to make.
    fn position(&self, made: usize) -> Option<Position<'_>> {
        let code = self.path()[made];
        let route = self.guide.route(code).filter(|route| route.steps() > 0)?;
        let mut position = Position {
            game: self,
            puzzle: &self.puzzle,
            code,
            plan: self.plan_after(made).iter().map(|it| (it.from - 1, it.to - 1)).collect(),
            routes: Routes::from(code, &self.puzzle, &self.guide),
            threads: Thread::all(&route),
            route,
        };
        position.follow_plan();
        Some(position)
    }

    /// A shortest route from the current code that keeps as much of the plan as any does.
    /// It does not count as help.
    pub(crate) fn route(&self) -> Option<Solution> {
        let planned = if self.plan().is_empty() { None } else { self.position(self.moves().len()) };
        planned.map(|position| position.route).or_else(|| self.guide.route(self.code()))
    }
}

impl Position<'_> {
    fn follow(&mut self, moves: Vec<Move>) {
        self.route.path = self.puzzle.rules.path(self.code, &moves);
        self.route.moves = moves;
        self.threads = Thread::all(&self.route);
    }

    fn digit(&self, place: usize) -> u8 {
        self.code.digits()[place]
    }

    fn wanted(&self, place: usize) -> u8 {
        self.puzzle.target.digits()[place]
    }

    /// Where the route leaves the digit that is now at `from`.
    fn end_of(&self, from: usize) -> usize {
        self.threads[from].end().0
    }

    /// The turns that would open the lock from `code`, if every dial turned alone and freely.
    fn turns_from(&self, code: Code) -> usize {
        turns_only(code, self.puzzle.target, self.puzzle.rules.digits)
    }

    /// Whether the route's move at `index` saves none of those turns.
    fn leads_away(&self, index: usize) -> bool {
        self.turns_from(self.route.path[index + 1]) >= self.turns_from(self.route.path[index])
    }

    fn is_pinned(&self, place: usize) -> bool {
        self.puzzle.rules.turning_with(place).is_empty()
    }

    /// Whether the lock is drawn as a map, where the player thinks of squares and not of digits.
    fn is_maze(&self) -> bool {
        self.code.dials() == 2 && self.puzzle.rules.dead_ends.is_some()
    }

    /// Whether dead ends are all that can make a route longer than it looks.
    fn has_only_dead_ends(&self) -> bool {
        self.puzzle.rules.dead_ends.is_some() && self.puzzle.rules.pins_and_gears.is_empty()
    }

    fn subject(&self, from: usize, to: Option<usize>) -> Subject {
        let digits = self.puzzle.rules.digits;
        Subject {
            from: from + 1,
            to: to.map(|to| to + 1),
            turns: to.map_or(0, |to| digits.short_way(self.digit(from), self.wanted(to))),
            turns_here: digits.turns(self.digit(from), self.wanted(from)),
            dial: None,
            partners: Vec::new(),
        }
    }
}
