//! Judges `fewestMoves` and `route`, by the answer and by the order in which codes were taken.

use std::collections::{HashMap, HashSet};

use open_the_lock::{Code, Error, Puzzle, Rules};

use crate::cases::moves_from;
use crate::{Answer, Call, Case, Finding, Mistake, Run};

/// What a search must have known, rebuilt from the codes that it took.
#[derive(Default)]
struct Tracks {
    /// For each code found, its depth and the code that found it.
    found: HashMap<Code, (usize, Option<Code>)>,
    taken_twice: Option<Code>,
    /// Whether a code was taken while a shallower one was waiting.
    jumped_queue: bool,
}

impl Tracks {
    fn follow(start: Code, taken: &[String], rules: &Rules) -> Self {
        let mut tracks = Self { found: [(start, (0, None))].into(), ..Self::default() };
        let mut done = HashSet::new();
        let mut waiting_at_depth = vec![1];
        for text in taken {
            let known = rules.code(text).ok().and_then(|code| tracks.found.get_key_value(&code));
            // A search from both ends, say, leaves tracks that say nothing against it.
            let Some((&code, &(depth, _))) = known else { return Self::default() };
            if !done.insert(code) {
                tracks.taken_twice.get_or_insert(code);
                continue;
            }
            tracks.jumped_queue |= waiting_at_depth[..depth].iter().any(|&count| count > 0);
            waiting_at_depth.resize(waiting_at_depth.len().max(depth + 2), 0);
            waiting_at_depth[depth] -= 1;
            for (_, next) in moves_from(code, rules) {
                tracks.found.entry(next).or_insert_with(|| {
                    waiting_at_depth[depth + 1] += 1;
                    (depth + 1, Some(code))
                });
            }
        }
        tracks
    }

    fn route_to(&self, target: Code) -> Vec<String> {
        let back = std::iter::successors(Some(target), |code| self.found.get(code)?.1);
        let mut route: Vec<_> = back.map(|code| code.to_string()).collect();
        route.reverse();
        route
    }
}

pub(crate) fn judge(case: &Case, run: &Run) -> Result<Finding, Error> {
    let rules = case.rules()?;
    let puzzle = Puzzle::new(&case.start, &case.target, &rules)?;
    let optimal = puzzle.distance().unwrap_or_default();
    let tracks = Tracks::follow(puzzle.start(), &run.taken, &rules);

    let mut finding = match (case.call, &run.answer) {
        // Every two-dial case comes first, so a search that gets this far does end.
        (_, Answer::Stopped) if case.start.len() > 2 => Mistake::Slow.into(),
        (Call::Route, Answer::Stopped) if tracks.found.contains_key(&puzzle.target()) => {
            Mistake::EndlessWalk.into()
        }
        (_, Answer::Threw | Answer::Stopped) => Mistake::Unfinished.into(),
        (Call::Route, Answer::Strings(route)) => judge_route(case, route, optimal, &rules),
        (Call::Route, _) => Mistake::NotAList.into(),
        (_, &Answer::Number(count)) if count.fract() == 0.0 => {
            let moves = play(&tracks.route_to(puzzle.target()), &rules).ok();
            Finding {
                mistake: judge_count(count as isize, optimal, run.taken.len()),
                moves: moves.filter(|moves| moves.len() as f64 == count),
                ..Finding::default()
            }
        }
        _ => Mistake::NotANumber.into(),
    };
    finding.optimal = optimal;

    // A wrong answer is only the symptom. The case, or the tracks, may show the cause.
    let is_wrong = finding.mistake.is_some();
    let is_wrong_length = matches!(
        finding.mistake,
        Some(Mistake::CountsCodes | Mistake::OffByOne | Mistake::WrongCount | Mistake::TooLong)
    );
    if is_wrong && case.again {
        finding.mistake = Some(Mistake::Leftovers);
    } else if is_wrong && optimal == 0 {
        finding.mistake = Some(Mistake::SameCode);
    } else if run.answer == Answer::Threw {
        // The error has a line, which says more than the tracks can.
    } else if is_wrong && optimal > 1 && run.taken == [case.start.as_str()] {
        finding.mistake = Some(Mistake::Stuck);
    } else if is_wrong_length && tracks.jumped_queue {
        finding.mistake = Some(Mistake::Stack);
    } else if let Some(code) = tracks.taken_twice {
        let is_start = code == puzzle.start();
        finding.mistake = Some(if is_start { Mistake::Unmarked } else { Mistake::MarkedLate });
        finding.evidence = vec![code.to_string()];
        finding.is_only_waste = !is_wrong;
    }
    Ok(finding)
}

fn judge_count(count: isize, optimal: usize, taken: usize) -> Option<Mistake> {
    let Ok(count) = usize::try_from(count) else { return Some(Mistake::GaveUp) };
    match count.abs_diff(optimal) {
        0 => None,
        _ if taken > 1 && (taken..=taken + 1).contains(&count) => Some(Mistake::CountsCodes),
        1 => Some(Mistake::OffByOne),
        _ => Some(Mistake::WrongCount),
    }
}

fn judge_route(case: &Case, route: &[String], optimal: usize, rules: &Rules) -> Finding {
    let (Some(first), Some(last)) = (route.first(), route.last()) else {
        return Mistake::GaveUp.into();
    };
    if (first, last) != (&case.start, &case.target) {
        if (first, last) == (&case.target, &case.start) {
            return Mistake::Backwards.into();
        }
        let end = if *first == case.start { &case.target } else { &case.start };
        return Finding { evidence: vec![end.clone()], ..Mistake::EndMissing.into() };
    }
    match play(route, rules) {
        Err(jump) => Finding { evidence: jump.into(), ..Mistake::Jump.into() },
        Ok(moves) => {
            let mistake = (moves.len() > optimal).then_some(Mistake::TooLong);
            Finding { mistake, moves: Some(moves), ..Finding::default() }
        }
    }
}

/// The moves that pass through `route`, or the first two codes that no move joins.
fn play<'a>(route: &'a [String], rules: &Rules) -> Result<Vec<String>, &'a [String]> {
    let joining = |pair: &[String]| {
        let moves = moves_from(rules.code(&pair[0]).ok()?, rules);
        let (step, _) = moves.iter().find(|(_, next)| next.to_string() == pair[1])?;
        Some(step.to_string())
    };
    route.windows(2).map(|pair| joining(pair).ok_or(pair)).collect()
}
