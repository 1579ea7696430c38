use std::collections::HashMap;

use open_the_lock::{Difficulty, Puzzle, daily, generate};

use crate::naive::Lock;

/// By walking every shortest route: its length, its fewest swaps, and whether one is downhill.
fn grade(puzzle: &Puzzle) -> (usize, usize, bool) {
    let (start, target) = (puzzle.start().to_string(), puzzle.target().to_string());
    let lock = Lock::classic();
    let left = lock.distances_from(&target);
    let turns = Lock { swaps: false, ..Lock::classic() }.distances_from(&target);
    let mut layer = HashMap::from([(start.clone(), (0, true))]);
    while !layer.contains_key(&target) {
        let mut next_layer = HashMap::new();
        for (code, (swaps, downhill)) in layer {
            for (step, next) in
                lock.neighbours(&code).into_iter().filter(|(_, next)| left[next] < left[&code])
            {
                let is_downhill = downhill && turns[&next] < turns[&code];
                let entry = next_layer.entry(next).or_insert((usize::MAX, false));
                *entry = (
                    entry.0.min(swaps + usize::from(step.starts_with('S'))),
                    entry.1 || is_downhill,
                );
            }
        }
        layer = next_layer;
    }
    (left[&start], layer[&target].0, layer[&target].1)
}

#[test]
fn every_puzzle_has_the_grade_that_was_asked_for() {
    for seed in 0..30 {
        let graded = |difficulty, dials| grade(&generate(difficulty, dials, seed).unwrap());
        assert!(matches!(graded(Difficulty::Easy, 4), (3..=5, 1, true)));
        assert!(matches!(graded(Difficulty::Medium, 4), (5..=8, 2.., true)));
        assert!(matches!(graded(Difficulty::Hard, 4), (6.., 2.., false)));
        assert!(matches!(graded(Difficulty::Easy, 2), (2..=3, 1, true)));
        assert!(matches!(graded(Difficulty::Medium, 3), (4..=6, 2.., true)));
        assert!(matches!(graded(Difficulty::Hard, 3), (5.., 2.., false)));
    }
    assert!(matches!(grade(&generate(Difficulty::Hard, 5, 0).unwrap()), (7.., 2.., false)));
    assert!(matches!(generate(Difficulty::Easy, 6, 0).unwrap().distance(), Some(5..=7)));
}

#[test]
fn a_grade_or_size_that_cannot_exist_is_refused() {
    assert_eq!(generate(Difficulty::Hard, 2, 0).unwrap_err().code(), "no-such-grade");
    assert_eq!(generate(Difficulty::Medium, 2, 0).unwrap_err().code(), "no-such-grade");
    assert!(generate(Difficulty::Easy, 7, 0).unwrap_err().to_string().contains("2 to 6"));
}

/// The browser tests hold the wasm to the same file.
#[test]
fn seeds_and_dates_keep_their_puzzles() {
    let pinned = include_str!("../fixtures/pinned-puzzles.txt");
    assert!(pinned.lines().count() > 30);
    for line in pinned.lines() {
        let words: Vec<&str> = line.split(' ').collect();
        let puzzle = match words[..] {
            [date, _, _] => daily(date),
            _ => generate(
                words[0].parse().unwrap(),
                words[1].parse().unwrap(),
                words[2].parse().unwrap(),
            ),
        };
        let puzzle = puzzle.unwrap();
        assert!(line.ends_with(&format!(" {} {}", puzzle.start(), puzzle.target())), "{line}");
    }
}

#[test]
fn the_daily_gets_harder_from_monday_to_sunday() {
    // The second week holds a leap day.
    let weeks = [
        "2026-12-28 2026-12-29 2026-12-30 2026-12-31 2027-01-01 2027-01-02 2027-01-03",
        "2028-02-28 2028-02-29 2028-03-01 2028-03-02 2028-03-03 2028-03-04 2028-03-05",
    ];
    for week in weeks {
        let grades = week.split(' ').map(|date| grade(&daily(date).unwrap()));
        let (steps, downhill): (Vec<_>, Vec<_>) =
            grades.map(|(steps, _, downhill)| (steps, downhill)).unzip();
        assert_eq!(steps, [4, 5, 6, 7, 7, 8, 9]);
        assert_eq!(downhill, [true, true, true, true, false, false, false]);
    }
}

#[test]
fn only_real_dates_have_a_daily() {
    for date in [
        "2027-02-29",
        "2100-02-29",
        "2027-13-01",
        "2027-00-10",
        "2027-04-31",
        "2027-1-1",
        "0000-01-01",
    ] {
        assert_eq!(daily(date).unwrap_err().code(), "bad-date", "{date}");
    }
    assert!(daily("2000-02-29").is_ok());
}
