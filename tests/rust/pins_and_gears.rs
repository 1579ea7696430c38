//! Pins and gears. `solvers.rs` mixes them with every other rule.

use std::collections::HashMap;

use open_the_lock::{Algorithm, Digits, Error, Game, Move, Puzzle, Rules};
use proptest::prelude::*;

use crate::naive::Lock;
use crate::solvers::{any_lock, rules_of};

fn lock(pins: &[usize], gears: &[&[usize]]) -> Lock {
    let gears = gears.iter().map(|gear| gear.to_vec()).collect();
    Lock { pins: pins.to_vec(), gears, ..Lock::classic() }
}

fn puzzle(start: &str, target: &str, lock: &Lock) -> Puzzle {
    Puzzle::new(start, target, &rules_of(lock)).unwrap()
}

#[test]
fn codes_by_distance_match_the_known_tables() {
    let tens = Lock { wheel: "0123456789", ..lock(&[], &[&[1, 2], &[3, 4]]) };
    let tables: [(_, _, &[usize]); 4] = [
        (
            "1234",
            lock(&[1, 4], &[]),
            &[1, 7, 24, 71, 164, 335, 562, 798, 979, 1026, 932, 727, 493, 272, 121, 42, 7],
        ),
        ("1234", lock(&[], &[&[2, 3]]), &[1, 9, 45, 156, 397, 807, 1297, 1564, 1374, 708, 174, 29]),
        (
            "1234",
            lock(&[1], &[&[2, 3]]),
            &[1, 7, 28, 90, 238, 560, 1019, 1424, 1542, 1075, 448, 112, 17],
        ),
        ("0000", tens, &[1, 4, 12, 34, 78, 156, 292, 500, 774, 1082, 1243, 576, 216, 32]),
    ];
    for (start, lock, known) in tables {
        let rules = rules_of(&lock);
        let mut counts = vec![0; known.len()];
        for (code, distance) in lock.distances_from(start) {
            assert_eq!(Puzzle::new(start, &code, &rules).unwrap().distance(), Some(distance));
            counts[distance] += 1;
        }
        assert_eq!(counts, known);
    }
}

#[test]
fn the_two_examples_each_have_one_shortest_route_of_six() {
    for (start, target, lock) in
        [("9796", "8856", lock(&[1, 3, 4], &[])), ("9266", "6884", lock(&[], &[&[2, 3]]))]
    {
        let route = puzzle(start, target, &lock).solve().unwrap();
        assert_eq!((route.steps(), route.algorithm), (6, Algorithm::Bidirectional));
        for (code, &step) in route.path.iter().zip(&route.moves) {
            assert_eq!(puzzle(&code.to_string(), target, &lock).best_moves(), [step]);
        }
    }
}

#[test]
fn any_dial_of_a_gear_turns_it_and_is_written_as_its_first() {
    let mut game = Game::new(puzzle("1934", "5555", &lock(&[1], &[&[2, 3]])));
    game.play(Move::Up(2)).unwrap();
    assert_eq!((game.code().to_string(), game.moves()), ("1144".into(), vec![Move::Up(1)]));
    assert_eq!(game.play(Move::Down(0)).unwrap_err().code(), "pinned");
    game.play(Move::Swap(2)).unwrap();
    assert_eq!(game.moves().len(), 2);
}

#[test]
fn a_lock_with_no_moves_at_all_is_an_answer() {
    let stuck = Lock { swaps: false, ..lock(&[1, 2], &[]) };
    assert_eq!(puzzle("12", "21", &stuck).solve(), None);
    assert_eq!(Game::new(puzzle("12", "12", &stuck)).optimal(), Some(0));
}

#[test]
fn a_bad_pin_or_gear_is_named_with_what_would_be_right() {
    let on_four = |rules: Result<Rules, Error>| Puzzle::new("1234", "2144", &rules?);
    let pins = |pins: &[usize]| Rules::default().with_pins(pins.to_vec());
    let gears =
        |gears: &[&[usize]]| Rules::default().with_gears(gears.iter().map(|gear| gear.to_vec()));
    for (rules, code, words) in [
        (pins(&[0]), "bad-pin", r#"pin "0" must be a dial from 1"#),
        (pins(&[5]), "bad-pin", r#"pin "5" must be a dial from 1 to 4"#),
        (pins(&[usize::MAX]), "bad-pin", "from 1"),
        (Rules::default().with_pins(std::iter::repeat(1)), "too-long", "100"),
        (
            gears(&[&[4, 5]]),
            "bad-gear",
            r#"gear "4-5" must list two or more neighbouring dials from 1 to 4"#,
        ),
        (gears(&[&[2]]), "bad-gear", "two or more"),
        (gears(&[&[]]), "bad-gear", "two or more"),
        (gears(&[&[2, 2]]), "bad-gear", "2-2"),
        (Rules::default().with_gears([1..]), "bad-gear", "1-2-3"),
        (gears(&[&[1, 3]]), "gear-gap", r#"gear "1-3" has a gap; list all its dials, as in 1-2-3"#),
        (gears(&[&[1, 2], &[2, 3]]), "gear-clash", r#"gear "2-3" cannot have dial 2"#),
        (pins(&[3]).unwrap().with_gears([[2, 3]]), "gear-clash", r#""2-3" cannot have dial 3"#),
        (gears(&[&[2, 3]]).unwrap().with_pins([3]), "gear-clash", r#""2-3" cannot have dial 3"#),
    ] {
        let error = on_four(rules).unwrap_err();
        assert_eq!(error.code(), code, "{error}");
        assert!(error.to_string().contains(words), "{error}");
    }
    let pinned = on_four(pins(&[1])).unwrap().solve_with(Algorithm::Pairing);
    assert_eq!(pinned.unwrap_err().code(), "pairing-with-pins-or-gears");
}

#[test]
fn rules_give_back_what_was_set_last() {
    let rules = Rules::new(Digits::ZeroToNine, false).with_pins([2]).unwrap();
    let rules = rules.with_pins([6, 1, 1]).unwrap().with_gears([[5, 4], [2, 3]]).unwrap();
    assert_eq!((rules.pins(), rules.gears()), (vec![1, 6], vec![vec![2, 3], vec![4, 5]]));
    assert_eq!((rules.digits(), rules.swaps()), (Digits::ZeroToNine, false));
}

/// Strays twice for each hint that it follows. Every hint must be exact, and the same as that of
/// a game which has been asked nothing before.
fn check_hints_along_a_detour(
    lock: &Lock,
    start: &str,
    target: &str,
    distances: &HashMap<String, usize>,
) {
    let rules = rules_of(lock);
    let fresh = |code: &str| Game::new(Puzzle::new(code, target, &rules).unwrap());
    let mut game = fresh(start);
    for turn in 0..9 {
        let code = game.code().to_string();
        let hint = game.hint().map(|route| route.moves);
        assert_eq!(hint.as_ref().map(Vec::len), distances.get(&code).copied());
        assert_eq!(hint, fresh(&code).hint().map(|route| route.moves));
        let Some(&best) = hint.as_ref().and_then(|moves| moves.first()) else { return };
        let exits = lock.neighbours(&code);
        let stray = &exits[(code.parse::<usize>().unwrap() + turn) % exits.len()].0;
        game.play(if turn % 3 == 2 { best } else { stray.parse().unwrap() }).unwrap();
    }
}

proptest! {
    #![proptest_config(crate::seeded(60))]

    #[test]
    fn hints_are_exact_after_any_detour_and_never_waver((lock, codes) in any_lock(2..=4)) {
        let distances = lock.distances_from(&codes[0]);
        for start in &codes[1..4] {
            check_hints_along_a_detour(&lock, start, &codes[0], &distances);
        }
    }
}

#[test]
fn hints_are_exact_on_six_dials_with_a_gear_across_the_middle() {
    let lock = lock(&[1, 6], &[&[2, 3, 4]]);
    check_hints_along_a_detour(&lock, "918273", "123456", &lock.distances_from("123456"));
}
