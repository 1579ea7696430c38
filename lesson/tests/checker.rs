//! The checker's marking. Real faulty programs are run by tests/browser/tutorial-checker.spec.js.

use lesson::{Checker, Mistake, test_file};
use open_the_lock::{Digits, Judge, Rules};

fn answers(input: &str, rules: &Rules) -> String {
    let judge = Judge::new(rules, None).unwrap();
    judge.feed(input.as_bytes()).unwrap().finish().unwrap().to_string()
}

fn blamed(input: &str, output: &str) -> Option<(usize, Mistake)> {
    Checker::new(input).unwrap().mark(output).wrong.map(|wrong| (wrong.number, wrong.mistake))
}

#[test]
fn the_engines_own_output_is_right_however_it_is_spaced() {
    let checker = Checker::new(&test_file()).unwrap();
    let output = answers(&test_file(), &Rules::default());
    for gap in ["\n", "\r\n", " ", ", ", "\"\n\"", "\n\n"] {
        let marks = checker.mark(&format!("\u{FEFF}{}", output.replace('\n', gap)));
        assert_eq!((marks.cases, marks.printed, marks.right, marks.wrong), (100, 100, 100, None));
    }
}

#[test]
fn other_rules_are_recognised_from_the_answers_alone() {
    let under = |rules| blamed(&test_file(), &answers(&test_file(), &rules)).unwrap().1;
    assert_eq!(under(Rules::new(Digits::ZeroToNine, true)), Mistake::Zero);
    assert_eq!(under(Rules::new(Digits::OneToNine, false)), Mistake::SwapsForgotten);
    // Of two slips, the one in the smaller case is named.
    assert_eq!(under(Rules::new(Digits::ZeroToNine, false)), Mistake::Zero);
}

#[test]
fn the_smallest_wrong_case_is_shown_not_the_first() {
    assert_eq!(blamed("2 1111 9999 1555 5551", "32 1"), Some((2, Mistake::EndsSwapped)));
}

#[test]
fn a_skipped_answer_is_blamed_where_the_output_falls_out_of_step() {
    let input = "4 1111 9999 5555 5555 1234 2144 1111 1112";
    assert_eq!(blamed(input, "4 2 1"), Some((2, Mistake::SameCode)));
    assert_eq!(blamed(input, "4 0"), Some((3, Mistake::Unfinished)));
    assert_eq!(blamed(input, "Case 1: 4"), Some((1, Mistake::NotANumber)));
}

#[test]
fn answers_to_spare_are_counted() {
    let marks = Checker::new("1234 2144").unwrap().mark("2 4 4");
    assert_eq!((marks.cases, marks.printed, marks.right, marks.wrong), (1, 3, 1, None));
}

#[test]
fn no_output_and_no_size_of_lock_is_too_strange() {
    let input = "3 12 21 123456 654321 11 11";
    for word in ["", "-", "−1", "1e3", "99999999999999999999999", "-5", "0", "700", "🔒"] {
        let marks = Checker::new(input).unwrap().mark(&format!("1 {word} 0 {word}{word}"));
        assert_eq!(marks.wrong.unwrap().number, 2, "{word}");
    }
    assert_eq!(Checker::new("0").unwrap().mark("7").wrong, None);
    assert_eq!(Checker::new("1 1234").err().unwrap().code(), "missing-target");
}
