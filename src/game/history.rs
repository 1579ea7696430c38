//! A game as plain data, and the ways back into one.

use serde::{Serialize, Serializer};

use super::Action;
use super::hints::ladder::Ladder;
use crate::{Error, Game, Move};

/// How [`Action::Restart`] is written.
pub(crate) const RESTART: &str = "restart";

impl Serialize for Action {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match self {
            Self::Play(step) => step.serialize(serializer),
            Self::Restart => RESTART.serialize(serializer),
        }
    }
}

/// All that there is to store of a game.
#[apply(crate::js_type)]
#[serde(rename_all = "camelCase")]
pub struct History {
    pub actions: Vec<Action>,
    /// How many of the last actions have been undone.
    pub undone: usize,
    pub hints_used: usize,
}

impl Game {
    pub(crate) fn history(&self) -> History {
        let actions = self.history.iter().map(|&(action, _)| action).collect();
        History { actions, undone: self.history.len() - self.done, hints_used: self.hints_used }
    }

    /// The moves and restarts that have not been undone.
    pub(crate) fn actions_done(&self) -> usize {
        self.done
    }

    /// Replaces the game with this history. If that does not replay, nothing changes.
    pub(crate) fn restore(&mut self, history: &History) -> Result<(), Error> {
        let before = (std::mem::take(&mut self.history), std::mem::take(&mut self.done));
        for &action in &history.actions {
            let outcome = match action {
                Action::Play(step) => self.play(step),
                Action::Restart => Ok(self.restart()),
            };
            if let Err(error) = outcome {
                (self.history, self.done) = before;
                return Err(error);
            }
        }
        self.done = self.done.saturating_sub(history.undone);
        self.hints_used = history.hints_used;
        self.ladder = Ladder::default();
        self.notes.late_help &= self.is_solved();
        Ok(())
    }

    /// Makes the game a worked example, whose moves all wait to be redone.
    pub(crate) fn demonstrate(&mut self, moves: Vec<Move>) -> Result<(), Error> {
        let actions = moves.into_iter().map(Action::Play).collect();
        self.restore(&History { actions, undone: usize::MAX, hints_used: 0 })
    }

    /// Undoes all but the first so many of [`Game::moves`]. `false` if there were no more.
    pub(crate) fn rewind(&mut self, kept: usize) -> bool {
        let extra = self.attempt().count().saturating_sub(kept);
        self.done -= extra;
        extra > 0
    }
}
