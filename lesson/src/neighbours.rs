//! Judges `neighbours`, by what its list has too much or too little of.

use open_the_lock::{Code, Error, Move, Rules};

use crate::cases::moves_from;
use crate::{Answer, Case, Finding, Mistake};

/// Order and repeats are free. So is the code itself, which a swap of equal digits gives.
pub(crate) fn judge(case: &Case, answer: &Answer) -> Result<Finding, Error> {
    let rules = case.rules()?;
    let code = rules.code(&case.start)?;
    let given = match answer {
        Answer::Strings(given) => given,
        Answer::Threw | Answer::Stopped => return Ok(Mistake::Unfinished.into()),
        _ => return Ok(Mistake::NotAList.into()),
    };
    let mut moves = moves_from(code, &rules);
    moves.retain(|&(_, next)| next != code);
    let is_neighbour = |text: &str| moves.iter().any(|(_, next)| next.to_string() == text);
    let extra = distinct(given.iter().filter(|&text| *text != case.start && !is_neighbour(text)));
    let lacking: Vec<_> = moves.iter().filter(|(_, to)| !given.contains(&to.to_string())).collect();

    let fault = match (extra.first(), lacking.first()) {
        (Some(text), _) => Some((why_extra(case, code, text), text.clone())),
        (_, Some((step, next))) => {
            let swaps = |(step, _): &&(Move, Code)| matches!(step, Move::Swap(_));
            let lacks_every_swap = moves.iter().filter(swaps).all(|swap| lacking.contains(&swap));
            Some((why_missing(code, *step, lacks_every_swap), next.to_string()))
        }
        (None, None) => None,
    };
    let (mistake, evidence) = fault.unzip();
    let missing = distinct(lacking.iter().map(|(_, next)| next));
    Ok(Finding {
        mistake,
        evidence: Vec::from_iter(evidence),
        extra,
        missing,
        ..Finding::default()
    })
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

fn why_extra(case: &Case, code: Code, text: &str) -> Mistake {
    let start = &case.start;
    let with_ten = |(dial, _)| format!("{}10{}", &start[..dial], &start[dial + 1..]);
    if start.match_indices('9').map(with_ten).any(|overflowed| overflowed == text) {
        return Mistake::NoWrap;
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
        _ if wraps_wrongly(start, text) => Mistake::NoWrap,
        _ => Mistake::NotOneMove,
    }
}

/// Whether just one dial has changed, from a digit at which it should wrap.
fn wraps_wrongly(start: &str, text: &str) -> bool {
    let mut changed = start.chars().zip(text.chars()).filter(|(before, after)| before != after);
    matches!((changed.next(), changed.next()), (Some(('1' | '9', _)), None))
}

fn why_missing(code: Code, step: Move, lacks_every_swap: bool) -> Mistake {
    let digit_on = |dial: u8| code.digits()[usize::from(dial)];
    match step {
        Move::Swap(_) if lacks_every_swap => Mistake::SwapsForgotten,
        Move::Swap(_) => Mistake::SwapMissing,
        Move::Up(dial) if digit_on(dial) == 9 => Mistake::NoWrap,
        Move::Down(dial) if digit_on(dial) == 1 => Mistake::NoWrap,
        Move::Up(_) | Move::Down(_) => Mistake::TurnMissing,
    }
}
