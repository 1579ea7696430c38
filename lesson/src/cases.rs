//! The cases that a program is given. They grow slowly, so that the first failure is a small one.

use open_the_lock::{Code, Error, Move, Puzzle, Rules};
use serde::{Deserialize, Serialize};
use tsify::Tsify;

use crate::{Limits, leetcode};

/// Something that the reader writes in the page.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum Exercise {
    /// `neighbours`, on the classic lock.
    Neighbours,
    /// `fewestMoves`.
    Search,
    /// `route`.
    Route,
    /// `neighbours` with pins and gears.
    Vault,
    /// `openLock`, of LeetCode 752.
    Leetcode,
}

/// The reader's function that a case calls.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum Call {
    /// `neighbours(start)`.
    Neighbours,
    /// `fewestMoves(start, target)`.
    FewestMoves,
    /// `route(start, target)`.
    Route,
    /// `openLock(dead_ends, target)`.
    OpenLock,
}

/// One call, on one lock.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Case {
    /// The function.
    pub call: Call,
    /// The code to begin from.
    pub start: String,
    /// The code to reach; for `neighbours`, the start again.
    pub target: String,
    /// Places from 1.
    pub pins: Vec<usize>,
    /// Places from 1.
    pub gears: Vec<Vec<usize>>,
    /// The pins and gears as the lesson hands them over: the dials that turn together, from 0.
    pub groups: Vec<Vec<usize>>,
    /// Only `openLock` has any.
    pub dead_ends: Vec<String>,
    /// The work that the call may do.
    pub limits: Limits,
}

impl Case {
    pub(crate) fn new(call: Call, start: &str, target: &str) -> Self {
        Self {
            call,
            start: start.into(),
            target: target.into(),
            pins: Vec::new(),
            gears: Vec::new(),
            groups: (0..start.len()).map(|dial| vec![dial]).collect(),
            dead_ends: Vec::new(),
            limits: Limits::for_dials(start.len()),
        }
    }

    /// `route`, on the vault of a date.
    ///
    /// # Errors
    /// The date is no real day, as `YYYY-MM-DD`.
    pub fn vault(date: &str) -> Result<Self, Error> {
        let puzzle = open_the_lock::vault(date)?;
        let (start, target) = (puzzle.start().to_string(), puzzle.target().to_string());
        let gears = puzzle.rules().gears();
        let gears: Vec<_> = gears.iter().map(Vec::as_slice).collect();
        let case = Self::new(Call::Route, &start, &target).with(&puzzle.rules().pins(), &gears);
        Ok(Self { limits: Limits::FOR_SHOW, ..case })
    }

    fn with(self, pins: &[usize], gears: &[&[usize]]) -> Self {
        let group_led_by = |place: usize| match gears.iter().find(|gear| gear.contains(&place)) {
            Some(gear) => (gear[0] == place).then(|| gear.iter().map(|dial| dial - 1).collect()),
            None => (!pins.contains(&place)).then(|| vec![place - 1]),
        };
        let groups = (1..=self.start.len()).filter_map(group_led_by).collect();
        let gears = gears.iter().map(|&gear| gear.into()).collect();
        Self { pins: pins.into(), gears, groups, ..self }
    }

    pub(crate) fn with_room_to_scan(self) -> Self {
        Self { limits: self.puzzle().as_ref().map_or(self.limits, Limits::for_scanning), ..self }
    }

    pub(crate) fn rules(&self) -> Result<Rules, Error> {
        if self.call == Call::OpenLock {
            return leetcode::rules().with_dead_ends(&self.dead_ends);
        }
        Rules::default().with_pins(self.pins.iter().copied())?.with_gears(self.gears.clone())
    }

    pub(crate) fn puzzle(&self) -> Result<Puzzle, Error> {
        Puzzle::new(&self.start, &self.target, &self.rules()?)
    }
}

/// Each move that `rules` allow from `code`, with the code that it leads to. Turns come first.
pub(crate) fn moves_from(code: Code, rules: &Rules) -> Vec<(Move, Code)> {
    let dials = 0..code.digits().len() as u8;
    let turns = dials.clone().flat_map(|dial| [Move::Up(dial), Move::Down(dial)]);
    let moves = turns.chain(dials.map(Move::Swap));
    moves.filter_map(|step| Some((step, rules.apply(code, step).ok()?))).collect()
}

/// The codes one move from `code`.
pub(crate) fn neighbours_of(code: Code, rules: &Rules) -> impl Iterator<Item = Code> {
    moves_from(code, rules).into_iter().map(|(_, next)| next)
}

/// The code at `index` among all those of so many dials. A larger index wraps round.
fn nth_code(dials: u32, index: usize) -> String {
    let digit = |power| char::from(b'1' + (index / 9usize.pow(power) % 9) as u8);
    (0..dials).rev().map(digit).collect()
}

/// Codes from all over the lock, the same each time.
fn scattered(dials: u32) -> impl Iterator<Item = String> {
    (1..).map(move |count: usize| nth_code(dials, count * (count + 27_319)))
}

impl Exercise {
    /// Its cases, in stages that are run and graded together. They never change. The very last is
    /// the one to show when all are right.
    pub fn stages(self) -> Vec<Vec<Case>> {
        match self {
            Self::Neighbours => vec![neighbour_cases()],
            Self::Search => search_stages(Call::FewestMoves),
            Self::Route => search_stages(Call::Route),
            Self::Vault => vec![vault_cases()],
            Self::Leetcode => leetcode::stages(),
        }
    }
}

fn neighbour_cases() -> Vec<Case> {
    // 37 needs no wrap, and a swap of the two ends only shows on three dials.
    let probes = ["37", "97", "17", "357", "2468"].map(String::from);
    let small = (0..81).map(|index| nth_code(2, index));
    let large = (3..=6).flat_map(|dials| scattered(dials).take(8));
    let codes = probes.into_iter().chain(small).chain(large).chain(["1952".into()]);
    codes.map(|code| Case::new(Call::Neighbours, &code, &code)).collect()
}

fn search_stages(call: Call) -> Vec<Vec<Case>> {
    // Turning all four digits of a pair by one gives a search of the same shape, so the pairs fall
    // into 729 families of nine. One of each catches a fault of order, such as a hasty meeting.
    let stands_for_family = |&(start, target): &(usize, usize)| {
        let first = start / 9;
        let offsets = [start % 9, target / 9, target % 9].map(|digit| (digit + 9 - first) % 9);
        offsets.iter().sum::<usize>() % 9 == first
    };
    let every_pair = (0..81).flat_map(|start| (0..81).map(move |target| (start, target)));
    let families = nearest_first(call, every_pair.filter(stands_for_family).collect());
    // The first shows the search's habit, which may explain why a larger one is stopped.
    let large =
        [("11", "55"), ("1555", "5551"), ("1234", "2144"), ("111", "555"), ("1234", "2915")];
    let large = large.map(|(start, target)| Case::new(call, start, target).with_room_to_scan());
    vec![search_probes(call), families, large.into()]
}

/// Enough to tell the usual slips apart.
fn search_probes(call: Call) -> Vec<Case> {
    const CODE_37: usize = 2 * 9 + 6;
    // It is asked twice, to catch what one call leaves for the next.
    let mut cases = vec![Case::new(call, "37", "36"); 2];
    let others = (0..81).filter(|&target| target != CODE_37);
    cases.extend(nearest_first(call, others.map(|target| (CODE_37, target)).collect()));
    // Only a third dial shows which swaps a search knows. The open lock comes last, so that a
    // search that breaks on it has shown that it is otherwise right.
    let last = [("155", "515"), ("551", "515"), ("155", "551"), ("37", "37")];
    cases.extend(last.map(|(start, target)| Case::new(call, start, target).with_room_to_scan()));
    cases
}

/// Two-dial cases, from the index of each code.
fn nearest_first(call: Call, pairs: Vec<(usize, usize)>) -> Vec<Case> {
    let case = |(start, target)| Case::new(call, &nth_code(2, start), &nth_code(2, target));
    let mut cases: Vec<_> = pairs.into_iter().map(case).collect();
    cases.sort_by_cached_key(|case| case.puzzle().ok()?.distance());
    cases
}

fn vault_cases() -> Vec<Case> {
    let near = |code: &str| Case::new(Call::Neighbours, code, code);
    let mut cases = vec![near("37"), near("37").with(&[1], &[]), near("37").with(&[], &[&[1, 2]])];
    for code in ["1952".into()].into_iter().chain(scattered(4).take(20)) {
        cases.extend([
            near(&code),
            near(&code).with(&[1, 4], &[]),
            near(&code).with(&[1], &[&[2, 3]]),
            near(&code).with(&[2, 3, 4], &[]),
            near(&code).with(&[], &[&[1, 2], &[3, 4]]),
            near(&code).with(&[], &[&[2, 3, 4]]),
        ]);
    }
    cases
}

/// Four-dial cases that each probe one mistake.
const PROBES: [(&str, &str); 16] = [
    ("5555", "6555"),
    ("5555", "6555"), // Again, for what the first search left behind.
    ("5555", "5555"),
    ("5555", "4555"),
    ("5555", "5556"),
    ("9555", "1555"),
    ("1555", "9555"),
    ("1555", "5155"),
    ("5515", "5551"),
    ("1555", "5515"),
    ("1555", "5551"),
    // A swap of near digits closes a triangle, in which a late mark overwrites a depth.
    ("1255", "1155"),
    ("1255", "1145"),
    // A stack gets to at most one of these quickly.
    ("5555", "7555"),
    ("5555", "5553"),
    ("1234", "2144"),
];

/// The checker's input, in the judge's format: the probes, then cases from all over the lock. It is
/// the same on every visit, so output can be brought back on another day.
pub fn test_file() -> String {
    const CASES: usize = 100;
    let probes = PROBES.iter().map(|&(start, target)| (start.into(), target.into()));
    let others = scattered(4).zip(scattered(4).skip(CASES));
    let pairs = probes.chain(others).take(CASES);
    let pairs: Vec<_> = pairs.map(|(start, target)| format!("{start}\n{target}\n")).collect();
    format!("{CASES}\n{}", pairs.join("\n"))
}
