use std::collections::BTreeSet;

use proptest::prelude::*;
use proptest::strategy::ValueTree;
use proptest::test_runner::TestRunner;

use super::Action;
use super::advice::{Advice, Reason};
use super::history::History;
use super::threads::Thread;
use crate::{Digits, Game, Move, Puzzle, Rules, Solution};

fn classic(moves: &str) -> Game {
    let mut game = Game::new(Puzzle::new("1234", "2144", &Rules::default()).unwrap());
    game.restore(&history(moves, 0, 0)).unwrap();
    game
}

fn history(actions: &str, undone: usize, hints_used: usize) -> History {
    let read = |word: &str| word.parse().map_or(Action::Restart, Action::Play);
    History { actions: actions.split_whitespace().map(read).collect(), undone, hints_used }
}

#[test]
fn a_history_comes_back_as_it_went_in_and_a_bad_one_changes_nothing() {
    let mut game = classic("");
    game.restore(&history("U1 restart D2 S3", 1, 4)).unwrap();
    assert_eq!(game.restore(&history("U1 U5", 0, 0)).unwrap_err().code(), "bad-move");
    assert_eq!(game.moves(), [Move::Down(1)]);
    let kept = game.history();
    assert!(kept.actions == history("U1 restart D2 S3", 0, 0).actions);
    assert_eq!((kept.undone, kept.hints_used), (1, 4));
}

#[test]
fn the_first_mistake_comes_with_the_move_that_a_hint_gives_there() {
    let mut game = classic("U1 restart U3 U4 D4 U1 D2");
    let (index, better) = game.first_mistake(&game.review()).unwrap();
    assert!(game.rewind(index) && !game.rewind(index));
    assert_eq!((game.moves(), better), (vec![Move::Up(2)], Move::Swap(0)));
    assert_eq!(game.advice().unwrap().step, better);
    let flawless = classic("S1 U3");
    assert_eq!(flawless.first_mistake(&flawless.review()), None);
}

#[test]
fn a_worked_example_waits_at_the_start() {
    let mut game = classic("");
    game.demonstrate(game.best_route().unwrap().moves).unwrap();
    assert!(game.moves().is_empty() && game.redo() && game.redo() && game.is_solved());
}

#[test]
fn a_gear_is_blocked_under_each_name_and_a_pin_never() {
    let rules = Rules::default().with_gears([[1, 2]]).unwrap().with_pins([3]).unwrap();
    let puzzle = Puzzle::new("111", "999", &rules.with_dead_ends(["221", "112"]).unwrap());
    assert_eq!(Game::new(puzzle.unwrap()).blocked(), [Move::Up(0), Move::Up(1)]);
}

#[test]
fn stars_fall_with_spare_moves_and_with_help() {
    let wins = ["S1", "S1 U3", "U1 D2 U3", "U4 D4 S1 U3", "U4 D4 U1 D2 U3", "U4 restart S1 U3"];
    assert_eq!(wins.map(|moves| classic(moves).stars()), [0, 3, 2, 2, 1, 3]);
    let mut helped = classic("");
    helped.restore(&history("S1 U3", 0, 1)).unwrap();
    assert_eq!(helped.stars(), 1);
}

#[test]
fn replaying_a_history_searches_nothing() {
    let rules = Rules::default().with_pins([1]).unwrap();
    let mut game = Game::new(Puzzle::new("111111", "555555", &rules).unwrap());
    game.restore(&history("U2 S1 restart U3", 1, 0)).unwrap();
    assert!(!game.is_solved());
    assert_eq!(game.guide.route(game.puzzle.target).unwrap().visited, 1);
}

/// A lock written out, so that the checks below need nothing from the code that they check.
#[derive(Clone, Debug)]
struct Lock {
    /// A letter for each place: `p` is a pin, `f` turns freely, and a run of `g` or `h` is a gear.
    places: &'static str,
    lowest: u8,
    swaps: bool,
    /// The start, the target and the dead ends.
    codes: Vec<String>,
}

impl Lock {
    fn any() -> impl Strategy<Value = Self> {
        let places =
            ["ff", "pf", "fff", "ffff", "pfp", "pffp", "pfpp", "ggf", "fggf", "pggf", "gghh"];
        let shape = (prop::sample::select(places.to_vec()), 0..2u8, 0..8, 0..3usize);
        shape.prop_flat_map(|(places, lowest, swaps, walled)| {
            let code = prop::collection::vec(b'0' + lowest..=b'9', places.len());
            let walls =
                if walled == 0 { 10usize.pow(places.len() as u32).min(1000) / 3 } else { 0 };
            prop::collection::vec(code.prop_map(|code| String::from_utf8(code).unwrap()), 2 + walls)
                .prop_map(move |codes| Self { places, lowest, swaps: swaps > 0, codes })
        })
    }

    fn puzzle(&self, has_walls: bool) -> Puzzle {
        let marked = |letter| self.places.match_indices(letter).map(|(at, _)| at + 1);
        let gears = ['g', 'h'].into_iter().filter(|&letter| self.places.contains(letter));
        let digits = if self.lowest == 0 { Digits::ZeroToNine } else { Digits::OneToNine };
        let rules = Rules::new(digits, self.swaps).with_pins(marked('p')).unwrap();
        let rules = rules.with_gears(gears.map(marked)).unwrap();
        let walls = if has_walls { &self.codes[2..] } else { &[] };
        Puzzle::new(&self.codes[0], &self.codes[1], &rules.with_dead_ends(walls).unwrap()).unwrap()
    }

    fn kind(&self, place: usize) -> u8 {
        self.places.as_bytes()[place]
    }

    fn is_geared(&self, place: usize) -> bool {
        matches!(self.kind(place), b'g' | b'h')
    }

    fn turns(&self, from: u8, to: u8) -> u8 {
        from.abs_diff(to).min(10 - self.lowest - from.abs_diff(to))
    }
}

/// Each digit's place and value at every code, found by shuffling labels.
fn labelled(route: &Solution) -> Vec<Vec<(usize, u8)>> {
    let mut labels: Vec<usize> = (0..route.path[0].digits().len()).collect();
    let mut threads = vec![Vec::new(); labels.len()];
    for (index, code) in route.path.iter().enumerate() {
        for (place, &label) in labels.iter().enumerate() {
            threads[label].push((place, code.digits()[place]));
        }
        if let Some(&Move::Swap(left)) = route.moves.get(index) {
            labels.swap(left.into(), usize::from(left) + 1);
        }
    }
    threads
}

/// Whether what the lock would say is so.
fn is_true(lock: &Lock, route: &Solution, advice: &Advice) -> bool {
    let threads = labelled(route);
    let stops = &threads[advice.subject.from as usize - 1];
    let ((from, digit), (next, turned), (to, last)) = (stops[0], stops[1], stops[route.steps()]);
    let changes =
        |stops: &[(usize, u8)]| (1..stops.len()).find(|&at| stops[at].1 != stops[at - 1].1);
    let turned_on = changes(stops).map(|at| stops[at].0);
    let nears = |place: usize| next.abs_diff(place) < from.abs_diff(place);
    let gains = |stops: &Vec<(usize, u8)>| {
        let last = stops[route.steps()].1;
        lock.turns(stops[1].1, last) < lock.turns(stops[0].1, last)
    };
    let mut moved = threads.iter().filter(|stops| stops[0] != stops[1]);
    match advice.reason {
        Reason::Unpins => {
            let via = advice.subject.via as usize - 1;
            lock.kind(from) == b'p' && turned_on == Some(via) && nears(via)
        }
        Reason::Engages => turned_on.is_some_and(|place| lock.is_geared(place) && nears(place)),
        Reason::Frees => {
            let apart = |at: usize| {
                let on_gear = route.path[at].digits()[from] != route.path[at - 1].digits()[from];
                !route.moves[at - 1].is_swap() && on_gear != (stops[at].1 != stops[at - 1].1)
            };
            lock.is_geared(from)
                && lock.kind(next) != lock.kind(from)
                && (1..stops.len()).any(apart)
        }
        Reason::Lands => next != from && (next, turned) == (to, last),
        Reason::Carries => nears(to),
        Reason::Aside => next != from && stops[2..].iter().any(|&(place, _)| place == from),
        Reason::Together => lock.is_geared(from) && moved.all(gains),
        Reason::Drags => lock.is_geared(from) && gains(stops) && !moved.all(gains),
        Reason::Prepares => gains(stops) && lock.kind(to) == b'p',
        Reason::Early => gains(stops) && to != from,
        Reason::Wraps => {
            let is_up = matches!(advice.step, Move::Up(_));
            gains(stops) && is_up == (last < digit) && 2 * digit.abs_diff(last) > 10 - lock.lowest
        }
        Reason::Nears => gains(stops) && to == from,
        Reason::Offsets => {
            (2..stops.len()).any(|at| stops[at].1 != stops[at - 1].1 && lock.is_geared(stops[at].0))
        }
        Reason::Detours => {
            let open = Puzzle { start: route.path[0], ..lock.puzzle(false) };
            open.distance().unwrap() < route.steps()
        }
    }
}

#[test]
fn threads_and_reasons_are_true_under_every_rule() {
    let (mut runner, locks) = (TestRunner::deterministic(), Lock::any());
    let mut given = BTreeSet::new();
    for _ in 0..1000 {
        let lock = locks.new_tree(&mut runner).unwrap().current();
        let mut game = Game::new(lock.puzzle(true));
        while let Some(advice) = game.advice() {
            let route = game.route().unwrap();
            let threads = labelled(&route);
            assert!(Thread::all(&route).into_iter().map(|thread| thread.0).eq(threads.clone()));
            assert!(
                is_true(&lock, &route, &advice),
                "{:?} on {route:?} of {lock:?}",
                advice.reason
            );
            assert_eq!((advice.step, advice.left), (route.moves[0], route.steps()));
            assert_eq!(advice.traveller.is_some(), route.moves.iter().any(|step| step.is_swap()));
            for journey in advice.traveller.into_iter().chain([advice.subject]) {
                let stops = &threads[journey.from as usize - 1];
                let ((from, digit), (to, last)) = (stops[0], stops[route.steps()]);
                let own = route.path[route.steps()].digits()[from];
                assert_eq!(journey.to as usize, to + 1);
                assert_eq!(journey.near, u32::from(lock.turns(digit, last)));
                assert_eq!(journey.far, u32::from(lock.turns(digit, own)));
                assert!(stops.iter().any(|&(place, _)| place + 1 == journey.via as usize));
            }
            given.insert(advice.reason);
            assert_eq!(game.play(advice.step), Ok(true));
        }
    }
    assert_eq!(given.len(), Reason::Detours as usize + 1, "only {given:?} were tried");
}
