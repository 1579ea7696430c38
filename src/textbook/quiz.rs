//! The questions of a quiz.
//!
//! A reader with a habit gives the same answer to every question of a kind: always the first choice,
//! say, or a tick on everything. So a question is asked only if its choices can be ordered so that no
//! answer is right for more than three tenths of the quiz. With two kinds, that holds any habit to 60%.

use super::{Method, NeighbourOutcome, Node, Playback};

const MOST_CHOICES: usize = 4;

#[apply(crate::js_type)]
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[serde(rename_all = "camelCase")]
pub enum QuestionKind {
    /// Which code is taken next?
    Next,
    /// Which of that code's neighbours will join the frontier?
    Join,
}

/// Why the right answer picks a choice, or leaves it.
#[apply(crate::js_type)]
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[serde(rename_all = "camelCase")]
pub enum ChoiceReason {
    TakenNext,
    /// A queue holds an older code.
    Newer,
    /// A stack holds a newer code.
    Older,
    GreaterEstimate,
    GreaterSum,
    /// It ties for A*'s least sum with a deeper code.
    Shallower,
    /// It joins the frontier.
    New,
    Seen,
    Dead,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Choice {
    pub code: Node,
    pub reason: ChoiceReason,
    /// Of a code that waits in a priority queue.
    pub priority: Option<u32>,
}

impl Choice {
    pub fn is_right(&self) -> bool {
        matches!(self.reason, ChoiceReason::TakenNext | ChoiceReason::New)
    }
}

#[derive(Clone)]
pub struct Question {
    pub kind: QuestionKind,
    /// The step on show. The question is about the one after it.
    pub step: usize,
    pub choices: Vec<Choice>,
}

impl Question {
    /// The right answer, with a bit for each choice.
    pub fn answer(&self) -> usize {
        self.choices.iter().rev().fold(0, |bits, choice| bits << 1 | usize::from(choice.is_right()))
    }
}

/// It sets each question only when that is wanted, since a search may have a million steps.
pub struct Quiz {
    /// The step at which it begins.
    pub from: usize,
    questions: Vec<Question>,
    /// How many it has set or passed over. Each step offers one of each kind.
    considered: usize,
    /// For each kind, how often each answer has been the right one.
    uses: [[usize; 1 << MOST_CHOICES]; 2],
}

impl Quiz {
    pub fn new(from: usize) -> Self {
        Self { from, questions: Vec::new(), considered: 0, uses: Default::default() }
    }

    /// `None` if the search ends first.
    pub fn question(&mut self, playback: &Playback, index: usize) -> Option<&Question> {
        while self.questions.len() <= index {
            let step = self.from + self.considered / 2;
            let kind = [QuestionKind::Next, QuestionKind::Join][self.considered % 2];
            let taken = playback.taken(step + 1)?;
            self.considered += 1;
            self.consider(playback, step, kind, taken);
        }
        self.questions.get(index)
    }

    /// Sets this question, unless it has only one choice or would reward a habit.
    fn consider(&mut self, playback: &Playback, step: usize, kind: QuestionKind, taken: usize) {
        let most_uses = (3 * (self.questions.len() + 1) / 10).max(1);
        let uses = &mut self.uses[kind as usize];
        let choices = match kind {
            // Listing a large frontier is slow, so that waits until some answer could be used.
            QuestionKind::Next if (0..MOST_CHOICES).all(|bit| uses[1 << bit] >= most_uses) => {
                return;
            }
            QuestionKind::Next => next_choices(playback, step, taken),
            QuestionKind::Join => join_choices(playback, step),
        };
        // The code that is taken picks the first order to try, so that answers follow no pattern.
        let shift = playback.code(taken).number() % 7;
        let orders = (0..choices.len()).map(|turn| {
            let mut choices = choices.clone();
            let by = (turn + shift) % choices.len();
            choices.rotate_left(by);
            Question { kind, step, choices }
        });
        let Some(question) = orders.min_by_key(|each| uses[each.answer()]) else { return };
        if choices.len() > 1 && uses[question.answer()] < most_uses {
            uses[question.answer()] += 1;
            self.questions.push(question);
        }
    }
}

/// The right code, and those that other rules would take: the oldest, the newest and the runner-up.
fn next_choices(playback: &Playback, step: usize, right: usize) -> Vec<Choice> {
    let entries = &playback.record.entries;
    let rank = |entry: usize| {
        playback.estimate.as_ref().map(|each| each.rank(entries[entry].code, entries[entry].depth))
    };
    let priority = |entry: usize| rank(entry).map(|rank| rank.priority);
    let mut waiting = playback.frontier(entries[right].side, step);
    // Only their ages could settle a tie of ranks, and those may be folded out of sight.
    if let Some(least) = rank(right) {
        waiting.retain(|&entry| rank(entry) != Some(least));
    }
    let choice = |&entry: &usize| {
        let reason = match playback.method {
            _ if entry == right => ChoiceReason::TakenNext,
            Method::BreadthFirst | Method::TwoEnded => ChoiceReason::Newer,
            Method::DepthFirst => ChoiceReason::Older,
            Method::Greedy => ChoiceReason::GreaterEstimate,
            Method::AStar if priority(entry) == priority(right) => ChoiceReason::Shallower,
            Method::AStar => ChoiceReason::GreaterSum,
        };
        Choice { code: entries[entry].code, reason, priority: priority(entry) }
    };
    let rivals = [waiting.iter().max(), waiting.iter().min()].into_iter().flatten().chain(&waiting);
    first_few([&right].into_iter().chain(rivals).map(choice))
}

/// Neighbours that join and neighbours that do not, in turn.
fn join_choices(playback: &Playback, step: usize) -> Vec<Choice> {
    let outcomes = playback.outcomes(step + 1);
    // The search stops part of the way through such a step.
    if outcomes.iter().any(|&(_, outcome)| outcome == NeighbourOutcome::Reached) {
        return Vec::new();
    }
    let found = |wanted, reason| {
        let codes = outcomes.iter().filter(move |&&(_, outcome)| outcome == wanted);
        codes.map(move |&(code, _)| Choice { code, reason, priority: None })
    };
    // Two moves can lead to one code, which is then both added and seen.
    let is_added = |code| {
        outcomes.contains(&(code, NeighbourOutcome::New))
            || outcomes.contains(&(code, NeighbourOutcome::Shorter))
    };
    let seen =
        found(NeighbourOutcome::Seen, ChoiceReason::Seen).filter(|each| !is_added(each.code));
    let mut refused = found(NeighbourOutcome::Dead, ChoiceReason::Dead).chain(seen);
    let mut joining = found(NeighbourOutcome::New, ChoiceReason::New);
    first_few((0..outcomes.len()).flat_map(|_| [joining.next(), refused.next()]).flatten())
}

/// Without repeats.
fn first_few(choices: impl Iterator<Item = Choice>) -> Vec<Choice> {
    let mut few = Vec::new();
    for choice in choices {
        if few.len() == MOST_CHOICES {
            break;
        }
        if !few.contains(&choice) {
            few.push(choice);
        }
    }
    few
}
