//! Hints against the naive search, on seeded locks of every kind.

#[path = "../../tests/rust/naive.rs"]
mod naive;

use std::collections::{BTreeSet, HashMap, HashSet};

use proptest::prelude::*;
use proptest::strategy::ValueTree;
use proptest::test_runner::TestRunner;

use super::advice::{Advice, Reason};
use super::ladder::Hint;
use crate::{Digits, Game, Puzzle, Rules};

/// A lock with its start, its target, and the naive distances with and without its dead ends.
struct Case {
    lock: naive::Lock,
    start: String,
    target: String,
    distances: HashMap<String, usize>,
    open_distances: HashMap<String, usize>,
}

/// What one move does to one digit.
struct Effect {
    /// Its place after the move, from 0.
    place: usize,
    moves: bool,
    /// 1 for up, -1 for down, 0 if it does not turn.
    way: i32,
    wraps: bool,
    /// Whether the move turns a gear, with or without this digit.
    is_gear: bool,
}

impl Case {
    /// In a layout, `p` is a pin, `f` turns freely, and a run of `g` or `h` is a gear.
    fn any(
        layouts: &'static [&str],
    ) -> impl Strategy<Value = (&'static str, u8, bool, Vec<String>)> {
        (prop::sample::select(layouts), 0..2u8, 0..8, 0..4).prop_flat_map(
            |(layout, lowest, swaps, walled)| {
                let code = prop::collection::vec(b'0' + lowest..=b'9', layout.len());
                let walls = if walled == 0 { 10usize.pow(layout.len() as u32) / 3 } else { 0 };
                let code = code.prop_map(|code| String::from_utf8(code).unwrap());
                prop::collection::vec(code, 2 + walls)
                    .prop_map(move |codes| (layout, lowest, swaps > 0, codes))
            },
        )
    }

    fn new(layout: &str, lowest: u8, swaps: bool, codes: &[String]) -> Self {
        let marked =
            |letter| layout.match_indices(letter).map(|(at, _)| at + 1).collect::<Vec<_>>();
        let open = naive::Lock {
            wheel: &"0123456789"[lowest.into()..],
            swaps,
            pins: marked('p'),
            gears: ['g', 'h'].map(marked).into_iter().filter(|gear| !gear.is_empty()).collect(),
            ..naive::Lock::classic()
        };
        let lock = naive::Lock { dead_ends: codes[2..].iter().cloned().collect(), ..open.clone() };
        let (start, target) = (codes[0].clone(), codes[1].clone());
        let distances = lock.distances_from(&target);
        let open_distances =
            if codes.len() > 2 { open.distances_from(&target) } else { distances.clone() };
        Self { lock, start, target, distances, open_distances }
    }

    fn game(&self) -> Game {
        let lock = &self.lock;
        let digits = if lock.wheel.len() == 10 { Digits::ZeroToNine } else { Digits::OneToNine };
        let rules = Rules::new(digits, lock.swaps).with_pins(lock.pins.clone()).unwrap();
        let rules = rules.with_gears(lock.gears.clone()).unwrap();
        let rules = rules.with_dead_ends(&lock.dead_ends).unwrap();
        Game::new(Puzzle::new(&self.start, &self.target, &rules).unwrap())
    }

    fn turns(&self, from: u8, to: u8) -> usize {
        let gap = usize::from(from.abs_diff(to));
        gap.min(self.lock.wheel.len() - gap)
    }

    fn best_moves(&self, code: &str, has_walls: bool) -> Vec<(String, String)> {
        let (mut lock, mut distances) = (&self.lock, &self.distances);
        let open;
        if !has_walls {
            let (pins, gears) = (lock.pins.clone(), lock.gears.clone());
            open = naive::Lock { dead_ends: HashSet::new(), pins, gears, ..*lock };
            (lock, distances) = (&open, &self.open_distances);
        }
        let mut moves = lock.neighbours(code);
        moves.retain(|(_, next)| distances[next] < distances[code]);
        moves
    }

    /// Whether forbidding something to one digit makes every route longer.
    fn needs(&self, code: &str, place: usize, is_forbidden: impl Fn(&Effect) -> bool) -> bool {
        let mut layer = HashSet::from([(code.to_string(), place)]);
        for _ in 0..self.distances[code] {
            let mut next_layer = HashSet::new();
            for (code, place) in &layer {
                for (step, next) in self.best_moves(code, true) {
                    let effect = effect(&step, code, &next, *place);
                    if !is_forbidden(&effect) {
                        next_layer.insert((next, effect.place));
                    }
                }
            }
            layer = next_layer;
        }
        layer.is_empty()
    }
}

fn effect(step: &str, code: &str, next: &str, place: usize) -> Effect {
    let (letter, dial) = (&step[..1], step[1..].parse::<usize>().unwrap() - 1);
    if letter == "S" {
        let after = [(dial, dial + 1), (dial + 1, dial)].into_iter().find(|it| it.0 == place);
        let (place, moves) = after.map_or((place, false), |it| (it.1, true));
        return Effect { place, moves, way: 0, wraps: false, is_gear: false };
    }
    let gap = code.as_bytes()[place].abs_diff(next.as_bytes()[place]);
    let way = i32::from(gap > 0) * if letter == "U" { 1 } else { -1 };
    let is_gear = code.bytes().zip(next.bytes()).filter(|(old, new)| old != new).count() > 1;
    Effect { place, moves: false, way, wraps: gap > 1, is_gear }
}

/// What each move of the hints' route does to the digit now at `place`.
fn story(game: &Game, mut place: usize) -> Vec<Effect> {
    let route = game.route().unwrap();
    let tell = |(step, codes): (&crate::Move, &[crate::Code])| {
        let told = effect(&step.to_string(), &codes[0].to_string(), &codes[1].to_string(), place);
        place = told.place;
        told
    };
    route.moves.iter().zip(route.path.windows(2)).map(tell).collect()
}

/// Whether the sentence is true of the route, and what it names is needed by every shortest route.
fn is_real(case: &Case, game: &Game, advice: &Advice, reason: Reason) -> bool {
    let (code, step) = (game.code().to_string(), advice.step.to_string());
    let Some(subject) = advice.subject else {
        let (walled, open) = (case.best_moves(&code, true), case.best_moves(&code, false));
        let is_best_anyway = open.iter().any(|(other, _)| *other == step);
        return match reason {
            Reason::Detours => !is_best_anyway && !step.starts_with('S'),
            Reason::Leaps => !is_best_anyway && step.starts_with('S'),
            Reason::Avoids => is_best_anyway && open.iter().any(|it| !walled.contains(it)),
            _ => false,
        };
    };
    let (from, to, target) = (subject.from - 1, subject.to - 1, case.target.as_bytes());
    let (digit, told) = (code.as_bytes()[from], story(game, from));
    let turns: Vec<_> = told.iter().filter(|it| it.way != 0).collect();
    let goes_direct = |place: usize| {
        let told = story(game, place);
        let end = target[told.last().unwrap().place];
        told.iter().filter(|it| it.way != 0).count() == case.turns(code.as_bytes()[place], end)
    };
    let turns_back =
        |place| [1, -1].iter().all(|&way| story(game, place).iter().any(|it| it.way == way));
    let mut riders = (0..code.len()).filter(|&place| story(game, place)[0].way != 0);
    let swaps = told.iter().filter(|it| it.moves).count();
    let needs_gear = || case.needs(&code, from, |it| it.way != 0 && it.is_gear);
    let needs_swap = || case.needs(&code, from, |it| it.moves);
    let saves = turns.len() < case.turns(digit, target[from]) && swaps == from.abs_diff(to);

    assert_eq!(told.last().unwrap().place, to);
    assert_eq!(turns.iter().map(|it| it.way).sum::<i32>(), subject.turns);
    match reason {
        Reason::Unpins => {
            let is_stuck = case.lock.pins.contains(&subject.from) && digit != target[to];
            is_stuck && case.needs(&code, from, |it| it.way != 0)
        }
        Reason::Boards => turns[0].is_gear && goes_direct(from) && needs_gear(),
        Reason::FillsSeat => turns[0].is_gear && turns_back(from) && needs_gear(),
        Reason::Alights => {
            !turns[0].is_gear && case.needs(&code, from, |it| it.way != 0 && !it.is_gear)
        }
        Reason::SitsOut => {
            let sits_out = |it: &Effect| it.way == 0 && it.is_gear;
            told.iter().take_while(|it| it.way == 0).any(sits_out)
                && case.needs(&code, from, sits_out)
        }
        Reason::Matches => turns.is_empty() && saves && needs_swap(),
        Reason::Saves => !turns.is_empty() && goes_direct(from) && saves && needs_swap(),
        Reason::Together => told[0].is_gear && riders.all(goes_direct) && needs_gear(),
        Reason::Drags => goes_direct(from) && riders.any(turns_back) && needs_gear(),
        Reason::Prepares => {
            case.lock.pins.contains(&subject.to) && goes_direct(from) && needs_swap()
        }
        Reason::Early => to != from && goes_direct(from) && needs_swap(),
        Reason::Wraps => to == from && case.needs(&code, from, |it| it.wraps),
        Reason::Offsets => {
            !told[0].is_gear
                && turns.iter().any(|it| it.is_gear && it.way != told[0].way)
                && needs_gear()
        }
        Reason::Detours | Reason::Leaps | Reason::Avoids => false,
    }
}

fn check_second_rung(case: &Case, game: &mut Game) {
    let code = game.code().to_string();
    match game.next_hint(true, false).unwrap() {
        Hint::Square { code: square } => {
            let (square, left) = (square.to_string(), case.distances[&code]);
            let mut layer = vec![code];
            for _ in case.distances[&square]..left {
                layer =
                    layer.iter().flat_map(|it| case.best_moves(it, true)).map(|it| it.1).collect();
            }
            assert!(layer.contains(&square) && left - case.distances[&square] >= left.min(2));
        }
        Hint::Thread { journey, riders } => {
            let told = story(game, journey.from - 1);
            assert_eq!(told.last().unwrap().place + 1, journey.to);
            assert!(told.iter().any(|it| it.moves || it.way != 0));
            let ride = told.iter().position(|it| it.is_gear);
            let rides = |place: &usize| ride.is_some_and(|at| story(game, place - 1)[at].way != 0);
            assert_eq!(riders, (1..=code.len()).filter(rides).collect::<Vec<_>>());
        }
        other => panic!("{other:?} is not the second rung"),
    }
}

/// Follows the hints to the end, and gives their reasons.
fn follow_hints(case: &Case) -> Vec<Option<Reason>> {
    let (mut game, mut reasons) = (case.game(), Vec::new());
    while let Some(advice) = game.advice() {
        let code = game.code().to_string();
        assert_eq!(advice.left, case.distances[&code]);
        let is_sound = advice.reason.is_none_or(|reason| is_real(case, &game, &advice, reason));
        assert!(is_sound, "{advice:?} from {code} to {} on {:?}", case.target, case.lock);
        check_second_rung(case, &mut game);
        reasons.push(advice.reason);
        assert_eq!(game.play(advice.step), Ok(true));
    }
    reasons
}

#[test]
fn every_reason_is_the_real_one_under_every_rule() {
    const SMALL: &[&str] = &["ff", "ff", "pf", "gg", "fff", "pfp", "ffp", "ggf", "fgg", "pgg"];
    const LARGE: &[&str] = &["ffff", "pffp", "pfpp", "fggf", "pggf", "gghh"];
    let (mut runner, mut given) = (TestRunner::deterministic(), BTreeSet::new());
    for (layouts, count) in [(SMALL, 1500), (LARGE, 40)] {
        for _ in 0..count {
            let (layout, lowest, swaps, codes) =
                Case::any(layouts).new_tree(&mut runner).unwrap().current();
            given.extend(
                follow_hints(&Case::new(layout, lowest, swaps, &codes)).into_iter().flatten(),
            );
        }
    }
    assert_eq!(given.len(), Reason::Avoids as usize + 1, "only {given:?} were tried");
}

#[test]
fn a_digit_that_ends_unchanged_is_not_said_to_need_a_turn() {
    for (layout, start, target) in [("ggp", "594", "486"), ("pgg", "362", "322")] {
        let case = Case::new(layout, 1, true, &[start.into(), target.into()]);
        assert!(follow_hints(&case).iter().any(Option::is_some));
    }
}
