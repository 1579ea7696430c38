//! Grades `fewestMoves` and `route`, by the answers and by the order in which codes were taken.

use std::cell::OnceCell;

use open_the_lock::{Code, Error, Rules};

use crate::cases::{moves_from, neighbours_of};
use crate::habits::{FAULTY_HABITS, Finder, Habit, alternates};
use crate::suspects::{Answered, identify};
use crate::{
    Answer, Call, CallRecord, Case, ComparedReplay, DepartureReason, Mistake, StageFinding,
};

/// A search that passes is replayed on a case this far, which is long enough to show its layers.
const REPLAYED_DISTANCE: isize = 4;

/// One run, with the truth about its case.
struct Attempt<'a> {
    case: &'a Case,
    run: &'a CallRecord,
    rules: Rules,
    ends: [Code; 2],
    optimal: isize,
    /// The moves that it claims, by a number or by a route that can be played.
    count: Option<isize>,
    taken: OnceCell<Vec<Code>>,
}

impl<'a> Attempt<'a> {
    fn new(case: &'a Case, run: &'a CallRecord) -> Result<Self, Error> {
        let puzzle = case.puzzle()?;
        let rules = puzzle.rules().clone();
        let count = match (case.call, &run.answer) {
            (Call::FewestMoves, &Answer::Number(count)) if count.fract() == 0.0 => {
                Some(count as isize)
            }
            (Call::Route, Answer::Strings(route)) if opens(case, route, &rules) => {
                Some(route.len() as isize - 1)
            }
            _ => None,
        };
        let optimal = puzzle.distance().map_or(-1, |moves| moves as isize);
        let ends = [puzzle.start(), puzzle.target()];
        Ok(Self { case, run, rules, ends, optimal, count, taken: OnceCell::new() })
    }

    fn is_right(&self) -> bool {
        self.count == Some(self.optimal)
    }

    /// The codes taken, as far as they are codes of this lock.
    fn taken(&self) -> &[Code] {
        self.taken.get_or_init(|| {
            let texts =
                self.run.taken.split(' ').take_while(|text| text.len() == self.case.start.len());
            texts.map_while(|text| self.rules.code(text).ok()).collect()
        })
    }

    fn has_habit(&self, habit: Habit) -> bool {
        habit.allows(self.taken(), &self.rules)
    }

    fn depth_by(&self, finder: Finder) -> Option<isize> {
        finder.depth(self.taken(), self.ends[1], &self.rules)
    }

    fn replay(&self) -> Option<ComparedReplay> {
        ComparedReplay::new(self.taken(), self.ends, &self.rules)
    }

    /// Whether it took a code that breadth-first search would not.
    fn strays(&self) -> bool {
        let departure = self.replay().and_then(|replay| replay.departure);
        departure.is_some_and(|departure| departure.reason != DepartureReason::Ended)
    }

    /// What is plainly wrong with the answer, with the codes that show it.
    fn symptom(&self) -> (Option<Mistake>, Vec<String>) {
        let mistake = match (self.case.call, &self.run.answer, self.count) {
            _ if self.is_right() => None,
            (Call::Route, _, Some(_)) => Some(Mistake::TooLong),
            (Call::Route, Answer::Strings(route), None) => return self.route_symptom(route),
            (Call::Route, answer, None) => answer.wrong_type(Mistake::NotAList),
            (_, _, Some(count)) => (count == -1).then_some(Mistake::GaveUp),
            (_, answer, None) => answer.wrong_type(Mistake::NotANumber),
        };
        (mistake, Vec::new())
    }

    fn route_symptom(&self, route: &[String]) -> (Option<Mistake>, Vec<String>) {
        let opens = |route: Vec<String>| opens(self.case, &route, &self.rules);
        let (start, target) = (vec![self.case.start.clone()], vec![self.case.target.clone()]);
        if route.is_empty() {
            (Some(Mistake::GaveUp), Vec::new())
        } else if opens(route.iter().rev().cloned().collect()) {
            (Some(Mistake::Backwards), Vec::new())
        } else if let Err(jump) = play(route, &self.rules) {
            (Some(Mistake::Jump), jump.into())
        } else if opens([&start, route].concat()) {
            (Some(Mistake::EndMissing), start)
        } else if opens([route, &target].concat()) {
            (Some(Mistake::EndMissing), target)
        } else {
            (None, Vec::new())
        }
    }

    fn finding(&self, index: usize) -> StageFinding {
        let (mistake, evidence) = self.symptom();
        let moves = match &self.run.answer {
            Answer::Strings(route) if self.count.is_some() => play(route, &self.rules).ok(),
            _ => None,
        };
        let optimal = self.optimal;
        let replay = self.replay();
        StageFinding { index, mistake, evidence, optimal, moves, replay, ..StageFinding::default() }
    }
}

pub(crate) fn grade(cases: &[Case], runs: &[CallRecord]) -> Result<StageFinding, Error> {
    let attempts = cases.iter().zip(runs).map(|(case, run)| Attempt::new(case, run));
    let attempts: Vec<_> = attempts.collect::<Result<_, _>>()?;
    let habit = faulty_habit(&attempts);

    if let Some(index) = attempts.iter().position(|each| !each.is_right()) {
        let finding = attempts[index].finding(index);
        let cause = cause(&attempts, index, habit, runs.len() == cases.len());
        return Ok(StageFinding { mistake: cause.or(finding.mistake), ..finding });
    }
    // Right answers stand, however they were found.
    let Some(last) = attempts.last() else { return Ok(StageFinding::passed(0)) };
    let tip = habit.filter(|&habit| habit != Mistake::Stack);
    let replay = if tip.is_some() {
        attempts.iter().find(|each| each.strays()).and_then(Attempt::replay)
    } else {
        let replayed = attempts.iter().find(|each| each.optimal == REPLAYED_DISTANCE);
        let replay = replayed.and_then(Attempt::replay);
        replay.map(|replay| ComparedReplay { departure: None, ..replay })
    };
    Ok(StageFinding { passed: true, tip, replay, ..last.finding(attempts.len() - 1) })
}

/// The one faulty habit that allows the order of every run, if breadth-first search does not.
fn faulty_habit(attempts: &[Attempt]) -> Option<Mistake> {
    let fits = |&(habit, _): &(Habit, Mistake)| attempts.iter().all(|each| each.has_habit(habit));
    let habit = Mistake::only(FAULTY_HABITS.into_iter().filter(fits).map(|(_, mistake)| mistake));
    habit.filter(|_| attempts.iter().any(Attempt::strays) && !is_steered(attempts))
}

/// Whether the order depends on the target, as in A* or greedy search. No habit's does.
fn is_steered(attempts: &[Attempt]) -> bool {
    attempts.windows(2).any(|pair| {
        let mut steps = pair[0].taken().iter().zip(pair[1].taken());
        steps.next().is_some_and(|(one, other)| one == other)
            && steps.any(|(one, other)| one != other)
    })
}

/// Why the attempt at `index`, the first wrong one, is wrong. `is_whole` says that every case ran.
fn cause(
    attempts: &[Attempt],
    index: usize,
    habit: Option<Mistake>,
    is_whole: bool,
) -> Option<Mistake> {
    let wrong = &attempts[index];
    let closed = || attempts.iter().filter(|each| each.optimal > 0);

    if index > 0 && attempts[index - 1].case == wrong.case {
        Some(Mistake::Leftovers)
    } else if wrong.optimal == 0 {
        (is_whole && closed().all(Attempt::is_right)).then_some(Mistake::SameCode)
    } else if wrong.run.answer == Answer::Threw {
        // The error has a line, which says more than the order can.
        None
    } else if wrong.run.answer == Answer::Stopped {
        // The marking is to blame only if the work went into taking codes again and again.
        let took_too_many = wrong.taken().len() > 9usize.pow(wrong.case.start.len() as u32);
        habit.filter(|habit| {
            took_too_many && matches!(habit, Mistake::NeverMarks | Mistake::MarkedLate)
        })
    } else if is_whole && closed().all(|each| each.run.taken == each.case.start) {
        Some(Mistake::Stuck)
    } else {
        miscount(attempts, wrong, habit)
    }
}

/// The one slip that gives both the order of every run and every answer that came back.
fn miscount(attempts: &[Attempt], wrong: &Attempt, habit: Option<Mistake>) -> Option<Mistake> {
    let count = wrong.count?;
    let returned = |each: &&Attempt| !matches!(each.run.answer, Answer::Threw | Answer::Stopped);
    let answered = || attempts.iter().filter(returned).filter(|each| each.optimal > 0);
    let always =
        |rule: &dyn Fn(&Attempt) -> Option<isize>| answered().all(|each| each.count == rule(each));
    let counts_by = |finder| always(&|each| each.depth_by(finder));
    if habit == Some(Mistake::Stack) {
        return habit.filter(|_| counts_by(Finder::First) || counts_by(Finder::Last));
    }
    if habit == Some(Mistake::StartUnmarked) {
        // Where a swap of equal digits finds the start at once, its depth of 0 is overwritten.
        let is_explained = |each: &Attempt| {
            let finds_itself =
                neighbours_of(each.ends[0], &each.rules).any(|next| next == each.ends[0]);
            each.is_right() || (finds_itself && each.count == Some(each.optimal + 1))
        };
        return habit.filter(|_| answered().all(is_explained));
    }
    // A rule that is seen at only one distance could be chance.
    answered().find(|each| each.optimal != wrong.optimal)?;

    let goes_by_layers = !answered().any(Attempt::strays);
    let has_a_queue =
        habit == Some(Mistake::MarkedLate) || answered().all(|each| each.has_habit(Habit::Sound));
    let steps = |each: &Attempt| each.taken().len() as isize;
    let surplus = count.saturating_sub(steps(wrong));
    let counts_steps = steps(wrong) > 0
        && (-1..=1).contains(&surplus)
        && always(&|each| Some(steps(each) + surplus));
    let meets_hastily = |each: &Attempt| {
        (each.is_right() || each.count == Some(each.optimal + 1))
            && alternates(each.taken(), each.ends, &each.rules)
    };
    let answers = [wrong].into_iter().chain(answered()).map(|each| {
        let [start, target] = each.ends;
        Answered { start, target, count: each.count, taken: each.taken() }
    });
    let candidates = [
        (goes_by_layers && count >= 0 && counts_steps).then_some(Mistake::CountsCodes),
        (goes_by_layers && count >= 0 && always(&|_| Some(count)))
            .then_some(Mistake::CountNeverGrows),
        (has_a_queue && counts_by(Finder::Last)).then_some(Mistake::MarkedLate),
        answered().all(meets_hastily).then_some(Mistake::FirstMeeting),
        identify(answers),
    ];
    Mistake::only(candidates.into_iter().flatten())
}

fn opens(case: &Case, route: &[String], rules: &Rules) -> bool {
    (route.first(), route.last()) == (Some(&case.start), Some(&case.target))
        && play(route, rules).is_ok()
}

/// The moves that pass through `route`, or the first two codes that no move joins.
fn play<'a>(route: &'a [String], rules: &Rules) -> Result<Vec<String>, &'a [String]> {
    let joining = |pair: &[String]| {
        let (from, to) = (rules.code(&pair[0]).ok()?, rules.code(&pair[1]).ok()?);
        let (step, _) = moves_from(from, rules).into_iter().find(|&(_, next)| next == to)?;
        Some(step.to_string())
    };
    route.windows(2).map(|pair| joining(pair).ok_or(pair)).collect()
}
