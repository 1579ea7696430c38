use open_the_lock::{Digits, Error, Judge, Rules};
use proptest::prelude::*;

const SAMPLE: &str = "2\n1234\n2144\n\n1111\n9999\n";

fn read(rules: &Rules, bytes: &[u8], piece: usize) -> Result<String, Error> {
    let judge = bytes.chunks(piece).try_fold(Judge::new(rules, None)?, Judge::feed)?;
    Ok(judge.finish()?.to_string())
}

fn judge(bytes: impl AsRef<[u8]>) -> Result<String, Error> {
    let whole = read(&Rules::default(), bytes.as_ref(), usize::MAX);
    assert_eq!(whole, read(&Rules::default(), bytes.as_ref(), 1));
    whole
}

#[test]
fn files_as_people_save_them_read_the_same() {
    let texts = [
        SAMPLE.to_string(),
        "2 1234 2144 1111 9999".into(),
        SAMPLE.replace('\n', "\r\n"),
        SAMPLE.replace('\n', "\r"),
        SAMPLE.replace('\n', "\n\n \t\n"),
        SAMPLE.replace('\n', "\u{A0}"),
        format!("\u{FEFF}{SAMPLE}\u{1A}"),
        format!("Sample Input\n\n{SAMPLE}"),
        format!("HDU 1195\nSample Input 1:\n{SAMPLE}"),
        format!("样例输入1\n{SAMPLE}"),
        format!("一组样例\u{3000}输入\n{SAMPLE}"),
        format!("{}\n{SAMPLE}", "样例".repeat(500)),
        "２\u{3000}１２３４\u{3000}２１４４\u{3000}１１１１\u{3000}９９９９".into(),
        "２\n１２３４，２１４４\n１１１１　９９９９".into(),
        "2,\n\"1234\",\"2144\"\n1111;9999\n".into(),
        "2\n“1234”, “2144”\n‘1111’, ‘9999’".into(),
        "2\n1 2 3 4 \n2-1-4-4\n1 1 1 1\t9 9 9 9".into(),
    ];
    for text in texts {
        assert_eq!(judge(&text).unwrap(), "2\n4\n", "{text:?}");
        for to_bytes in [u16::to_le_bytes, u16::to_be_bytes] {
            let utf16 = |text: &str| Vec::from_iter(text.encode_utf16().flat_map(to_bytes));
            assert_eq!(judge(utf16(&format!("\u{FEFF}{text}"))).unwrap(), "2\n4\n", "{text:?}");
            let unmarked = judge(utf16(text.trim_start_matches('\u{FEFF}')));
            assert_eq!(unmarked.unwrap_err().code(), "bad-encoding", "{text:?}");
        }
    }
    let gbk_heading = [b"\xD1\xF9\xC0\xFD\xCA\xE4\xC8\xEB\n", SAMPLE.as_bytes()].concat();
    assert_eq!(judge(gbk_heading).unwrap(), "2\n4\n");
}

#[test]
fn a_lone_pair_needs_no_count_and_a_count_of_zero_no_cases() {
    for text in ["1234 2144", "Sample Input 1\n1234\n2144\n", "1 2 3 4\n2 1 4 4", "12 31"] {
        assert_eq!(judge(text).unwrap(), "2\n", "{text:?}");
    }
    assert_eq!(judge("0").unwrap(), "");
}

#[test]
fn a_count_that_looks_like_a_code_is_still_a_count() {
    assert_eq!(judge(format!("1111\n{}", "1234 2144\n".repeat(1111))).unwrap(), "2\n".repeat(1111));
}

#[test]
fn each_fault_names_its_line_and_cause() {
    let many_without_count = "1111 9999\n".repeat(2000);
    let one_code_short = format!("1111\n{}1234", "1234 2144\n".repeat(1110));
    for (text, line, code) in [
        ("", 1, "empty-input"),
        (" \n\n", 1, "empty-input"),
        ("Sample Input\n", 1, "bad-count"),
        ("2\r\n1234\r\n2144\r\n\r\n1101\r\n9999", 5, "bad-digit"),
        ("1\r1234\r21a4", 3, "bad-digit"),
        ("l234 2144", 1, "bad-digit"),
        ("abcd 2144\n1111 9999", 1, "bad-count"),
        ("1\n1234\n214", 3, "length-mismatch"),
        ("1\n1234567\n1234567", 2, "bad-length"),
        ("3\n1234 2144\n1111 9999\n", 3, "too-few-cases"),
        ("10000000\n1234 2144", 2, "too-few-cases"),
        ("2", 1, "too-few-cases"),
        ("2\n1234 2144\n1111", 3, "missing-target"),
        (&one_code_short, 1112, "missing-target"),
        ("1\n1234 2144\n1111 9999", 3, "too-many-cases"),
        ("1\n1234 2144\nSample Output\n2", 3, "too-many-cases"),
        ("\n1234 2144\n1111 9999", 2, "missing-count"),
        ("1 2 3 4\n2 1 4 4\n1 1 1 1\n9 9 9 9", 1, "missing-count"),
        (&many_without_count, 1, "missing-count"),
        ("10000001\n1234 2144", 1, "bad-count"),
        ("99999999999999999999999\n1234 2144", 1, "bad-count"),
        ("-1\n1234 2144", 1, "bad-count"),
    ] {
        let error = judge(text).unwrap_err();
        assert_eq!((error.line(), error.code()), (Some(line), code), "{error}");
        assert!(error.to_string().starts_with(&format!("line {line}: ")));
    }
}

#[test]
fn an_input_that_never_ends_is_refused_within_its_limit() {
    for (opening, endless, code) in [
        ("", "\0", "bad-encoding"),
        ("", "heading\n", "too-long"),
        ("2\n1234 ", "9", "too-long"),
        ("2\n1234 ", "1 ", "too-long"),
        ("1\n1234 2144", "\n", "too-long"),
        ("", "1234\n", "too-many-cases"),
    ] {
        let judge = Judge::new(&Rules::default(), None).unwrap().feed(opening.as_bytes()).unwrap();
        let piece = endless.repeat(100_000 / endless.len());
        let error = (0..45).try_fold(judge, |judge, _| judge.feed(piece.as_bytes())).err();
        assert_eq!(error.map(|error| error.code()), Some(code), "{endless:?}");
    }
}

#[test]
fn cases_make_room_for_a_long_input() {
    let text = format!("100000\n{}", format!("1234 2144{:50}\n", "").repeat(100_000));
    assert_eq!(read(&Rules::default(), text.as_bytes(), 70_000).unwrap(), "2\n".repeat(100_000));
}

#[test]
fn unreachable_and_very_long_answers_keep_their_order() {
    let (lock, start, target) = crate::solvers::maze();
    let steps = lock.distances_from(&start)[&target];
    let wall = lock.dead_ends.iter().min().unwrap();
    let rules = Rules::new(Digits::ZeroToNine, false).with_dead_ends(&lock.dead_ends).unwrap();
    let text = format!("3 {start} {wall} {start} {target} {start} {start}");
    assert_eq!(read(&rules, text.as_bytes(), 7).unwrap(), format!("-1\n{steps}\n0\n"));
}

proptest! {
    #![proptest_config(crate::seeded(3000))]

    #[test]
    fn any_bytes_read_the_same_however_they_are_cut(bytes in prop_oneof![
        any::<Vec<u8>>(),
        "[0-3]?([ ,\r\n]{1,2}[0-9１a-]{1,3}){0,6}".prop_map(String::into_bytes),
    ]) {
        if let Err(error) = judge(bytes) {
            prop_assert!(error.line().is_some());
        }
    }
}
