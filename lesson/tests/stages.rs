//! The cases, and the grader on runs that no real program gives. Real programs are run by
//! tests/unit/exercise-corpus.test.js.

use std::collections::HashSet;

use lesson::{Answer, CallRecord, Case, Departure, DepartureReason, Exercise, StageFinding, grade};

#[test]
fn a_search_meets_every_shape_of_two_dials_and_every_start() {
    let cases = Exercise::Search.stages().concat();
    let two_dials = || cases.iter().filter(|case| case.start.len() == 2);
    let shape = |case: &Case| {
        let digits = [case.start.as_bytes(), case.target.as_bytes()].concat();
        digits.iter().map(|digit| (digit + 9 - digits[0]) % 9).collect::<Vec<_>>()
    };
    assert_eq!(two_dials().map(shape).collect::<HashSet<_>>().len(), 729);
    assert_eq!(two_dials().map(|case| &case.start).collect::<HashSet<_>>().len(), 81);
}

#[test]
fn pins_and_gears_become_groups() {
    let cases = Exercise::Vault.stages().remove(0);
    let case = cases.iter().find(|case| !case.pins.is_empty() && !case.gears.is_empty()).unwrap();
    assert_eq!((&case.pins, &case.gears), (&vec![1], &vec![vec![2, 3]]));
    assert_eq!(case.groups, [vec![1, 2], vec![3]]);
}

/// The verdict on a search from 37 to 55 that takes these codes, and then answers 99.
fn graded(taken: &str) -> StageFinding {
    let cases = Exercise::Search.stages().remove(0);
    let case = cases.into_iter().find(|case| case.target == "55").unwrap();
    grade(&[case], &[CallRecord { answer: Answer::Number(99.0), taken: taken.into() }]).unwrap()
}

#[test]
fn a_replay_parts_at_the_first_step_that_no_order_of_a_layer_allows() {
    for (taken, step, reason) in [
        ("37 36 73 27 47 38 46 37", 8, DepartureReason::Repeated),
        ("37 38 47 48", 4, DepartureReason::TooDeep),
        ("37 47 11", 3, DepartureReason::Unfound),
        ("37 27 73", 4, DepartureReason::Ended),
    ] {
        let replay = graded(taken).replay.unwrap();
        assert_eq!(replay.departure, Some(Departure { step, reason }), "{taken}");
        assert_eq!(replay.own[..step - 1], replay.model[..step - 1]);
        assert!(replay.model.last().unwrap().found.contains(&"55".into()));
    }
}

#[test]
fn one_wrong_count_proves_no_cause() {
    for taken in ["", "37 47", "? 🔒 37", "55 37 45"] {
        let finding = graded(taken);
        assert_eq!((finding.passed, finding.mistake, finding.optimal), (false, None, 4), "{taken}");
    }
}

#[test]
fn no_answer_is_too_strange() {
    let texts = ["", "３7", "🔒", "37", "0"].map(String::from);
    let numbers = [f64::NAN, f64::MAX, f64::MIN, -1.0, 0.5].map(Answer::Number);
    let lists = (0..=texts.len()).map(|from| Answer::Strings(texts[from..].into()));
    let first_stages = [
        Exercise::Neighbours,
        Exercise::Search,
        Exercise::Route,
        Exercise::Vault,
        Exercise::Leetcode,
    ]
    .map(|exercise| exercise.stages().remove(0));
    for answer in lists.chain(numbers).chain([Answer::Nothing, Answer::Other, Answer::Stopped]) {
        for cases in &first_stages {
            let runs =
                vec![CallRecord { answer: answer.clone(), taken: texts.join(" ") }; cases.len()];
            assert!(!grade(cases, &runs).unwrap().passed, "{answer:?}");
        }
    }
}
