use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::naive::{self, Moment};
use super::*;
use crate::{Algorithm, Digits, Puzzle, Rules, Side};

const METHODS: [(&str, Method); 5] = [
    ("bfs", Method::BreadthFirst),
    ("bidirectional", Method::TwoEnded),
    ("dfs", Method::DepthFirst),
    ("greedy", Method::Greedy),
    ("astar", Method::AStar),
];
const HEURISTICS: [(&str, Heuristic); 2] =
    [("pairing", Heuristic::Pairing), ("turns", Heuristic::Turns)];

/// Any rules, with up to `most_dead` dead ends.
fn any_lock(
    dials: std::ops::RangeInclusive<usize>,
    most_dead: usize,
) -> impl Strategy<Value = naive::Lock> {
    let wheels = prop::sample::select(&["123456789", "0123456789"][..]);
    (dials, wheels).prop_flat_map(move |(dials, wheel)| {
        let code = || proptest::string::string_regex(&format!("[{wheel}]{{{dials}}}")).unwrap();
        let dead_ends = prop::collection::btree_set(code(), 0..=most_dead);
        // Of each dial: 0 pins it, and 1 gears it to the dial before.
        let roles = prop::collection::vec(0..6, dials);
        (code(), code(), prop::bool::weighted(0.75), roles, dead_ends).prop_map(
            move |(start, target, swaps, roles, dead_ends)| {
                let mut turning: Vec<Vec<usize>> = Vec::new();
                for (dial, role) in roles.into_iter().enumerate() {
                    match turning.last_mut() {
                        _ if role == 0 => {}
                        Some(gear) if role == 1 && gear.contains(&(dial - 1)) => gear.push(dial),
                        _ => turning.push(vec![dial]),
                    }
                }
                naive::Lock { start, target, wheel, swaps, turning, dead_ends }
            },
        )
    })
}

fn puzzle_of(lock: &naive::Lock) -> Puzzle {
    let digits = if lock.wheel.len() == 9 { Digits::OneToNine } else { Digits::ZeroToNine };
    let pins = (0..lock.start.len()).filter(|dial| !lock.turning.concat().contains(dial));
    let gears = lock.turning.iter().filter(|dials| dials.len() > 1);
    let rules = Rules::new(digits, lock.swaps)
        .with_pins(pins.map(|dial| dial + 1))
        .and_then(|rules| rules.with_gears(gears.map(|gear| gear.iter().map(|dial| dial + 1))))
        .and_then(|rules| rules.with_dead_ends(&lock.dead_ends));
    Puzzle::new(&lock.start, &lock.target, &rules.unwrap()).unwrap()
}

fn check_step(replay: &Replay, chart: &Chart, step: usize, expected: &Moment) {
    let text = |code: Node| replay.lock.graph.code(code).to_string();
    let name = |index: usize| text(replay.record.entries[index].code);
    assert_eq!(replay.taken(step).map(name), expected.taken);

    let findings: Vec<(Node, Finding)> = replay.findings(step);
    let found = findings.iter().map(|(code, finding)| format!("{} {finding:?}", text(*code)));
    let wanted = expected.findings.iter().map(|(code, finding)| format!("{code} {finding}"));
    assert_eq!(found.collect::<Vec<_>>(), wanted.collect::<Vec<_>>());

    let frontier = |side| replay.frontier(side, step).into_iter().map(name).collect::<Vec<_>>();
    assert_eq!([Side::Start, Side::Target].map(frontier), expected.frontiers);

    let mut tree = std::collections::BTreeMap::new();
    for (index, entry) in
        replay.known(step).iter().enumerate().filter(|(_, entry)| entry.stands_at(step))
    {
        let place = (entry.side as usize, entry.depth as usize, replay.parent(index).map(name));
        assert_eq!(tree.insert(name(index), place), None);
    }
    assert_eq!(tree, expected.tree);
    assert_eq!(replay.discovered(step), tree.len());
    for (code, _) in findings {
        let depth =
            replay.find(code, step).map(|index| replay.record.entries[index].depth as usize);
        assert_eq!(depth, expected.tree.get(&text(code)).map(|place| place.1));
    }

    let size = |bar: &Bar| {
        let holds = |place: &&naive::Place| {
            place.0 == bar.side as usize && (bar.first..=bar.last).contains(&(place.1 as u32))
        };
        expected.tree.values().filter(holds).count() as u32
    };
    let sizes = chart.sizes(replay, step);
    assert_eq!(sizes, chart.bars.iter().map(size).collect::<Vec<_>>());
    assert_eq!(sizes.iter().sum::<u32>() as usize, tree.len());
}

fn check_every_step(lock: &naive::Lock, methods: &[(&str, Method)]) {
    for &(algorithm, method) in methods {
        let is_informed = matches!(method, Method::Greedy | Method::AStar);
        for (estimate, heuristic) in HEURISTICS.into_iter().take(1 + usize::from(is_informed)) {
            let replay = Replay::new(&puzzle_of(lock), method, heuristic);
            let (chart, mut step) = (Chart::new(&replay), 0);
            let route = lock.search(algorithm, estimate, |moment| {
                check_step(&replay, &chart, step, moment);
                step += 1;
            });
            assert_eq!(replay.steps() + 1, step, "{algorithm} {estimate}");
            let text = |&code: &Node| replay.lock.graph.code(code).to_string();
            assert_eq!(replay.route.as_ref().map(|route| route.iter().map(text).collect()), route);
        }
    }
}

fn moves(puzzle: &Puzzle, method: Method, heuristic: Heuristic) -> Option<usize> {
    Replay::new(puzzle, method, heuristic).route.map(|route| route.len() - 1)
}

fn seeded(cases: u32) -> ProptestConfig {
    ProptestConfig {
        cases,
        rng_seed: RngSeed::Fixed(752),
        failure_persistence: None,
        ..Default::default()
    }
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn every_step_of_every_search_on_two_dials_matches_the_naive_one(lock in any_lock(2..=2, 30)) {
        check_every_step(&lock, &METHODS);
    }

    #[test]
    fn estimates_match_trying_every_order_of_the_dials(lock in any_lock(2..=6, 20)) {
        let puzzle = puzzle_of(&lock);
        for (name, heuristic) in HEURISTICS {
            let graph = Lock::new(&puzzle).graph;
            let estimate = Estimate::new(&puzzle, graph.clone(), heuristic, true);
            for &code in [puzzle.start, puzzle.target].iter().chain(puzzle.rules.dead_ends()) {
                prop_assert_eq!(estimate.of(graph.state(code)) as usize, lock.estimate(&code.to_string(), name));
            }
        }
    }

    #[test]
    fn the_tuned_searches_discover_the_same_codes_in_the_same_order(lock in any_lock(2..=4, 40)) {
        let puzzle = puzzle_of(&lock);
        for (algorithm, method) in [(Algorithm::Bfs, Method::BreadthFirst), (Algorithm::Bidirectional, Method::TwoEnded)] {
            let replay = Replay::new(&puzzle, method, Heuristic::Pairing);
            let order: Vec<Node> = replay.record.entries.iter().map(|entry| entry.code).collect();
            prop_assert_eq!(order, puzzle.search(algorithm).unwrap().queue);

            let trace = puzzle.trace(algorithm).unwrap();
            let route = replay.route.as_ref().map(|route| route.iter().map(|&code| replay.lock.graph.code(code)).collect());
            prop_assert_eq!(route, trace.solution.map(|solution| solution.path));

            // At the end of each layer of steps, a whole number of the trace's layers is known.
            let totals: Vec<usize> = trace.layers.iter().scan(0, |sum, layer| { *sum += layer.size; Some(*sum) }).collect();
            let mut known: Vec<usize> = replay.layer_ends().iter().map(|&step| replay.known(step as usize).len()).collect();
            known.insert(0, replay.known(0).len());
            known.dedup();
            known.retain(|&count| count > 0);
            prop_assert_eq!(&known[..], &totals[replay.known(0).len().saturating_sub(1)..]);
        }
    }

    #[test]
    fn every_search_that_claims_to_be_exact_finds_a_shortest_route(lock in any_lock(2..=4, 40)) {
        let puzzle = puzzle_of(&lock);
        for (_, method) in METHODS {
            for (_, heuristic) in HEURISTICS.into_iter().filter(|&(_, heuristic)| method.is_exact(heuristic)) {
                prop_assert_eq!(moves(&puzzle, method, heuristic), puzzle.distance());
            }
        }
    }
}

proptest! {
    #![proptest_config(seeded(6))]

    #[test]
    fn every_step_of_every_search_on_three_dials_matches_the_naive_one(lock in any_lock(3..=3, 200)) {
        check_every_step(&lock, &METHODS);
    }
}

#[test]
fn every_step_on_six_dials_matches_the_naive_one() {
    let lock = naive::Lock {
        start: "909182".into(),
        target: "992081".into(),
        wheel: "0123456789",
        swaps: true,
        turning: vec![vec![1], vec![2, 3], vec![4], vec![5]],
        dead_ends: ["990182".into()].into(),
    };
    check_every_step(&lock, &[METHODS[1], METHODS[3], METHODS[4]]);
}

#[test]
fn a_star_moves_a_waiting_code_up_when_it_finds_a_shorter_way() {
    let lock = naive::Lock {
        start: "123".into(),
        target: "235".into(),
        wheel: "123456789",
        swaps: true,
        turning: vec![vec![1], vec![2]],
        dead_ends: [].into(),
    };
    let replay = Replay::new(&puzzle_of(&lock), Method::AStar, Heuristic::Pairing);
    assert!(replay.findings(5).iter().any(|&(_, finding)| finding == Finding::Shorter));
    check_every_step(&lock, &METHODS[4..]);
}

#[test]
fn an_estimate_that_is_too_high_misleads_a_star() {
    let puzzle = Puzzle::new("1234", "3412", &Rules::default()).unwrap();
    assert_eq!(moves(&puzzle, Method::AStar, Heuristic::Pairing), Some(4));
    assert_eq!(moves(&puzzle, Method::AStar, Heuristic::Turns), Some(7));
}

#[test]
fn a_search_thousands_of_moves_deep_has_a_small_chart() {
    let puzzle = Puzzle::new("11111", "55555", &Rules::default()).unwrap();
    let bars = Chart::new(&Replay::new(&puzzle, Method::DepthFirst, Heuristic::Pairing)).bars;
    assert!(bars.len() <= 32 && bars.last().unwrap().last > 1000, "{bars:?}");
}
