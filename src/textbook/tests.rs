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

fn check_step(playback: &Playback, chart: &Chart, step: usize, expected: &Moment) {
    let text = |code: Node| playback.lock.graph.code(code).to_string();
    let name = |index: usize| text(playback.record.entries[index].code);
    assert_eq!(playback.taken(step).map(name), expected.taken);

    let outcomes: Vec<(Node, NeighbourOutcome)> = playback.outcomes(step);
    let found = outcomes.iter().map(|(code, outcome)| format!("{} {outcome:?}", text(*code)));
    let wanted = expected.outcomes.iter().map(|(code, outcome)| format!("{code} {outcome}"));
    assert_eq!(found.collect::<Vec<_>>(), wanted.collect::<Vec<_>>());

    let in_tree = |index| (playback.code(index).to_string(), playback.parent(index).map(name));
    let met_before = step.checked_sub(1).map_or(0, |before| playback.dead_ends_met(before).len());
    let met: Vec<_> = playback.dead_ends_met(step).map(in_tree).collect();
    let mut wanted = met[..met_before].to_vec();
    for (code, outcome) in &expected.outcomes {
        if *outcome == "Dead" && wanted.iter().all(|(other, _)| other != code) {
            wanted.push((code.clone(), expected.taken.clone()));
        }
    }
    assert_eq!(met, wanted);

    let frontier = |side| playback.frontier(side, step).into_iter().map(name).collect::<Vec<_>>();
    assert_eq!([Side::Start, Side::Target].map(frontier), expected.frontiers);

    let mut tree = std::collections::BTreeMap::new();
    for (index, entry) in
        playback.known(step).iter().enumerate().filter(|(_, entry)| entry.stands_at(step))
    {
        let node = (entry.side as usize, entry.depth as usize, playback.parent(index).map(name));
        assert_eq!(tree.insert(name(index), node), None);
    }
    assert_eq!(tree, expected.tree);
    assert_eq!(playback.discovered(step), tree.len());
    for (code, _) in outcomes {
        let depth =
            playback.find(code, step).map(|index| playback.record.entries[index].depth as usize);
        assert_eq!(depth, expected.tree.get(&text(code)).map(|node| node.1));
    }

    let size = |bar: &Bar| {
        let holds = |node: &&naive::TreeNode| {
            node.0 == bar.side as usize && (bar.first..=bar.last).contains(&(node.1 as u32))
        };
        expected.tree.values().filter(holds).count() as u32
    };
    let sizes = chart.sizes(playback, step);
    assert_eq!(sizes, chart.bars.iter().map(size).collect::<Vec<_>>());
    assert_eq!(sizes.iter().sum::<u32>() as usize, tree.len());
}

fn check_every_step(lock: &naive::Lock, methods: &[(&str, Method)]) {
    for &(algorithm, method) in methods {
        let is_informed = matches!(method, Method::Greedy | Method::AStar);
        for (estimate, heuristic) in HEURISTICS.into_iter().take(1 + usize::from(is_informed)) {
            let playback = Playback::new(&puzzle_of(lock), method, heuristic);
            let (chart, mut step) = (Chart::new(&playback), 0);
            let route = lock.search(algorithm, estimate, |moment| {
                check_step(&playback, &chart, step, moment);
                step += 1;
            });
            assert_eq!(playback.steps() + 1, step, "{algorithm} {estimate}");
            let text = |&code: &Node| playback.lock.graph.code(code).to_string();
            assert_eq!(
                playback.route.as_ref().map(|route| route.iter().map(text).collect()),
                route
            );
        }
    }
}

fn moves(puzzle: &Puzzle, method: Method, heuristic: Heuristic) -> Option<usize> {
    Playback::new(puzzle, method, heuristic).route.map(|route| route.len() - 1)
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
            let playback = Playback::new(&puzzle, method, Heuristic::Pairing);
            let order: Vec<Node> = playback.record.entries.iter().map(|entry| entry.code).collect();
            prop_assert_eq!(order, puzzle.search(algorithm).unwrap().queue);

            let trace = puzzle.trace(algorithm).unwrap();
            let route = playback.route.as_ref().map(|route| route.iter().map(|&code| playback.lock.graph.code(code)).collect());
            prop_assert_eq!(route, trace.solution.map(|solution| solution.path));

            // At the end of each layer of steps, a whole number of the trace's layers is known.
            let totals: Vec<usize> = trace.layers.iter().scan(0, |sum, layer| { *sum += layer.size; Some(*sum) }).collect();
            let mut known: Vec<usize> = playback.layer_ends().iter().map(|&step| playback.known(step as usize).len()).collect();
            known.insert(0, playback.known(0).len());
            known.dedup();
            known.retain(|&count| count > 0);
            prop_assert_eq!(&known[..], &totals[playback.known(0).len().saturating_sub(1)..]);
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
    let playback = Playback::new(&puzzle_of(&lock), Method::AStar, Heuristic::Pairing);
    assert!(playback.outcomes(5).iter().any(|&(_, outcome)| outcome == NeighbourOutcome::Shorter));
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
    let bars = Chart::new(&Playback::new(&puzzle, Method::DepthFirst, Heuristic::Pairing)).bars;
    assert!(bars.len() <= 32 && bars.last().unwrap().last > 1000, "{bars:?}");
}

/// Checks every step's tree against the record, which the tests above hold to the naive search.
fn check_trees(playback: &Playback, rows: usize, room: Room) {
    let layout = TreeLayout::new(playback, rows, playback.steps());
    let way_from = |tip| std::iter::successors(tip, |&entry| playback.parent(entry));
    // These stay open beside whichever page is open, so they take the rows that it leaves.
    let all_dead_ends = playback.dead_ends_met(playback.steps());
    let movable: Vec<usize> = all_dead_ends.flat_map(|entry| way_from(Some(entry))).collect();
    let mut seats = std::collections::HashMap::new();
    for step in (0..playback.steps()).step_by(1 + playback.steps() / 60).chain([playback.steps()]) {
        let at = TreeAt { playback, layout: &layout, step };
        let known = playback.known(step);
        let some_code = (step * 7 % known.len().max(1)..known.len())
            .find(|&index| known[index].stands_at(step));
        for unfolded in [None, some_code] {
            let tree = at.tree(room, unfolded);
            let open: Vec<usize> =
                tree.columns.iter().flat_map(|each| &each.open).map(|seat| seat.0).collect();
            let folded: usize = tree.columns.iter().map(|column| column.folded).sum();
            assert_eq!(
                open.len() + folded,
                playback.discovered(step) + playback.dead_ends_met(step).len()
            );
            assert!(open.len() <= 330, "{} codes are drawn", open.len());

            let mut cells = std::collections::HashSet::new();
            let has_column = |entry: usize| {
                let Entry { side, depth, .. } = *playback.entry(entry);
                tree.columns.iter().any(|each| each.side == side && each.depths == (depth..=depth))
            };
            for column in &tree.columns {
                assert_eq!(column.next.is_some(), column.folded > 0);
                for &(entry, row) in &column.open {
                    assert!(
                        row < rows
                            && column.position < tree.width
                            && cells.insert((column.position, row))
                    );
                    let depth = playback.entry(entry).depth;
                    assert_eq!(column.depths, depth..=depth);
                    let parent = playback.parent(entry).filter(|&parent| has_column(parent));
                    assert!(parent.is_none_or(|parent| open.contains(&parent)));
                    if unfolded.is_none()
                        && !movable.contains(&entry)
                        && layout.layers.iter().all(|&layers| layers <= room.in_all / 2)
                    {
                        assert_eq!(
                            *seats.entry(entry).or_insert((column.position, row)),
                            (column.position, row)
                        );
                    }
                }
            }
            assert!(tree.focus.is_none_or(|focus| open.contains(&focus)));
            let latest =
                playback.dead_ends_met(step).next_back().filter(|&entry| has_column(entry));
            assert!(latest.is_none_or(|entry| open.contains(&entry)));
            for tip in [playback.taken(step), at.route_end(), unfolded] {
                let way = way_from(tip);
                assert!(way.filter(|&entry| has_column(entry)).all(|entry| open.contains(&entry)));
            }
        }
    }
}

/// Worked out from the facts that each reason's sentence states.
fn true_reason(playback: &Playback, question: &quiz::Question, code: Node) -> ChoiceReason {
    let [before, after] = [0, 1].map(|later| playback.find(code, question.step + later));
    if question.kind == QuestionKind::Join {
        return match (before, after) {
            (None, None) if playback.lock.is_dead(code) => ChoiceReason::Dead,
            (None, Some(_)) => ChoiceReason::New,
            (Some(_), _) if before == after => ChoiceReason::Seen,
            _ => panic!("no reason fits"),
        };
    }
    let indices = [before.unwrap(), playback.taken(question.step + 1).unwrap()];
    let [own, taken] = indices.map(|index| playback.record.entries[index]);
    let estimate = |entry: Entry| playback.estimate.as_ref().map_or(0, |each| each.of(entry.code));
    let sum = |entry: Entry| entry.depth + estimate(entry);
    assert!(own.waits_at(question.step));
    match playback.method {
        _ if own.code == taken.code => ChoiceReason::TakenNext,
        Method::Greedy if estimate(own) > estimate(taken) => ChoiceReason::GreaterEstimate,
        Method::AStar if sum(own) > sum(taken) => ChoiceReason::GreaterSum,
        Method::AStar if own.depth < taken.depth => ChoiceReason::Shallower,
        _ if indices[0] > indices[1] => ChoiceReason::Newer,
        _ => ChoiceReason::Older,
    }
}

proptest! {
    #![proptest_config(seeded(40))]

    #[test]
    fn each_cell_of_a_map_holds_a_code_of_its_own(lock in any_lock(2..=4, 0)) {
        let grid = Grid::of(&puzzle_of(&lock)).unwrap();
        prop_assert_eq!(grid.columns * grid.rows, lock.wheel.len().pow(lock.start.len() as u32));
        for index in 0..grid.columns * grid.rows {
            prop_assert_eq!(grid.index(grid.code(index % grid.columns, index / grid.columns)), index);
        }
    }

    #[test]
    fn a_tree_counts_every_code_holds_still_and_keeps_the_way_home_open(
        lock in any_lock(2..=3, 30), rows in 3..24_usize, in_view in 2..12_usize, in_all in 4..64_usize,
    ) {
        for (_, method) in METHODS {
            let playback = Playback::new(&puzzle_of(&lock), method, Heuristic::Pairing);
            check_trees(&playback, rows, Room { in_view, in_all });
        }
    }

    #[test]
    fn a_small_tree_is_whole_in_the_room_that_its_shape_asks_for(
        lock in any_lock(2..=4, 30), step in 0..90_usize,
    ) {
        for (_, method) in METHODS {
            let playback = &Playback::new(&puzzle_of(&lock), method, Heuristic::Pairing);
            let last = step.min(playback.steps());
            let step = (0..=last).rfind(|&step| playback.discovered(step) <= SMALL_SEARCH).unwrap();
            let TreeShape { columns, rows } = TreeShape::of(playback, step);
            let layout = &TreeLayout::new(playback, rows, step);
            let room = Room { in_view: 2 * columns, in_all: 2 * columns };
            let tree = TreeAt { playback, layout, step }.tree(room, None);
            let open: usize = tree.columns.iter().map(|column| column.open.len()).sum();
            prop_assert_eq!(open, playback.discovered(step) + playback.dead_ends_met(step).len());
        }
    }

    #[test]
    fn a_quiz_has_true_reasons_and_no_habit_scores_over_three_fifths(
        lock in any_lock(2..=3, 20), from in 0..6_usize, count in 4..30_usize,
    ) {
        for (_, method) in METHODS {
            let playback = Playback::new(&puzzle_of(&lock), method, Heuristic::Pairing);
            let mut quiz = Quiz::new(from);
            let asked: Vec<_> = (0..count).map_while(|index| quiz.question(&playback, index).cloned()).collect();
            for question in &asked {
                for choice in &question.choices {
                    prop_assert_eq!(choice.reason, true_reason(&playback, question, choice.code));
                }
            }
            let best = |kind| {
                let score = |habit| asked.iter().filter(|each| each.kind == kind && each.answer() == habit).count();
                (0..16).map(score).max().unwrap()
            };
            let best = best(QuestionKind::Next) + best(QuestionKind::Join);
            prop_assert!(asked.len() < 4 || best * 5 <= asked.len() * 3);
            prop_assert!(asked.len() == count || playback.steps() < from + 3 * count);
        }
    }
}

#[test]
fn arrows_and_counts_each_reach_every_code_of_a_wide_layer() {
    let puzzle = Puzzle::new("1234", "4817", &Rules::default()).unwrap();
    let playback = Playback::new(&puzzle, Method::BreadthFirst, Heuristic::Pairing);
    let layout = TreeLayout::new(&playback, 8, playback.steps());
    let at = TreeAt { playback: &playback, layout: &layout, step: 40 };
    let layer: Vec<usize> =
        (0..200).filter(|&index| playback.record.entries[index].depth == 2).collect();
    let walk = |from, direction| {
        std::iter::successors(Some(from), |&entry| at.beside(entry, direction)).collect::<Vec<_>>()
    };
    assert_eq!(walk(layer[0], Direction::Below), layer);
    assert_eq!(walk(layer[2], Direction::Above), [layer[2], layer[1], layer[0]]);
    assert_eq!(walk(0, Direction::Child)[..3], [0, 1, layer[0]]);
    assert_eq!(walk(layer[0], Direction::Parent), [layer[0], 1, 0]);

    let (mut seen, mut unfolded) = (std::collections::BTreeSet::new(), None);
    for _ in 0..layer.len() {
        let column: &Column = &at.tree(Room { in_view: 5, in_all: 40 }, unfolded).columns[2];
        seen.extend(column.open.iter().map(|seat| seat.0));
        unfolded = column.next;
    }
    assert_eq!(Vec::from_iter(seen), layer);
}

#[test]
fn a_frontier_by_age_is_an_unbroken_run_that_holds_the_next_code() {
    let puzzle = Puzzle::new("27", "65", &Rules::default()).unwrap();
    let playback = Playback::new(&puzzle, Method::AStar, Heuristic::Pairing);
    for step in 0..playback.steps() {
        let mut all = playback.frontier(Side::Start, step);
        all.sort_unstable();
        let (older, run) = playback.frontier_by_age(Side::Start, step, 5);
        assert_eq!(run, all[older..older + run.len()]);
        assert!(run.contains(&playback.taken(step + 1).unwrap()));
    }
}
