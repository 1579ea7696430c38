//! Grades `neighbours`, by what its list has too much or too little of.

use open_the_lock::{Code, Error, Move, Rules};

use crate::cases::moves_from;
use crate::{Answer, CallRecord, Case, Mistake, StageFinding};

/// How one list differs from the true neighbours.
struct Comparison {
    code: Code,
    extra: Vec<String>,
    lacking: Vec<(Move, Code)>,
    has_a_swap: bool,
}

impl Comparison {
    /// Order and repeats are free. So is the code itself, which a swap of equal digits gives.
    fn new(case: &Case, given: &[String]) -> Result<Self, Error> {
        let rules = case.rules()?;
        let code = rules.code(&case.start)?;
        let mut moves = moves_from(code, &rules);
        moves.retain(|&(_, next)| next != code);
        let is_neighbour = |text: &str| moves.iter().any(|(_, next)| next.to_string() == text);
        let extra =
            distinct(given.iter().filter(|&text| *text != case.start && !is_neighbour(text)));
        let (present, lacking): (Vec<_>, Vec<_>) =
            moves.iter().partition(|(_, next)| given.contains(&next.to_string()));
        // A gear's turn can give the same code as a swap, so only a lock without gears proves a swap.
        let has_a_swap =
            case.gears.is_empty() && present.iter().any(|(step, _)| matches!(step, Move::Swap(_)));
        Ok(Self { code, extra, lacking, has_a_swap })
    }
}

pub(crate) fn grade(cases: &[Case], runs: &[CallRecord]) -> Result<StageFinding, Error> {
    let compare = |(case, run): (&Case, &CallRecord)| match &run.answer {
        Answer::Strings(given) => Comparison::new(case, given).map(Some),
        _ => Ok(None),
    };
    let comparisons: Vec<_> = cases.iter().zip(runs).map(compare).collect::<Result<_, _>>()?;
    let is_right = |each: &Comparison| each.extra.is_empty() && each.lacking.is_empty();
    let Some(index) = comparisons.iter().position(|each| !each.as_ref().is_some_and(is_right))
    else {
        return Ok(StageFinding::passed(comparisons.len()));
    };
    let Some(Comparison { code, extra, lacking, .. }) = &comparisons[index] else {
        let mistake = runs[index].answer.wrong_type(Mistake::NotAList);
        return Ok(StageFinding { index, mistake, ..StageFinding::default() });
    };

    let missing = distinct(lacking.iter().map(|(_, next)| next));
    let mistake = match extra.first() {
        Some(text) => why_extra(&cases[index], *code, text, &missing),
        None => {
            let ever_swaps = comparisons.iter().flatten().any(|each| each.has_a_swap);
            why_missing(*code, lacking, ever_swaps || runs.len() < cases.len())
        }
    };
    let evidence = extra.first().or(missing.first()).cloned().into_iter().collect();
    let mistake = Some(mistake);
    let extra = extra.clone();
    Ok(StageFinding { index, mistake, evidence, extra, missing, ..StageFinding::default() })
}

fn distinct(items: impl Iterator<Item = impl ToString>) -> Vec<String> {
    let mut texts = Vec::new();
    for text in items.map(|item| item.to_string()) {
        if !texts.contains(&text) {
            texts.push(text);
        }
    }
    texts
}

fn why_extra(case: &Case, code: Code, text: &str, missing: &[String]) -> Mistake {
    let start = &case.start;
    let with = |dial: usize, new: &str| format!("{}{new}{}", &start[..dial], &start[dial + 1..]);
    if start.match_indices('9').any(|(dial, _)| with(dial, "10") == text) {
        return Mistake::NoWrap;
    }
    if start.char_indices().any(|(dial, digit)| with(dial, &format!("{digit}1")) == text) {
        return Mistake::DigitIsText;
    }
    if missing.is_empty() && (text.contains("undefined") || text.contains("NaN")) {
        return Mistake::PastTheEnd;
    }
    if text.is_empty() || !text.bytes().all(|byte| byte.is_ascii_digit()) {
        return Mistake::NotACode;
    }
    if text.len() != start.len() {
        return Mistake::WrongLength;
    }
    if text.contains('0') {
        return Mistake::Zero;
    }
    let mut ends_swapped = start.clone().into_bytes();
    ends_swapped.swap(0, start.len() - 1);
    if ends_swapped == text.as_bytes() {
        return Mistake::EndsSwapped;
    }
    // A move of the plain lock can only be wrong for a pin or a gear.
    let plain = moves_from(code, &Rules::default());
    match plain.iter().find(|(_, next)| next.to_string() == text) {
        Some((Move::Up(dial) | Move::Down(dial), _)) => {
            let is_pinned = case.pins.contains(&(usize::from(*dial) + 1));
            if is_pinned { Mistake::PinTurned } else { Mistake::GearSplit }
        }
        _ if is_half_a_swap(start, text, missing) => Mistake::SwapOverwrites,
        _ => Mistake::NotOneMove,
    }
}

/// Whether `text` has one digit copied over its neighbour, and their swap is all that is missing.
fn is_half_a_swap(start: &str, text: &str, missing: &[String]) -> bool {
    (1..start.len()).any(|right| {
        let (one, other) = (&start[right - 1..right], &start[right..=right]);
        let with = |a, b| format!("{}{a}{b}{}", &start[..right - 1], &start[right + 1..]);
        missing == [with(other, one)] && (text == with(one, one) || text == with(other, other))
    })
}

fn why_missing(code: Code, lacking: &[(Move, Code)], may_swap_elsewhere: bool) -> Mistake {
    let digit_on = |dial: u8| code.digits()[usize::from(dial)];
    let wraps = |&(step, _): &(Move, Code)| match step {
        Move::Up(dial) => digit_on(dial) == 9,
        Move::Down(dial) => digit_on(dial) == 1,
        Move::Swap(_) => false,
    };
    match lacking.first() {
        _ if lacking.iter().all(wraps) => Mistake::NoWrap,
        Some((Move::Swap(_), _)) if may_swap_elsewhere => Mistake::SwapMissing,
        Some((Move::Swap(_), _)) => Mistake::SwapsForgotten,
        _ => Mistake::TurnMissing,
    }
}
