//! The Hint button: each press tells a little more.

use super::advice::{Advice, Journey};
use super::threads::Thread;
use crate::{Code, Game, Move, Solution};

/// A square further on than this is no easier to find than the target.
const FURTHEST_SQUARE: usize = 4;

/// One rung of the ladder. Places count from 1.
#[apply(crate::js_type)]
#[derive(Debug)]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum Hint {
    /// The optimum is out of reach, since the move at this index of [`Game::moves`].
    Lost {
        index: usize,
    },
    /// Where one digit goes, and the places of the digits that next ride a gear together.
    Thread {
        journey: Journey,
        riders: Vec<usize>,
    },
    /// A code on the way round the dead ends.
    Square {
        code: Code,
    },
    Move {
        advice: Advice,
    },
}

impl Game {
    /// The next hint, which counts as help. `None` if there is no move to make.
    ///
    /// `carries_on`: the player knows that the optimum is lost. `wants_move`: the player has had a
    /// thread or a square, and asks again.
    pub(crate) fn next_hint(&mut self, carries_on: bool, wants_move: bool) -> Option<Hint> {
        let route = self.route().filter(|route| route.steps() > 0)?;
        let mistake = if carries_on { None } else { self.first_mistake(&self.review()) };
        let hint = match mistake {
            Some((index, _)) => Hint::Lost { index },
            None if wants_move => Hint::Move { advice: self.advice()? },
            None => self.point_along(&route)?,
        };
        self.hints_used = self.hints_used.saturating_add(1);
        Some(hint)
    }

    fn point_along(&self, route: &Solution) -> Option<Hint> {
        let rules = &self.puzzle.rules;
        let first_swap = route.moves.iter().position(|step| step.is_swap());
        if self.is_maze() || (rules.dead_ends.is_some() && first_swap.is_none()) {
            // The next code would give the move away, so the square is at least two moves on.
            let halfway = route.steps().div_ceil(2).clamp(2, FURTHEST_SQUARE).min(route.steps());
            let to_swap_from = first_swap.filter(|at| (2..=FURTHEST_SQUARE).contains(at));
            return Some(Hint::Square { code: route.path[to_swap_from.unwrap_or(halfway)] });
        }

        let threads = Thread::all(route);
        let turns_gear = |step: &Move| !step.is_swap() && rules.is_geared(step.parts().1 - 1);
        let ride = route.moves.iter().position(turns_gear);
        let rides = |thread: &&Thread| thread.turns().any(|(index, _)| Some(index) == ride);
        let riders: Vec<_> = threads.iter().filter(rides).map(|thread| thread.0[0].0 + 1).collect();
        let tells_most = |journey: &Journey| {
            let travels = (journey.to != journey.from, journey.via != journey.from);
            // So that the next rung, where it can, speaks of the same digit.
            let stops = &threads[journey.from - 1].0;
            (riders.contains(&journey.from), travels, stops[0] != stops[1], journey.saving())
        };
        // Reversed, so that the leftmost wins a tie.
        let journeys = threads.iter().rev().map(|thread| Journey::of(thread, &self.puzzle));
        Some(Hint::Thread { journey: journeys.max_by_key(tells_most)?, riders })
    }
}
