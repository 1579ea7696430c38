//! The checker's marking. Real faulty programs are run by tests/unit/exercise-corpus.test.js.

use lesson::{Checker, Mistake, test_file};
use open_the_lock::{Digits, Judge, Rules};

/// The test file's answers under `rules`.
fn answers(rules: &Rules) -> Vec<String> {
    let judge = Judge::new(rules, None).unwrap().feed(test_file().as_bytes()).unwrap();
    judge.finish().unwrap().to_string().lines().map(String::from).collect()
}

fn standard() -> Checker {
    Checker::new(test_file().split_once('\n').unwrap().1).unwrap()
}

fn named(output: &[String]) -> Option<Mistake> {
    standard().mark(&output.join("\n")).wrong.unwrap().mistake
}

/// The name given to the right answers, each changed by its index and its value.
fn named_if(change: impl Fn(usize, isize) -> String) -> Option<Mistake> {
    let right = answers(&Rules::default()).into_iter().map(|answer| answer.parse().unwrap());
    named(&right.enumerate().map(|(index, answer)| change(index, answer)).collect::<Vec<_>>())
}

fn blamed(codes: &str, output: &str) -> Option<(usize, Option<Mistake>)> {
    Checker::new(codes).unwrap().mark(output).wrong.map(|wrong| (wrong.number, wrong.mistake))
}

#[test]
fn the_engines_own_output_is_right_however_it_is_spaced() {
    for gap in ["\n", "\r\n", " ", ", ", "\"\n\"", "\n\n"] {
        let marks = standard().mark(&format!("\u{FEFF}{}", answers(&Rules::default()).join(gap)));
        assert_eq!((marks.cases, marks.printed, marks.right, marks.wrong), (100, 100, 100, None));
    }
}

#[test]
fn one_slip_is_named_from_the_answers_alone_but_two_are_not() {
    let under = |digits, swaps| named(&answers(&Rules::new(digits, swaps)));
    assert_eq!(under(Digits::ZeroToNine, true), Some(Mistake::Zero));
    assert_eq!(under(Digits::OneToNine, false), Some(Mistake::SwapsForgotten));
    assert_eq!(under(Digits::ZeroToNine, false), None);
}

#[test]
fn a_pattern_is_named_only_if_every_answer_follows_it() {
    assert_eq!(named_if(|_, moves| (moves + 1).to_string()), Some(Mistake::OffByOne));
    assert_eq!(named_if(|_, moves| moves.max(1).to_string()), Some(Mistake::SameCode));
    assert_eq!(named_if(|_, moves| format!("{moves}.0")), Some(Mistake::NotANumber));
    assert_eq!(named_if(|_, moves| format!("{moves} 7")), Some(Mistake::Surplus));
    assert_eq!(named_if(|index, moves| (moves + isize::from(index > 40)).to_string()), None);
    assert_eq!(named_if(|_, moves| (moves * moves).to_string()), None);
}

#[test]
fn reading_the_blank_lines_as_codes_is_named() {
    let file = test_file();
    let right = answers(&Rules::default());
    let lines: Vec<_> = file.lines().skip(1).collect();
    let answer = |(index, pair): (usize, &[&str])| {
        if pair.contains(&"") { "-1".into() } else { right[2 * index / 3].clone() }
    };
    let output: Vec<_> = lines.chunks(2).take(100).enumerate().map(answer).collect();
    assert_eq!(named(&output), Some(Mistake::BlankLines));
}

#[test]
fn the_smallest_wrong_case_is_shown_and_two_cases_prove_no_slip() {
    assert_eq!(blamed("1111 9999 1555 5551", "32 1"), Some((2, None)));
}

#[test]
fn a_skipped_answer_is_shown_where_the_output_falls_out_of_step() {
    let codes = "1111 9999 5555 5555 1234 2144 1111 1112";
    assert_eq!(blamed(codes, "4 2 1"), Some((2, None)));
    assert_eq!(blamed(codes, "4 0"), Some((3, Some(Mistake::Unfinished))));
    assert_eq!(blamed(codes, "Case 1: 4"), Some((1, Some(Mistake::NotANumber))));
}

#[test]
fn answers_to_spare_are_counted() {
    let marks = Checker::new("1234 2144").unwrap().mark("2 4 4");
    assert_eq!((marks.cases, marks.printed, marks.right, marks.wrong), (1, 3, 1, None));
}

#[test]
fn no_output_and_no_size_of_lock_is_too_strange() {
    let checker = Checker::new("12 21 123456 654321 11 11").unwrap();
    for word in ["", "-", "−1", "1e3", "-9223372036854775808", "-5", "0", "700", "🔒"] {
        let marks = checker.mark(&format!("1 {word} 0 {word}{word}"));
        assert_eq!(marks.wrong.unwrap().number, 2, "{word}");
    }
    assert_eq!(Checker::new("").unwrap().mark("7").wrong, None);
    assert_eq!(Checker::new("1234 0000").err().unwrap().code(), "bad-digit");
}
