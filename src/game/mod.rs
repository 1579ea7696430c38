//! A puzzle in play: history, hints and the review.

use std::cmp::Ordering;

use crate::solver::Guide;
use crate::{Code, Error, Move, Puzzle, Solution};

pub(crate) mod hints;
pub(crate) mod history;
pub(crate) mod merge;
pub(crate) mod notes;
pub(crate) mod route;
pub(crate) mod score;
#[cfg(test)]
mod score_tests;
mod status;
#[cfg(test)]
mod tests;
pub(crate) mod threads;

/// What a move did to the distance left.
#[apply(crate::js_type)]
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[serde(rename_all = "camelCase")]
pub enum Verdict {
    /// One closer: the move lies on a shortest route.
    Best,
    /// No closer and no further.
    Wasted,
    /// One further away.
    Backward,
}

/// Something that can be undone.
#[apply(crate::js_string)]
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Action {
    Play(Move),
    Restart,
}

/// A puzzle being played, with undo, redo and exact hints.
///
/// ```
/// use open_the_lock::{Game, Move, Puzzle, Rules, Verdict};
///
/// let mut game = Game::new(Puzzle::new("1234", "2144", &Rules::default())?);
/// game.play(Move::Up(3))?;
/// for step in game.hint().expect("there are no dead ends").moves {
///     game.play(step)?;
/// }
/// assert!(game.is_solved());
/// assert_eq!((game.moves().len(), game.optimal()), (4, Some(2)));
/// assert_eq!(game.review()[0], Verdict::Backward);
/// # Ok::<(), open_the_lock::Error>(())
/// ```
pub struct Game {
    pub(crate) puzzle: Puzzle,
    guide: Guide,
    /// Each action with the code after it. Those from `done` on have been undone.
    history: Vec<(Action, Code)>,
    done: usize,
    hints_used: usize,
    ladder: hints::ladder::Ladder,
    pub(crate) notes: notes::Notes,
}

impl Game {
    /// Begins a game. It searches only as far as each question needs, and keeps what it finds.
    pub fn new(puzzle: Puzzle) -> Self {
        let guide = Guide::new(&puzzle);
        Self {
            guide,
            puzzle,
            history: Vec::new(),
            done: 0,
            hints_used: 0,
            ladder: hints::ladder::Ladder::default(),
            notes: notes::Notes::default(),
        }
    }

    /// The code that the lock shows.
    pub fn code(&self) -> Code {
        self.history[..self.done].last().map_or(self.puzzle.start, |&(_, code)| code)
    }

    /// The moves that lead from the start to the current code.
    pub fn moves(&self) -> Vec<Move> {
        self.attempt().map(|(step, _)| step).collect()
    }

    /// The fewest moves from the start; `None` if the target is unreachable.
    pub fn optimal(&self) -> Option<usize> {
        self.guide.distance(self.puzzle.start)
    }

    /// Whether the lock is open.
    pub fn is_solved(&self) -> bool {
        self.puzzle.is_open_at(self.code())
    }

    /// How often help was asked for. Undoing and restarting do not lower it.
    pub fn hints_used(&self) -> usize {
        self.hints_used
    }

    /// Plays a move and forgets whatever was undone. An open lock stays put, and gives `false`.
    ///
    /// # Errors
    /// As [`Rules::apply`](crate::Rules::apply). The game is then unchanged.
    pub fn play(&mut self, step: Move) -> Result<bool, Error> {
        let next = self.puzzle.rules.apply(self.code(), step)?;
        let step = self.puzzle.rules.as_written(step, next.dials())?;
        let is_shut = !self.is_solved();
        if is_shut {
            self.record(Action::Play(step), next);
        }
        Ok(is_shut)
    }

    /// Goes back to the start, in a way that can be undone. `false` if no move had been made.
    pub fn restart(&mut self) -> bool {
        let has_moved = self.has_moved();
        if has_moved {
            self.record(Action::Restart, self.puzzle.start);
        }
        has_moved
    }

    /// Takes back the last move or restart. `false` if there is none.
    pub fn undo(&mut self) -> bool {
        let can = self.can_undo();
        self.done -= usize::from(can);
        can
    }

    /// Repeats what was last undone. `false` if there is nothing.
    pub fn redo(&mut self) -> bool {
        let can = self.can_redo();
        self.done += usize::from(can);
        can
    }

    /// A shortest route from the current code. It counts as help if it holds a move.
    pub fn hint(&mut self) -> Option<Solution> {
        let route = self.route()?;
        self.hints_used = self.hints_used.saturating_add(usize::from(route.steps() > 0));
        Some(route)
    }

    /// A verdict on each of [`moves`](Self::moves). All are wasted if the target is unreachable.
    pub fn review(&self) -> Vec<Verdict> {
        let codes = self.path();
        let mut verdicts = vec![Verdict::Wasted; codes.len() - 1];
        let Some(mut after) = self.guide.distance(self.code()) else { return verdicts };
        for (index, verdict) in verdicts.iter_mut().enumerate().rev() {
            let before = self.guide.distance(codes[index]).unwrap_or(after);
            *verdict = match after.cmp(&before) {
                Ordering::Less => Verdict::Best,
                Ordering::Equal => Verdict::Wasted,
                Ordering::Greater => Verdict::Backward,
            };
            after = before;
        }
        verdicts
    }

    pub(crate) fn can_undo(&self) -> bool {
        self.done > 0
    }

    pub(crate) fn can_redo(&self) -> bool {
        self.done < self.history.len()
    }

    /// The start, and the code after each of [`moves`](Self::moves).
    pub(crate) fn path(&self) -> Vec<Code> {
        let mut codes = vec![self.puzzle.start];
        codes.extend(self.attempt().map(|(_, code)| code));
        codes
    }

    fn has_moved(&self) -> bool {
        matches!(self.history[..self.done].last(), Some((Action::Play(_), _)))
    }

    /// The moves since the last restart, each with the code after it.
    fn attempt(&self) -> impl Iterator<Item = (Move, Code)> {
        let done = &self.history[..self.done];
        let restart = done.iter().rposition(|(action, _)| *action == Action::Restart);
        done[restart.unwrap_or(0)..].iter().filter_map(|&(action, code)| match action {
            Action::Play(step) => Some((step, code)),
            Action::Restart => None,
        })
    }

    fn record(&mut self, action: Action, code: Code) {
        self.ladder.note_action(self.done, action);
        self.history.truncate(self.done);
        self.history.push((action, code));
        self.done += 1;
    }
}
