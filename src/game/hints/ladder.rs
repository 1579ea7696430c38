//! The Hint button: each press tells a little more.

use super::Position;
use super::idea::{Idea, IdeaKind};
use super::plan::WrongThread;
use super::purpose::Advice;
use crate::game::Action;
use crate::game::threads::place_after;
use crate::{Code, Game, Verdict};

/// One rung of the ladder.
#[apply(crate::js_type)]
#[derive(Debug)]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum Hint {
    /// The optimum is out of reach, since the move at this index of [`Game::moves`].
    Lost {
        index: usize,
    },
    /// The idea of the code where the optimum was lost, which no longer applies.
    Missed {
        code: Code,
        idea: Idea,
    },
    Thread {
        wrong: WrongThread,
    },
    Idea {
        idea: Idea,
        plan: Option<PlanCheck>,
    },
    Move {
        advice: Advice,
    },
}

/// What is known of a plan that is not known to be wrong.
#[apply(crate::js_type)]
#[derive(Debug, PartialEq, Eq)]
#[serde(rename_all = "camelCase")]
pub enum PlanCheck {
    Right,
    /// The hints' route does not keep it, and the others are too many to compare.
    Unchecked,
}

/// What the player has been told in this try.
#[derive(Default)]
pub(crate) struct Ladder {
    /// The index in the history of the move that lost the optimum.
    slip: Option<usize>,
    /// The code whose idea was told last.
    idea_at: Option<Code>,
    /// After one move, every hint gives a move.
    has_given_move: bool,
}

impl Ladder {
    /// The history is replaced from this index on.
    pub fn note_action(&mut self, index: usize, action: Action) {
        self.slip = self.slip.filter(|&slip| slip < index);
        if action == Action::Restart {
            *self = Self::default();
        }
    }

    /// A new plan gets a verdict before any more moves are given.
    pub fn note_new_plan(&mut self) {
        *self = Self { slip: self.slip, ..Self::default() };
    }
}

impl Game {
    /// The next hint, which counts as help. `None` if there is no move to make.
    pub(crate) fn next_hint(&mut self) -> Option<Hint> {
        let made = self.moves().len();
        let slip = self.first_slip();
        let slip_in_history = slip.map(|index| self.done - made + index);
        let position = self.position(made)?;
        let hint = match slip {
            Some(index) if self.ladder.slip != slip_in_history => Hint::Lost { index },
            _ if self.ladder.has_given_move || self.ladder.idea_at == Some(position.code) => {
                Hint::Move { advice: position.advice() }
            }
            _ => position.first_hint(slip),
        };
        match hint {
            Hint::Lost { .. } => self.ladder.slip = slip_in_history,
            Hint::Move { .. } => self.ladder.has_given_move = true,
            _ => self.ladder.idea_at = Some(self.code()),
        }
        self.hints_used = self.hints_used.saturating_add(1);
        Some(hint)
    }

    /// The last rung at once. It goes with [`Game::hint`], which counts the help.
    pub(crate) fn give_move(&mut self) -> Option<Advice> {
        let advice = self.advice_after(self.moves().len())?;
        self.ladder.has_given_move = true;
        Some(advice)
    }

    /// The move that a hint gives after so many of [`Game::moves`].
    pub(crate) fn advice_after(&self, made: usize) -> Option<Advice> {
        Some(self.position(made)?.advice())
    }

    /// The next move of a worked example, if the rest of the example is a shortest route.
    pub(crate) fn explain_redo(&self) -> Option<Advice> {
        let ahead = &self.history[self.done..];
        let is_shortest = self.guide.distance(self.code()) == Some(ahead.len());
        if !is_shortest || ahead.last()?.1 != self.puzzle.target {
            return None;
        }
        let moves = ahead.iter().map(|&(action, _)| match action {
            Action::Play(step) => Some(step),
            Action::Restart => None,
        });
        let mut position = self.position(self.moves().len())?;
        position.follow(moves.collect::<Option<_>>()?);
        Some(position.advice())
    }

    /// The index of the first of [`Game::moves`] that was on no shortest route.
    pub(crate) fn first_slip(&self) -> Option<usize> {
        self.review().iter().position(|&verdict| verdict != Verdict::Best)
    }
}

impl Position<'_> {
    fn first_hint(&self, slip: Option<usize>) -> Hint {
        let idea = self.idea();
        if self.plan.is_empty() {
            let is_slight = idea.kind >= IdeaKind::Wraps && idea.kind != IdeaKind::Count;
            let missed = slip.filter(|_| is_slight).and_then(|slip| self.missed_idea(slip));
            return missed.unwrap_or(Hint::Idea { idea, plan: None });
        }
        if let Some(wrong) = self.wrong_thread(idea.subject.as_ref().map(|it| it.from - 1)) {
            return Hint::Thread { wrong };
        }
        let plan = if self.keeps_plan() { PlanCheck::Right } else { PlanCheck::Unchecked };
        Hint::Idea { idea, plan: Some(plan) }
    }

    /// The idea at the slip, if its digit is now bound for another target.
    fn missed_idea(&self, slip: usize) -> Option<Hint> {
        let then = self.game.position(slip)?;
        let idea = then.idea();
        let subject = idea.subject.as_ref()?;
        let since = &self.game.moves()[slip..];
        let place = since.iter().fold(subject.from - 1, |place, &step| place_after(step, place));
        (self.end_of(place) + 1 != subject.to?).then_some(Hint::Missed { code: then.code, idea })
    }
}
