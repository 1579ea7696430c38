//! The questions of a scored quiz.
//!
//! A reader with a habit gives the same answer to every question of a kind: always the first choice,
//! say, or a tick on everything. So a question is asked only if its choices can be ordered so that no
//! answer is right for more than three tenths of the quiz. With two kinds, that holds any habit to 60%.

use super::{Finding, Node, Replay};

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

/// A code, and whether the right answer picks it.
type Choice = (Node, bool);

pub struct Question {
    pub kind: QuestionKind,
    /// The step on show. The question is about the one after it.
    pub step: usize,
    pub choices: Vec<Choice>,
}

impl Question {
    /// The right answer, with a bit for each choice.
    pub fn answer(&self) -> usize {
        self.choices.iter().rev().fold(0, |bits, &(_, is_right)| bits << 1 | usize::from(is_right))
    }
}

/// `count` questions from the step `from` on, or fewer if the search ends first.
pub fn questions(replay: &Replay, from: usize, count: usize) -> Vec<Question> {
    let mut asked: Vec<Question> = Vec::new();
    let mut uses = [[0; 1 << MOST_CHOICES]; 2];
    let steps = from..replay.steps();
    for (step, kind) in
        steps.flat_map(|step| [(step, QuestionKind::Next), (step, QuestionKind::Join)])
    {
        if asked.len() >= count {
            break;
        }
        let choices = match kind {
            QuestionKind::Next => next_choices(replay, step),
            QuestionKind::Join => join_choices(replay, step),
        };
        let uses = &mut uses[kind as usize];
        // The code that is taken picks the first order to try, so that answers follow no pattern.
        let shift = replay.taken(step + 1).map_or(0, |taken| {
            replay.lock.graph.code(replay.record.entries[taken].code).number() % 7
        });
        let orders = (0..choices.len()).map(|turn| {
            let mut choices = choices.clone();
            let by = (turn + shift) % choices.len();
            choices.rotate_left(by);
            Question { kind, step, choices }
        });
        let Some(question) = orders.min_by_key(|each| uses[each.answer()]) else { continue };
        if choices.len() > 1 && uses[question.answer()] < (3 * (asked.len() + 1) / 10).max(1) {
            uses[question.answer()] += 1;
            asked.push(question);
        }
    }
    asked
}

/// The right code, and those that other rules would take: the oldest, the newest and the runner-up.
fn next_choices(replay: &Replay, step: usize) -> Vec<Choice> {
    let Some(right) = replay.taken(step + 1) else { return Vec::new() };
    let entries = &replay.record.entries;
    let mut waiting = replay.frontier(entries[right].side, step);
    // Only their ages could settle a tie of ranks, and those may be folded out of sight.
    if let Some(estimate) = &replay.estimate {
        let rank = |entry: usize| estimate.rank(entries[entry].code, entries[entry].depth);
        waiting.retain(|&entry| rank(entry) != rank(right));
    }
    let rivals = [waiting.iter().max(), waiting.iter().min()].into_iter().flatten().chain(&waiting);
    let entries =
        [&right].into_iter().chain(rivals).map(|&each| (entries[each].code, each == right));
    first_few(entries)
}

/// Neighbours that join and neighbours that do not, in turn.
fn join_choices(replay: &Replay, step: usize) -> Vec<Choice> {
    let findings = replay.findings(step + 1);
    // The search stops part of the way through such a step.
    if findings.iter().any(|&(_, finding)| finding == Finding::Reached) {
        return Vec::new();
    }
    let found = |wanted| {
        findings.iter().filter(move |&&(_, finding)| finding == wanted).map(|&(code, _)| code)
    };
    // Two moves can lead to one code, which is then both new and seen.
    let added: Vec<Node> = found(Finding::New).chain(found(Finding::Shorter)).collect();
    let refused = found(Finding::Dead).chain(found(Finding::Seen));
    let mut refused = refused.filter(|code| !added.contains(code)).map(|code| (code, false));
    let mut joining = found(Finding::New).map(|code| (code, true));
    first_few((0..findings.len()).flat_map(|_| [joining.next(), refused.next()]).flatten())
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
