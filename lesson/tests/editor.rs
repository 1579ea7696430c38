//! The editor's judge, given what sound and faulty functions would do.

use std::collections::{HashSet, VecDeque};

use lesson::{Answer, Call, Case, Exercise, Finding, Mistake, Run, judge};

/// The lesson's `neighbours`, written with no help from the engine.
fn neighbours(code: &str, groups: &[Vec<usize>]) -> Vec<String> {
    let changed = |change: &dyn Fn(&mut [u8])| {
        let mut digits = code.as_bytes().to_vec();
        change(&mut digits);
        String::from_utf8(digits).unwrap()
    };
    let swaps = (1..code.len()).map(|right| changed(&|digits| digits.swap(right - 1, right)));
    let turns = groups.iter().flat_map(|group| {
        [1, 8].map(|by| {
            changed(&|digits| {
                group.iter().for_each(|&dial| digits[dial] = (digits[dial] - b'1' + by) % 9 + b'1');
            })
        })
    });
    swaps.chain(turns).collect()
}

#[derive(Clone, Copy, PartialEq)]
enum Habit {
    Sound,
    Stack,
    MarksLate,
    NeverMarks,
}

/// The route that a search finds, and the codes that it takes on the way.
fn search(case: &Case, habit: Habit) -> (Vec<String>, Vec<String>) {
    let mut waiting = VecDeque::from([vec![case.start.clone()]]);
    let (mut seen, mut taken) = (HashSet::new(), Vec::new());
    loop {
        let route = if habit == Habit::Stack { waiting.pop_back() } else { waiting.pop_front() };
        let route = route.expect("every case has a route");
        let code = route.last().unwrap().clone();
        if code == case.target {
            return (route, taken);
        }
        seen.insert(code.clone());
        for next in neighbours(&code, &case.groups()) {
            let is_new = match habit {
                Habit::Sound | Habit::Stack => seen.insert(next.clone()),
                Habit::MarksLate => !seen.contains(&next),
                Habit::NeverMarks => true,
            };
            if is_new {
                waiting.push_back([&route[..], &[next]].concat());
            }
        }
        taken.push(code);
    }
}

fn run(case: &Case, habit: Habit) -> Run {
    if case.call == Call::Neighbours {
        let answer = Answer::Strings(neighbours(&case.start, &case.groups()));
        return Run { answer, taken: Vec::new() };
    }
    let (route, taken) = search(case, habit);
    let count = Answer::Number(route.len() as f64 - 1.0);
    Run { answer: if case.call == Call::Route { Answer::Strings(route) } else { count }, taken }
}

/// The first case that is found wanting, as the page would show it.
fn first_fault(exercise: Exercise, program: impl Fn(&Case) -> Run) -> Option<(Case, Finding)> {
    exercise.cases().into_iter().find_map(|case| {
        let finding = judge(&case, &program(&case)).unwrap();
        finding.mistake.map(|_| (case, finding))
    })
}

/// A sound program, whose answer is then spoilt.
fn spoilt(exercise: Exercise, spoil: impl Fn(&Case, &mut Answer)) -> Option<(String, Mistake)> {
    let (case, finding) = first_fault(exercise, |case| {
        let mut run = run(case, Habit::Sound);
        spoil(case, &mut run.answer);
        run
    })?;
    Some((case.start, finding.mistake?))
}

fn with_list(
    exercise: Exercise,
    spoil: impl Fn(&str, &mut Vec<String>),
) -> Option<(String, Mistake)> {
    spoilt(exercise, |case, answer| {
        if let Answer::Strings(list) = answer {
            spoil(&case.start, list);
        }
    })
}

#[test]
fn a_sound_program_passes_every_exercise() {
    for exercise in [Exercise::Neighbours, Exercise::Search, Exercise::Route, Exercise::Vault] {
        assert!(first_fault(exercise, |case| run(case, Habit::Sound)).is_none(), "{exercise:?}");
    }
}

#[test]
fn neighbours_may_come_in_any_order_and_twice() {
    let shuffled = with_list(Exercise::Neighbours, |code, list| {
        list.retain(|next| next != code);
        list.reverse();
        list.extend(list.clone());
    });
    assert_eq!(shuffled, None);
}

#[test]
fn a_wrong_neighbour_is_named_on_the_smallest_code() {
    use Mistake::*;
    for (code, extra, mistake) in [
        ("97", "107", NoWrap),
        ("97", "27", NoWrap),
        ("17", "07", Zero),
        ("357", "753", EndsSwapped),
        ("37", "317", WrongLength),
        ("37", "3undefined7", NotACode),
        ("37", "", NotACode),
        ("37", "３7", NotACode),
        ("37", "48", NotOneMove),
    ] {
        let found = with_list(Exercise::Neighbours, |start, list| {
            list.extend((start == code).then(|| extra.into()));
        });
        assert_eq!(found, Some((code.into(), mistake)), "{extra}");
    }
}

#[test]
fn a_missing_neighbour_is_named_by_its_move() {
    use Mistake::*;
    for (code, lacking, mistake) in [
        ("37", "27", TurnMissing),
        ("37", "73", SwapsForgotten),
        ("357", "375", SwapMissing),
        ("97", "17", NoWrap),
        ("17", "97", NoWrap),
    ] {
        let found = with_list(Exercise::Neighbours, |start, list| {
            list.retain(|next| (start, next.as_str()) != (code, lacking));
        });
        assert_eq!(found, Some((code.into(), mistake)), "{lacking}");
    }
}

#[test]
fn pins_and_gears_become_groups_that_must_be_obeyed() {
    let has_both = |case: &Case| !case.pins.is_empty() && !case.gears.is_empty();
    let case = Exercise::Vault.cases().into_iter().find(has_both).unwrap();
    assert_eq!(case.groups(), [vec![1, 2], vec![3]]);

    let ignoring = |ignore: fn(&mut Case)| {
        let program = |case: &Case| {
            let mut case = case.clone();
            ignore(&mut case);
            run(&case, Habit::Sound)
        };
        first_fault(Exercise::Vault, program).unwrap().1.mistake
    };
    assert_eq!(ignoring(|case| case.pins.clear()), Some(Mistake::PinTurned));
    assert_eq!(ignoring(|case| case.gears.clear()), Some(Mistake::GearSplit));
}

#[test]
fn a_search_is_named_by_the_order_it_works_in() {
    for exercise in [Exercise::Search, Exercise::Route] {
        let fault = |habit| first_fault(exercise, |case| run(case, habit)).unwrap();
        assert_eq!(fault(Habit::NeverMarks).1.mistake, Some(Mistake::Unmarked));
        assert_eq!(fault(Habit::MarksLate).1.mistake, Some(Mistake::MarkedLate));

        let (case, finding) = fault(Habit::Stack);
        assert_eq!((finding.mistake, finding.optimal), (Some(Mistake::Stack), 2));
        assert_eq!(finding.moves.unwrap().len() + 1, search(&case, Habit::Stack).0.len());
    }
}

#[test]
fn a_wrong_count_is_named() {
    let with_count = |count: fn(&Case, f64) -> f64| {
        let spoil = |case: &Case, answer: &mut Answer| {
            if let Answer::Number(number) = answer {
                *number = count(case, *number);
            }
        };
        spoilt(Exercise::Search, spoil).unwrap().1
    };
    assert_eq!(with_count(|_, moves| moves + 1.0), Mistake::OffByOne);
    assert_eq!(with_count(|_, moves| moves * 100.0), Mistake::WrongCount);
    assert_eq!(with_count(|_, _| -1.0), Mistake::GaveUp);
    assert_eq!(with_count(|_, _| f64::NAN), Mistake::NotANumber);
    assert_eq!(with_count(|_, _| f64::INFINITY), Mistake::NotANumber);
    assert_eq!(with_count(|_, moves| moves.max(1.0)), Mistake::SameCode);
    assert_eq!(with_count(|case, moves| if case.again { -1.0 } else { moves }), Mistake::Leftovers);
    let codes_taken = |case: &Case, _| search(case, Habit::Sound).1.len() as f64;
    assert_eq!(with_count(codes_taken), Mistake::CountsCodes);
}

#[test]
fn a_wrong_route_is_named() {
    let with_route = |spoil: fn(&mut Vec<String>)| {
        with_list(Exercise::Route, |_, route| spoil(route)).unwrap().1
    };
    assert_eq!(with_route(|route| route.clear()), Mistake::GaveUp);
    assert_eq!(with_route(|route| route.reverse()), Mistake::Backwards);
    assert_eq!(with_route(|route| drop(route.remove(0))), Mistake::EndMissing);
    assert_eq!(with_route(|route| drop(route.pop())), Mistake::EndMissing);
    assert_eq!(with_route(|route| route.insert(1, "no code".into())), Mistake::Jump);
    assert_eq!(with_route(|route| route.extend(route.clone())), Mistake::TooLong);
}

#[test]
fn a_right_answer_stands_however_it_was_found() {
    let from_the_target = |case: &Case| {
        let (start, target) = (case.target.clone(), case.start.clone());
        run(&Case { start, target, ..case.clone() }, Habit::Sound)
    };
    assert!(first_fault(Exercise::Search, from_the_target).is_none());
}
