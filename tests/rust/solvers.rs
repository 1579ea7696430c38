use std::collections::{HashMap, HashSet};

use open_the_lock::{Algorithm, Digits, Game, Puzzle, Rules, Side, Solution, Verdict};
use proptest::prelude::*;

use crate::naive::Lock;

const SEARCHES: [Algorithm; 2] = [Algorithm::Bfs, Algorithm::Bidirectional];
const ALL: [Algorithm; 3] = [Algorithm::Bfs, Algorithm::Bidirectional, Algorithm::Pairing];

pub fn rules_of(lock: &Lock) -> Rules {
    let digits = if lock.wheel.len() == 9 { Digits::OneToNine } else { Digits::ZeroToNine };
    let rules = Rules::new(digits, lock.swaps).with_dead_ends(&lock.dead_ends).unwrap();
    rules.with_pins(lock.pins.clone()).unwrap().with_gears(lock.gears.clone()).unwrap()
}

/// The route's length, once the applier has confirmed each step of it.
fn replayed(solution: Option<Solution>, puzzle: &Puzzle, rules: &Rules) -> Option<usize> {
    let solution = solution?;
    let mut path = vec![puzzle.start()];
    for &step in &solution.moves {
        path.push(rules.apply(path[path.len() - 1], step).unwrap());
    }
    assert_eq!(path, solution.path);
    assert_eq!(path.last(), Some(&puzzle.target()));
    Some(solution.steps())
}

/// Wanders a few moves, and holds the review of them to the naive distances.
fn check_review(lock: &Lock, mut game: Game, distances: &HashMap<String, usize>) {
    let mut expected = Vec::new();
    while expected.len() < 12 && game.optimal().is_some() && !game.is_solved() {
        let code = game.code().to_string();
        let exits = lock.neighbours(&code);
        let (step, next) = &exits[(code.parse::<usize>().unwrap() + expected.len()) % exits.len()];
        game.play(step.parse().unwrap()).unwrap();
        let verdicts = [Verdict::Best, Verdict::Wasted, Verdict::Backward];
        expected.push(verdicts[distances[next] + 1 - distances[&code]]);
    }
    assert_eq!(game.review(), expected);
}

fn check_against_naive(lock: &Lock, starts: &[String], target: &str) {
    let rules = rules_of(lock);
    let distances = lock.distances_from(target);
    for start in starts {
        let expected = distances.get(start).copied();
        let puzzle = Puzzle::new(start, target, &rules).unwrap();
        assert_eq!(puzzle.distance(), expected);
        assert_eq!(replayed(puzzle.solve(), &puzzle, &rules), expected);
        assert_eq!(replayed(Game::new(puzzle.clone()).hint(), &puzzle, &rules), expected);
        check_review(lock, Game::new(puzzle.clone()), &distances);
        for algorithm in SEARCHES {
            let trace = puzzle.trace(algorithm).unwrap();
            assert_eq!(trace.solution, puzzle.solve_with(algorithm).unwrap());
            if let Some(solution) = &trace.solution {
                assert_eq!(
                    trace.layers.iter().map(|layer| layer.size).sum::<usize>(),
                    solution.visited
                );
            }
            assert_eq!(replayed(trace.solution, &puzzle, &rules), expected, "{algorithm}");
        }
        let is_closer = |next: &String| expected.is_some_and(|steps| distances[next] < steps);
        let best = lock.neighbours(start).into_iter().filter(|(_, next)| is_closer(next));
        let found: HashSet<_> = puzzle.best_moves().iter().map(ToString::to_string).collect();
        assert_eq!(found, best.map(|(step, _)| step).collect());
    }
}

/// Any settings, pins and gears, with none to most of the codes dead, then a target and several starts.
pub fn any_lock(
    dials: std::ops::RangeInclusive<u32>,
) -> impl Strategy<Value = (Lock, Vec<String>)> {
    let wheels = prop::sample::select(vec!["123456789", "0123456789"]);
    let percents_dead = prop::sample::select(vec![0, 0, 5, 40, 80, 130]);
    (dials, wheels, any::<bool>(), percents_dead).prop_perturb(
        |(dials, wheel, swaps, percent), mut random| {
            let (mut pins, mut gears) = (Vec::new(), Vec::new());
            // A third of the locks are plain, so that pairing has its share.
            let mut place = if random.next_u32() % 3 == 0 { usize::MAX } else { 1 };
            while place <= dials as usize {
                let last = (place + random.next_u32() as usize % 5 / 2).min(dials as usize);
                match random.next_u32() % 2 {
                    0 if last > place => gears.push((place..=last).collect()),
                    0 => pins.push(place),
                    _ if last > place => pins.push(last),
                    _ => {}
                }
                place = last + 1;
            }
            let mut code = || -> String {
                (0..dials)
                    .map(|_| wheel.as_bytes()[random.next_u32() as usize % wheel.len()] as char)
                    .collect()
            };
            let draws = (wheel.len().pow(dials) * percent / 100).min(100_000);
            let dead_ends = (0..draws).map(|_| code()).collect();
            (Lock { wheel, swaps, dead_ends, pins, gears }, (0..8).map(|_| code()).collect())
        },
    )
}

proptest! {
    #![proptest_config(crate::seeded(250))]

    #[test]
    fn every_solver_agrees_with_the_naive_one((lock, codes) in any_lock(2..=4)) {
        check_against_naive(&lock, &codes, &codes[0]);
    }
}

proptest! {
    #![proptest_config(crate::seeded(5))]

    #[test]
    fn every_solver_agrees_with_the_naive_one_on_five_dials((lock, codes) in any_lock(5..=5)) {
        check_against_naive(&lock, &codes, &codes[0]);
    }
}

#[test]
fn every_solver_agrees_with_the_naive_one_on_six_dials() {
    let starts = ["918273", "555555", "123456", "654321", "372914"].map(String::from);
    check_against_naive(&Lock::classic(), &starts, "123456");

    // Some of these can slip past the dead ends at no cost, and some must go round.
    let dead_ends = ["123455", "123457", "213456", "223456", "923456", "555554", "556555"];
    let lock = Lock { dead_ends: dead_ends.map(String::from).into(), ..Lock::classic() };
    let nearby = ["123454", "123444", "213455", "323456", "223455", "123455"].map(String::from);
    check_against_naive(&lock, &[&starts[..], &nearby[..]].concat(), "123456");
}

#[test]
fn both_samples_hold_for_every_algorithm() {
    for (start, target, steps) in [("1234", "2144", 2), ("1111", "9999", 4)] {
        let puzzle = Puzzle::new(start, target, &Rules::default()).unwrap();
        for algorithm in ALL {
            let solution = puzzle.solve_with(algorithm).unwrap().unwrap();
            assert_eq!((solution.steps(), solution.algorithm), (steps, algorithm));
            assert_eq!(solution.visited == 0, algorithm == Algorithm::Pairing);
        }
    }
}

#[test]
fn codes_by_distance_from_1234_match_the_known_table() {
    let known = [1, 11, 52, 151, 330, 584, 846, 1023, 1062, 940, 700, 461, 246, 109, 38, 7];
    let codes = Lock::classic().distances_from("1234");
    for algorithm in ALL {
        let mut counts = [0; 16];
        for (code, &distance) in &codes {
            let puzzle = Puzzle::new("1234", code, &Rules::default()).unwrap();
            assert_eq!(puzzle.solve_with(algorithm).unwrap().unwrap().steps(), distance);
            counts[distance] += 1;
        }
        assert_eq!(counts, known);
    }
    let (furthest, _) = codes.iter().max_by_key(|(_, distance)| **distance).unwrap();
    let trace =
        Puzzle::new("1234", furthest, &Rules::default()).unwrap().trace(Algorithm::Bfs).unwrap();
    assert_eq!(trace.layers.iter().map(|layer| layer.size).collect::<Vec<_>>()[..15], known[..15]);
}

#[test]
fn bidirectional_search_grows_the_smaller_side() {
    let rules = Rules::new(Digits::OneToNine, false).with_dead_ends(["45", "54", "56"]).unwrap();
    let trace = Puzzle::new("11", "55", &rules).unwrap().trace(Algorithm::Bidirectional).unwrap();
    let layers: Vec<_> =
        trace.layers.iter().map(|layer| (layer.side, layer.depth, layer.size)).collect();
    use Side::{Start, Target};
    assert_eq!(
        layers[..5],
        [(Start, 0, 1), (Target, 0, 1), (Start, 1, 4), (Target, 1, 1), (Target, 2, 3)]
    );
}

#[test]
fn a_dead_start_or_target_is_unreachable_even_from_itself() {
    let lock = Lock { dead_ends: ["12".to_string()].into(), ..Lock::classic() };
    for (start, target) in [("12", "12"), ("12", "13"), ("13", "12")] {
        assert_eq!(Puzzle::new(start, target, &rules_of(&lock)).unwrap().solve(), None);
        check_against_naive(&lock, &[start.to_string()], target);
    }
}

/// One corridor that winds through a five-dial lock, with every code beside it dead.
pub fn maze() -> (Lock, String, String) {
    let mut lock = Lock { wheel: "0123456789", swaps: false, ..Lock::classic() };
    let mut corridor = vec!["00000".to_string()];
    loop {
        let here = corridor[corridor.len() - 1].clone();
        let mut exits = lock.neighbours(&here).into_iter().map(|(_, next)| next);
        lock.dead_ends.insert(here);
        let Some(next) = exits.next() else { break };
        lock.dead_ends.extend(exits);
        corridor.push(next);
    }
    corridor.iter().for_each(|code| assert!(lock.dead_ends.remove(code)));
    (lock, corridor[0].clone(), corridor[corridor.len() - 1].clone())
}

#[test]
fn a_route_thousands_of_moves_long_is_exact() {
    let (lock, start, target) = maze();
    let steps = Puzzle::new(&start, &target, &rules_of(&lock)).unwrap().distance().unwrap();
    assert!(steps > 2000, "{steps}");
    check_against_naive(&lock, &[start], &target);
}
