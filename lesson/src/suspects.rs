//! Programs with one slip each. If a reader's program is wrong in just the way that one of these
//! is, it probably has that slip.

use std::collections::VecDeque;

use open_the_lock::Code;

use crate::Mistake;

/// Longer locks take too long to search once for each suspect.
pub(crate) const MOST_DIALS: usize = 4;

/// A search, with its own idea of the rules.
pub(crate) struct Suspect {
    pub mistake: Mistake,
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

pub(crate) const SUSPECTS: [Suspect; 13] = [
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
    Suspect { turns: |dial, _| dial > 0, ..sound(Mistake::TurnMissing) },
    Suspect { turns: |dial, last| dial < last, ..sound(Mistake::TurnMissing) },
    Suspect { offset: 1, ..sound(Mistake::OffByOne) },
    Suspect { offset: -1, ..sound(Mistake::OffByOne) },
];

impl Suspect {
    /// What it would print.
    pub fn answer(&self, start: Code, target: Code) -> isize {
        let index = |code: &[u8]| code.iter().fold(0, |sum, &digit| sum * 10 + usize::from(digit));
        let mut seen = vec![false; 10usize.pow(MOST_DIALS as u32)];
        let mut queue = VecDeque::from([(start.digits().to_vec(), 0)]);
        while let Some((code, depth)) = queue.pop_front() {
            if code == target.digits() {
                return depth + self.offset;
            }
            for next in self.neighbours(&code) {
                if !std::mem::replace(&mut seen[index(&next)], true) {
                    queue.push_back((next, depth + 1));
                }
            }
        }
        -1
    }

    fn neighbours(&self, code: &[u8]) -> Vec<Vec<u8>> {
        let last = code.len() - 1;
        let mut found = Vec::new();
        for dial in 0..=last {
            let digits = [self.up, self.down].into_iter().filter_map(|turn| turn(code[dial]));
            for digit in digits.filter(|_| (self.turns)(dial, last)) {
                found.push([&code[..dial], &[digit], &code[dial + 1..]].concat());
            }
            for right in (dial + 1..=last).filter(|&right| (self.swaps)(dial, right, last)) {
                let mut swapped = code.to_vec();
                swapped.swap(dial, right);
                found.push(swapped);
            }
        }
        found
    }
}
