//! Programs with one slip each. If a reader's program is wrong in just the way that one of these
//! is, on every case, it has that slip.

use std::collections::VecDeque;

use open_the_lock::Code;

use crate::Mistake;

/// Longer locks take too long to search once for each suspect.
const MOST_DIALS: usize = 4;
/// With fewer answers than this, a match could be chance.
const FEWEST_ANSWERS: usize = 16;
/// More would take long, and add nothing.
const MOST_ANSWERS: usize = 100;

/// A case, with the count that a program gave for it.
pub(crate) struct Answered<'a> {
    pub start: Code,
    pub target: Code,
    pub count: Option<isize>,
    /// The codes that it took, in order. It is empty where they were not seen.
    pub taken: &'a [Code],
}

/// The one slip that would give exactly these answers in this order of search, if there is just
/// one. The wrong answer that is being explained must come first.
pub(crate) fn identify<'a>(answers: impl Iterator<Item = Answered<'a>>) -> Option<Mistake> {
    let mut answers = answers.peekable();
    // An open lock is often dealt with before the search, so it says nothing about the search.
    let counts =
        |each: &Answered| each.start != each.target && each.start.digits().len() <= MOST_DIALS;
    answers.peek().filter(|first| counts(first))?;
    let answers: Vec<_> = answers.filter(counts).take(MOST_ANSWERS).collect();
    if answers.len() < FEWEST_ANSWERS {
        return None;
    }
    let fits = |suspect: &&Suspect| answers.iter().all(|each| suspect.reproduces(each));
    Mistake::only(SUSPECTS.iter().filter(fits).map(|suspect| suspect.mistake))
}

/// A search, with its own idea of the rules.
struct Suspect {
    mistake: Mistake,
    /// What a digit turns up to, and down to.
    up: fn(u8) -> Option<u8>,
    down: fn(u8) -> Option<u8>,
    /// Whether a dial turns, given the last dial.
    turns: fn(usize, usize) -> bool,
    /// Whether a left and a right dial swap, given the last dial.
    swaps: fn(usize, usize, usize) -> bool,
    /// What it adds to the true count.
    offset: isize,
}

const fn sound(mistake: Mistake) -> Suspect {
    Suspect {
        mistake,
        up: |digit| Some(digit % 9 + 1),
        down: |digit| Some((digit + 7) % 9 + 1),
        turns: |_, _| true,
        swaps: |left, right, _| right == left + 1,
        offset: 0,
    }
}

const STOPS_AT_NINE: fn(u8) -> Option<u8> = |digit| (digit < 9).then(|| digit + 1);
const STOPS_AT_ONE: fn(u8) -> Option<u8> = |digit| (digit > 1).then(|| digit - 1);

const SUSPECTS: [Suspect; 14] = [
    Suspect { up: STOPS_AT_NINE, down: STOPS_AT_ONE, ..sound(Mistake::NoWrap) },
    Suspect { up: STOPS_AT_NINE, ..sound(Mistake::NoWrap) },
    Suspect { down: STOPS_AT_ONE, ..sound(Mistake::NoWrap) },
    Suspect {
        up: |digit| Some((digit + 1) % 10),
        down: |digit| Some((digit + 9) % 10),
        ..sound(Mistake::Zero)
    },
    Suspect { swaps: |_, _, _| false, ..sound(Mistake::SwapsForgotten) },
    Suspect {
        swaps: |left, right, last| right == left + 1 && right < last,
        ..sound(Mistake::SwapMissing)
    },
    Suspect {
        swaps: |left, right, last| right == left + 1 || right - left == last,
        ..sound(Mistake::EndsSwapped)
    },
    Suspect { swaps: |_, _, _| true, ..sound(Mistake::FarSwap) },
    Suspect { down: |_| None, ..sound(Mistake::TurnMissing) },
    Suspect { up: |_| None, ..sound(Mistake::TurnMissing) },
    Suspect { turns: |dial, _| dial > 0, ..sound(Mistake::TurnMissing) },
    Suspect { turns: |dial, last| dial < last, ..sound(Mistake::TurnMissing) },
    Suspect { offset: 1, ..sound(Mistake::OffByOne) },
    Suspect { offset: -1, ..sound(Mistake::OffByOne) },
];

/// A code's digits, with zeros after the last dial.
type Dials = [u8; MOST_DIALS];

impl Suspect {
    /// Whether it gives that count, and could take those codes: layer by layer.
    fn reproduces(&self, answered: &Answered) -> bool {
        let dials = |code: Code| -> Dials {
            std::array::from_fn(|dial| code.digits().get(dial).copied().unwrap_or_default())
        };
        let index = |code: Dials| code.iter().fold(0, |sum, &digit| sum * 10 + usize::from(digit));
        let last = answered.start.digits().len() - 1;
        let start = dials(answered.start);
        let target = dials(answered.target);
        let mut depths = vec![None; 10usize.pow(MOST_DIALS as u32)];
        depths[index(start)] = Some(0u8);
        let mut queue = VecDeque::from([(start, 0)]);
        while let Some((code, depth)) = queue.pop_front()
            && code != target
        {
            self.for_each_neighbour(code, last, |next| {
                if depths[index(next)].is_none() {
                    depths[index(next)] = Some(depth + 1);
                    queue.push_back((next, depth + 1));
                }
            });
        }
        let count = depths[index(target)].map_or(-1, |depth| isize::from(depth) + self.offset);
        let layers = answered.taken.iter().map(|&code| depths[index(dials(code))]);
        answered.count == Some(count) && layers.is_sorted()
    }

    fn for_each_neighbour(&self, code: Dials, last: usize, mut visit: impl FnMut(Dials)) {
        for dial in 0..=last {
            let digits = [self.up, self.down].into_iter().filter_map(|turn| turn(code[dial]));
            for digit in digits.filter(|_| (self.turns)(dial, last)) {
                let mut turned = code;
                turned[dial] = digit;
                visit(turned);
            }
            for right in (dial + 1..=last).filter(|&right| (self.swaps)(dial, right, last)) {
                let mut swapped = code;
                swapped.swap(dial, right);
                visit(swapped);
            }
        }
    }
}
