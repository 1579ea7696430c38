//! LeetCode 752: four dials of 0 to 9 that start at 0000, no swaps, and dead ends. Every case keeps
//! that problem's promises: it has 1 to 500 dead ends, and its target is not one of them.

use std::collections::BTreeSet;

use open_the_lock::{Code, Digits, Error, Move, Puzzle, Rules};

use crate::cases::neighbours_of;
use crate::limits::codes_reached;
use crate::{Answer, Call, CallRecord, Case, Mistake, StageFinding, Wall};

const START: &str = "0000";

/// Each is a target and its dead ends.
const EXAMPLES: [(&str, &str); 3] = [
    ("0202", "0201 0101 0102 1212 2002"),
    ("0009", "8888"),
    ("8888", "8887 8889 8878 8898 8788 8988 7888 9888"),
];
const EDGES: [(&str, &str); 11] = [
    // The lock is open already; the start is dead.
    ("0000", "8888"),
    ("8888", "0000"),
    ("0001", "8888 0000 1111"),
    // Every dial turns both ways, and none swaps.
    ("1919", "8888"),
    ("9191", "8888"),
    // The straight way is closed, by one dead end and by the same one repeated.
    ("0002", "0001"),
    ("0200", "0100 0100 1100 0100 1100"),
    // The start is walled in: alone, and with one other code.
    ("0011", "0001 0009 0010 0090 0100 0900 1000 9000"),
    ("0022", "0002 0009 0010 0090 0100 0900 1000 9000 0011 0091 0101 0901 1001 9001"),
    // The farthest code; and a target that is farther still, as it opens only towards that code.
    ("5555", "0001"),
    ("5554", "5553 5544 5564 5454 5654 4554 6554"),
];
/// For each seeded case: how many dead ends it has, and how far their digits and the target's may
/// be from 0. Only a crowd of dead ends near the route is likely to change the answer.
const SEEDED: [(usize, usize); 14] = [
    (10, 1),
    (20, 1),
    (30, 1),
    (40, 1),
    (50, 1),
    (100, 2),
    (200, 2),
    (250, 2),
    (300, 2),
    (350, 2),
    (400, 2),
    (500, 2),
    (500, 3),
    (500, 5),
];

pub(crate) fn rules() -> Rules {
    Rules::new(Digits::ZeroToNine, false)
}

fn case(target: &str, dead_ends: Vec<String>) -> Case {
    Case { dead_ends, ..Case::new(Call::OpenLock, START, target) }.with_room_to_scan()
}

fn written((target, dead_ends): (&str, &str)) -> Case {
    case(target, dead_ends.split(' ').map(String::from).collect())
}

fn seeded((count, spread): (usize, usize)) -> Case {
    // A linear congruential generator, whose high bits are even enough for this.
    let mut state = (count * spread) as u32;
    let mut digit = || {
        state = state.wrapping_mul(1_664_525).wrapping_add(1_013_904_223);
        let offset = (state >> 16) as usize % (2 * spread + 1);
        char::from(b'0' + ((10 + offset - spread) % 10) as u8)
    };
    let mut codes: Vec<String> = Vec::new();
    while codes.len() <= count {
        let code = START.chars().map(|_| digit()).collect();
        if code != START && !codes.contains(&code) {
            codes.push(code);
        }
    }
    let target = codes.remove(0);
    case(&target, codes)
}

/// A winding corridor that is walled all the way, and over three times as long as any open route.
fn corridor() -> Case {
    let rules = rules();
    let mut code = rules.code(START).expect("the start is a code");
    let mut inside = vec![code];
    for dial in [3, 3, 3, 2, 2, 1, 0].into_iter().cycle().take(64) {
        code = rules.apply(code, Move::Up(dial)).expect("every dial turns");
        inside.push(code);
    }
    let around = inside.iter().flat_map(|&each| neighbours_of(each, &rules));
    let walls: BTreeSet<_> =
        around.filter(|next| !inside.contains(next)).map(|wall| wall.to_string()).collect();
    case(&code.to_string(), walls.into_iter().collect())
}

/// A stage for each case, so that a wrong answer is reported without a wait for the larger ones.
pub(crate) fn stages() -> Vec<Vec<Case>> {
    let listed = EXAMPLES.into_iter().chain(EDGES).map(written);
    let mut cases: Vec<_> = listed.chain(SEEDED.map(seeded)).chain([corridor()]).collect();
    cases.sort_by_cached_key(|case| {
        case.dead_ends.len() + case.puzzle().as_ref().map_or(0, codes_reached)
    });
    // It is asked twice, to catch what one call leaves for the next.
    let first = vec![written(("0001", "8888")); 2];
    let shown = vec![written(EXAMPLES[0])];
    [first].into_iter().chain(cases.into_iter().map(|case| vec![case])).chain([shown]).collect()
}

/// No order of search is seen here, so only what is plain in the answer is named.
pub(crate) fn grade(cases: &[Case], runs: &[CallRecord]) -> Result<StageFinding, Error> {
    let mut finding = StageFinding::passed(0);
    for (index, (case, run)) in cases.iter().zip(runs).enumerate() {
        let puzzle = case.puzzle()?;
        let optimal = puzzle.distance().map_or(-1, |moves| moves as isize);
        finding = StageFinding { index, optimal, ..finding };
        if run.answer == Answer::Number(optimal as f64) {
            continue;
        }
        let mistake = match run.answer {
            _ if index > 0 && cases[index - 1] == *case => Some(Mistake::Leftovers),
            Answer::Number(-1.0) => Some(Mistake::GaveUp),
            Answer::Number(count) if count.fract() == 0.0 => None,
            ref other => other.wrong_type(Mistake::NotANumber),
        };
        let wall = if optimal < 0 { Some(wall(case, &puzzle)?) } else { None };
        return Ok(StageFinding { passed: false, mistake, wall, ..finding });
    }
    Ok(finding)
}

/// The dead ends round whichever end has less room.
fn wall(case: &Case, puzzle: &Puzzle) -> Result<Wall, Error> {
    let is_dead = |code: &Code| puzzle.rules().dead_ends().contains(code);
    if is_dead(&puzzle.start()) {
        return Ok(Wall { around: None, dead_ends: vec![case.start.clone()] });
    }
    let backwards = Puzzle::new(&case.target, &case.start, puzzle.rules())?;
    let end = std::cmp::min_by_key(puzzle, &backwards, |each| codes_reached(each)).start();
    let mut room = vec![end];
    let mut dead_ends = BTreeSet::new();
    let mut taken = 0;
    while let Some(&code) = room.get(taken) {
        taken += 1;
        for next in neighbours_of(code, &rules()) {
            if is_dead(&next) {
                dead_ends.insert(next.to_string());
            } else if !room.contains(&next) {
                room.push(next);
            }
        }
    }
    Ok(Wall { around: Some(end.to_string()), dead_ends: dead_ends.into_iter().collect() })
}
