use std::collections::{HashMap, HashSet};

use open_the_lock::{Difficulty, Kind, Puzzle, deal, vault};

use crate::naive::Lock;

const GRADES: [Difficulty; 3] = [Difficulty::Easy, Difficulty::Medium, Difficulty::Hard];

/// The moves, phases and shortest routes of a puzzle, by listing each of those routes.
fn measure(puzzle: &Puzzle) -> (usize, usize, usize) {
    let lock = naive(puzzle);
    let target = puzzle.target().to_string();
    let mut seen = HashSet::from([puzzle.start().to_string()]);
    // For each code of a layer, every route to it as a word of S for a swap and T for a turn.
    let mut layer = HashMap::from([(puzzle.start().to_string(), vec![vec![]])]);
    while !layer.contains_key(&target) {
        assert!(!layer.is_empty(), "{puzzle:?} has no route");
        let mut next_layer: HashMap<_, Vec<Vec<char>>> = HashMap::new();
        for (code, routes) in &layer {
            for (step, next) in lock.neighbours(code) {
                if !seen.contains(&next) {
                    let sort = if step.starts_with('S') { 'S' } else { 'T' };
                    let longer = routes.iter().map(|route| [&route[..], &[sort]].concat());
                    next_layer.entry(next).or_default().extend(longer);
                }
            }
        }
        seen.extend(next_layer.keys().cloned());
        layer = next_layer;
    }
    let routes = &layer[&target];
    let phases = routes.iter().map(|route| route.chunk_by(char::eq).count()).min().unwrap();
    (routes[0].len(), phases, routes.len())
}

fn naive(puzzle: &Puzzle) -> Lock {
    let rules = puzzle.rules();
    let dead_ends = rules.dead_ends().iter().map(ToString::to_string).collect();
    Lock { dead_ends, pins: rules.pins(), gears: rules.gears(), ..Lock::classic() }
}

fn kind_of(puzzle: &Puzzle) -> Kind {
    let rules = puzzle.rules();
    match (rules.pins().len(), rules.gears().len(), rules.dead_ends().len()) {
        (1.., 0, 0) => Kind::Pins,
        (0, 1.., 0) => Kind::Gears,
        (1.., 1.., 0) => Kind::Mixed,
        (0, 0, 1..) => Kind::Maze,
        _ => panic!("{puzzle:?} is of no kind"),
    }
}

fn check_deals(kind: Kind, dials: usize, seeds: u64) {
    for (grade, seed) in GRADES.into_iter().flat_map(|grade| (0..seeds).map(move |s| (grade, s))) {
        let puzzle = deal(kind, grade, dials, seed).unwrap();
        assert_eq!((kind_of(&puzzle), puzzle.start().digits().len()), (kind, dials));
        let (moves, phases, routes) = measure(&puzzle);
        let moves = if kind == Kind::Maze { moves - 2 } else { moves };
        let fits = match grade {
            Difficulty::Easy => matches!((moves, phases), (4..=5, 3)),
            Difficulty::Medium => matches!((moves, phases), (5..=6, 4..)),
            _ => matches!((moves, phases, routes), (7..=8, 4.., ..=12)),
        };
        assert!(fits, "{grade:?} {puzzle:?}: {moves} moves, {phases} phases, {routes} routes");
    }
}

#[test]
fn small_deals_have_the_kind_and_grade_that_were_asked_for() {
    check_deals(Kind::Maze, 2, 100);
    check_deals(Kind::Pins, 2, 100);
    for kind in [Kind::Pins, Kind::Gears, Kind::Mixed] {
        check_deals(kind, 3, 40);
        check_deals(kind, 4, 12);
    }
}

#[test]
fn large_deals_have_the_kind_and_grade_that_were_asked_for() {
    for kind in [Kind::Pins, Kind::Gears, Kind::Mixed] {
        check_deals(kind, 5, 3);
        check_deals(kind, 6, 2);
    }
}

#[test]
fn a_kind_and_size_that_cannot_exist_is_refused_by_name() {
    for grade in GRADES {
        let refusal = |kind, dials| deal(kind, grade, dials, 0).unwrap_err().to_string();
        assert_eq!(refusal(Kind::Gears, 2), "kind \"gears\" needs 3 to 6 dials");
        assert_eq!(refusal(Kind::Mixed, 2), "kind \"mixed\" needs 3 to 6 dials");
        for dials in 3..=6 {
            assert_eq!(refusal(Kind::Maze, dials), "kind \"maze\" needs 2 dials");
        }
        for dials in [0, 1, 7, usize::MAX] {
            assert!(refusal(Kind::Pins, dials).ends_with("use 2 to 6"));
        }
    }
    assert_eq!("Pins".parse::<Kind>().unwrap_err().code(), "bad-option");
    assert_eq!(vault("2027-02-29").unwrap_err().code(), "bad-date");
}

/// What is asked for, then ": ", then the lock. The browser tests hold the wasm to the same file.
fn pinned() -> impl Iterator<Item = (&'static str, &'static str)> {
    include_str!("../fixtures/pinned-deals.txt").lines().map(|line| line.split_once(": ").unwrap())
}

#[test]
fn seeds_and_dates_keep_their_locks() {
    assert_eq!(pinned().count(), 371 + 14 * 3);
    for (asked, lock) in pinned() {
        let puzzle = match asked.split(' ').collect::<Vec<_>>()[..] {
            [kind, grade, dials, seed] => deal(
                kind.parse().unwrap(),
                grade.parse().unwrap(),
                dials.parse().unwrap(),
                seed.parse().unwrap(),
            ),
            _ => vault(asked),
        };
        let puzzle = puzzle.unwrap();
        let start = puzzle.start();
        let target = puzzle.target();
        let rules = puzzle.rules();
        let lists = format!("{:?}{:?}{:?}", rules.pins(), rules.gears(), rules.dead_ends());
        assert_eq!(format!("{start} {target} {}", lists.replace(' ', "")), lock, "{asked}");
    }
}

/// The pinned vaults are 53 whole weeks, from Monday 2026-12-21.
fn check_year_of_vaults(weekdays: &[(usize, usize)], least_phases: usize, most_routes: usize) {
    let dates: Vec<_> = pinned().map(|(asked, _)| asked).take(371).collect();
    for week in dates.chunks(7) {
        for &(weekday, optimum) in weekdays {
            let (moves, phases, routes) = measure(&vault(week[weekday]).unwrap());
            let fits = moves == optimum && phases >= least_phases && routes <= most_routes;
            assert!(fits, "{}: {moves} moves, {phases} phases, {routes} routes", week[weekday]);
        }
    }
}

#[test]
fn from_monday_a_year_of_vaults_take_three_phases() {
    check_year_of_vaults(&[(0, 4), (1, 5), (2, 6)], 3, usize::MAX);
}

#[test]
fn from_thursday_a_year_of_vaults_take_four_phases_and_have_few_routes() {
    check_year_of_vaults(&[(3, 6), (4, 7), (5, 8), (6, 9)], 4, 12);
}

#[test]
fn each_week_of_vaults_has_four_dials_and_every_kind_and_none_repeats_in_a_year() {
    let vaults: Vec<_> = pinned().take(371).map(|(date, _)| vault(date).unwrap()).collect();
    for week in vaults.windows(7) {
        let kinds: Vec<_> = week.iter().map(kind_of).collect();
        assert!([Kind::Pins, Kind::Gears, Kind::Mixed].iter().all(|kind| kinds.contains(kind)));
        assert_ne!(kinds[0], kinds[1]);
        assert_eq!(week[0].start().digits().len(), 4);
    }
    let pairs: HashSet<_> = vaults.iter().map(|vault| (vault.start(), vault.target())).collect();
    assert_eq!(pairs.len(), vaults.len());
}
