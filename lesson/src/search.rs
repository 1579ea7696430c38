//! Grades `fewestMoves` and `route`, by the answers and by the order in which codes were taken.

use std::cell::OnceCell;

use open_the_lock::{Code, Error, Puzzle, Rules};

use crate::cases::moves_from;
use crate::habits::{FAULTY_HABITS, alternates, overwritten_depth};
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
        let rules = case.rules()?;
        let puzzle = Puzzle::new(&case.start, &case.target, &rules)?;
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
        let optimal = self.optimal.unsigned_abs();
        let replay = self.replay();
        StageFinding { index, mistake, evidence, optimal, moves, replay, ..StageFinding::default() }
    }
}

pub(crate) fn grade(cases: &[Case], runs: &[CallRecord]) -> Result<StageFinding, Error> {
    let attempts = cases.iter().zip(runs).map(|(case, run)| Attempt::new(case, run));
    let attempts: Vec<_> = attempts.collect::<Result<_, _>>()?;
    let habit = faulty_habit(&attempts);

    let waste = || {
        let index = habit.and_then(|_| attempts.iter().position(Attempt::strays))?;
        let finding = attempts[index].is_right().then(|| attempts[index].finding(index))?;
        Some(StageFinding { mistake: habit, is_only_waste: true, ..finding })
    };

    if let Some(index) = attempts.iter().position(|each| !each.is_right()) {
        let finding = attempts[index].finding(index);
        let mistake = cause(&attempts, index, habit, runs.len() == cases.len()).or(finding.mistake);
        // A slip that a smaller case proves helps more than a wrong count with no name.
        let is_unexplained = mistake.is_none() && attempts[index].count.is_some();
        let earlier = is_unexplained.then(waste).flatten().filter(|waste| waste.index < index);
        return Ok(earlier.unwrap_or(StageFinding { mistake, ..finding }));
    }
    // Right answers stand, however they were found, unless the order proves a known slip.
    if let Some(finding) = waste() {
        return Ok(finding);
    }
    let Some(last) = attempts.last() else { return Ok(StageFinding::passed(0)) };
    let replayed = attempts.iter().find(|each| each.optimal == REPLAYED_DISTANCE);
    let replay = replayed
        .and_then(Attempt::replay)
        .map(|replay| ComparedReplay { departure: None, ..replay });
    Ok(StageFinding { passed: true, replay, ..last.finding(attempts.len() - 1) })
}

/// The one faulty habit that allows the order of every run.
fn faulty_habit(attempts: &[Attempt]) -> Option<Mistake> {
    let fitting = FAULTY_HABITS
        .into_iter()
        .filter(|(habit, _)| attempts.iter().all(|each| habit.allows(each.taken(), &each.rules)));
    Mistake::only(fitting.map(|(_, mistake)| mistake))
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
    let has_pins_or_gears = !wrong.case.pins.is_empty() || !wrong.case.gears.is_empty();

    if index > 0 && attempts[index - 1].case == wrong.case {
        Some(Mistake::Leftovers)
    } else if wrong.optimal == 0 {
        (is_whole && closed().all(Attempt::is_right)).then_some(Mistake::SameCode)
    } else if wrong.run.answer == Answer::Threw {
        // The error has a line, which says more than the order can.
        None
    } else if has_pins_or_gears {
        wrong.run.taken.is_empty().then_some(Mistake::OwnNeighbours)
    } else if habit.is_some() && wrong.strays() {
        // A queue that holds too much still gives right answers, unless depths are overwritten.
        let explains = habit == Some(Mistake::Stack) && wrong.count > Some(wrong.optimal);
        if explains || wrong.run.answer == Answer::Stopped {
            habit
        } else {
            miscount(attempts, wrong)
        }
    } else if is_whole && closed().all(|each| each.run.taken == each.case.start) {
        Some(Mistake::Stuck)
    } else {
        miscount(attempts, wrong)
    }
}

/// The one way of counting wrongly that gives every answer that came back.
fn miscount(attempts: &[Attempt], wrong: &Attempt) -> Option<Mistake> {
    let count = wrong.count?;
    let returned = |each: &&Attempt| !matches!(each.run.answer, Answer::Threw | Answer::Stopped);
    let answered = || attempts.iter().filter(returned).filter(|each| each.optimal > 0);
    // A rule that is seen at only one distance could be chance.
    answered().find(|each| each.optimal != wrong.optimal)?;
    let always =
        |rule: &dyn Fn(&Attempt) -> Option<isize>| answered().all(|each| each.count == rule(each));

    let steps = |each: &Attempt| each.taken().len() as isize;
    let surplus = count.saturating_sub(steps(wrong));
    let met_hastily = |each: &Attempt| {
        each.count == Some(each.optimal + 1) && alternates(each.taken(), each.ends, &each.rules)
    };
    let as_answered =
        |each: &Attempt| Answered { start: each.ends[0], target: each.ends[1], count: each.count };
    let candidates = [
        (count >= 0
            && steps(wrong) > 0
            && (-1..=1).contains(&surplus)
            && always(&|each| Some(steps(each) + surplus)))
        .then_some(Mistake::CountsCodes),
        (count >= 0 && always(&|_| Some(count))).then_some(Mistake::CountNeverGrows),
        always(&|each| overwritten_depth(each.taken(), each.ends[1], &each.rules))
            .then_some(Mistake::MarkedLate),
        answered()
            .all(|each| each.is_right() || met_hastily(each))
            .then_some(Mistake::FirstMeeting),
        identify([wrong].into_iter().chain(answered()).map(as_answered)),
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
