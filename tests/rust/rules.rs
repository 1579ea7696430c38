use open_the_lock::{Digits, Move, Puzzle, Rules, daily};
use proptest::prelude::*;

fn after(rules: &Rules, code: &str, step: &str) -> Result<String, &'static str> {
    let applied = step.parse().and_then(|step| rules.apply(rules.code(code)?, step));
    applied.map(|code| code.to_string()).map_err(|error| error.code())
}

#[test]
fn dials_wrap_in_both_directions() {
    let (classic, tens) = (Rules::default(), Rules::new(Digits::ZeroToNine, true));
    assert_eq!(after(&classic, "9234", "U1").unwrap(), "1234");
    assert_eq!(after(&classic, "1231", "d4").unwrap(), "1239");
    assert_eq!(after(&tens, "9234", "U1").unwrap(), "0234");
    assert_eq!(after(&tens, "1230", "D4").unwrap(), "1239");
}

#[test]
fn first_and_last_dials_do_not_swap() {
    let rules = Rules::default();
    assert_eq!(after(&rules, "1234", "S3").unwrap(), "1243");
    assert_eq!(after(&rules, "1234", "S4"), Err("bad-move"));
    assert_eq!(Puzzle::new("1555", "5551", &rules).unwrap().distance(), Some(3));
}

#[test]
fn refused_moves_name_their_cause() {
    let rules = Rules::new(Digits::OneToNine, false).with_dead_ends(["2234"]).unwrap();
    assert_eq!(after(&rules, "1234", "S1"), Err("swaps-off"));
    assert_eq!(after(&rules, "1234", "U1"), Err("dead-end"));
    assert_eq!(after(&rules, "2234", "U1"), Err("dead-end"));
    assert_eq!(after(&rules, "123", "U1"), Err("length-mismatch"));
    for step in ["U5", "U0", "U", "", "X1", "U11"] {
        assert_eq!(after(&rules, "1234", step), Err("bad-move"), "{step}");
    }
}

#[test]
fn values_built_by_hand_are_checked_too() {
    let rules = Rules::default();
    let with_zero = Rules::new(Digits::ZeroToNine, true).code("00").unwrap();
    assert_eq!(rules.apply(with_zero, Move::Down(0)).unwrap_err().code(), "bad-digit");
    let error = rules.apply(rules.code("12").unwrap(), Move::Swap(255)).unwrap_err();
    assert_eq!(error.code(), "bad-move");
}

#[test]
fn codes_read_the_same_however_they_are_typed() {
    for text in ["1234", " 1234\n", "１２３４", "1 2 3 4", "1-2-3-4", "\u{3000}1\u{A0}2－3 4"]
    {
        assert_eq!(Rules::default().code(text).unwrap().digits(), [1, 2, 3, 4], "{text}");
    }
}

#[test]
fn bad_codes_get_a_short_message_with_their_cause() {
    let huge = "1".repeat(1 << 20);
    for (text, code) in [
        ("12a4", "bad-digit"),
        ("1230", "bad-digit"),
        ("-123", "bad-digit"),
        ("123-", "bad-digit"),
        ("1  234", "bad-digit"),
        ("12\u{1B}[2J", "bad-digit"),
        (" ", "empty-code"),
        ("1", "bad-length"),
        ("1234567", "bad-length"),
        (&huge, "bad-length"),
        ("123", "length-mismatch"),
    ] {
        let error = Puzzle::new("1234", text, &Rules::default()).unwrap_err();
        let message = error.to_string();
        assert_eq!(error.code(), code, "{message}");
        assert!(message.starts_with("target") && message.len() < 80 && !message.contains('\u{1B}'));
    }
}

#[test]
fn the_limit_on_dead_ends_is_exact_and_immediate() {
    let tens = || Rules::new(Digits::ZeroToNine, true);
    let endless = || (0..).map(|number| format!("{number:06}"));
    assert!(tens().with_dead_ends(endless().take(100_000)).is_ok());
    assert!(tens().with_dead_ends(endless().take(100_001)).is_err());
    assert!(tens().with_dead_ends(endless()).unwrap_err().to_string().contains("100,000"));
}

proptest! {
    #![proptest_config(crate::seeded(3000))]

    #[test]
    fn every_reader_gives_a_value_or_a_one_line_error(text in "[0-9UDSuds１-９ -]{0,11}|(?s:.{0,30})") {
        let errors = [
            Rules::default().code(&text).err(),
            Rules::default().with_dead_ends([&text, "12"]).err(),
            text.parse::<Move>().err(),
            text.parse::<Digits>().err(),
            text.parse::<open_the_lock::Algorithm>().err(),
            text.parse::<open_the_lock::Difficulty>().err(),
            daily(&text).err(),
        ];
        for error in errors.into_iter().flatten() {
            prop_assert_eq!(error.to_string().lines().count(), 1);
        }
    }
}
