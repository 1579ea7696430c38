use std::io::Write;
use std::process::{Child, Command, Stdio};

/// An underscore stands for a space within an argument.
fn spawn(arguments: &str) -> Child {
    Command::new(env!("CARGO_BIN_EXE_open-the-lock"))
        .args(arguments.split_whitespace().map(|argument| argument.replace('_', " ")))
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap()
}

/// The exit status, standard output and standard error.
fn finish(mut child: Child, input: &str) -> (i32, String, String) {
    // The command may refuse its input without reading all of it.
    let _ = child.stdin.take().unwrap().write_all(input.as_bytes());
    let output = child.wait_with_output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    (output.status.code().unwrap(), text(output.stdout), text(output.stderr))
}

fn run(arguments: &str, input: &str) -> (i32, String, String) {
    finish(spawn(arguments), input)
}

#[test]
fn standard_output_holds_the_answers_alone() {
    let answers = (0, "2\n4\n".into(), String::new());
    for arguments in ["", "-", "--algorithm bfs"] {
        assert_eq!(run(arguments, "2 1234 2144 1111 9999"), answers);
    }
    assert_eq!(run("tests/fixtures/sample.txt", ""), answers);
}

#[test]
fn the_flags_set_the_rules() {
    let flags = r#"--digits 0-9 --no-swaps --dead-ends ["01","10"] --dead-ends 90"#;
    assert_eq!(run(flags, "2 00 02 00 01").1, "8\n-1\n");
    assert_eq!(run(&format!("{flags} solve 00 01 --json"), "").1, "null\n");
    assert!(run(&format!("solve 00 01 {flags}"), "").1.contains("unreachable"));
}

const UVA: &str =
    "3\n0 0 0 0\n0 0 0 2\n1\n0 0 0 1\n\n1 2 3 4\n2 1 3 4\n0\n\n5 5 5 5\n5 5 5 6\n1\n5 5 5 5\n";

#[test]
fn uva_input_is_read_as_tolerantly_as_the_judges() {
    for input in [
        UVA.to_string(),
        format!("\u{FEFF}Sample Input 1\n{}", UVA.replace('\n', " \r\n")),
        UVA.replace('\n', " "),
        UVA.replace(' ', ""),
        UVA.replace(' ', "，").replace('5', "５"),
    ] {
        assert_eq!(run("--format uva", &input), (0, "4\n2\n-1\n".into(), String::new()), "{input}");
    }
    assert_eq!(run("--format uva --digits 0-9 --dead-ends 2134", UVA).1, "4\n-1\n-1\n");
}

#[test]
fn a_fault_in_uva_input_names_its_line() {
    for (input, cause) in [
        (UVA.replace("1 2 3 4", "1 2 3"), "line 7: start \"1 2 3\" must have 4 dials"),
        (UVA.replace("0 0 0 1", "0 x 0 1"), "line 5: dead end \"0 x\" may only hold"),
        (UVA.replace("\n0\n", "\nnone\n"), "line 9: the count \"none\""),
        (UVA.replace("\n0\n", "\n100001\n"), "line 9: there are too many dead ends"),
        (UVA.replacen('3', "4", 1), "line 14: too few cases"),
        (UVA.replacen('3', "2", 1), "line 11: too many cases"),
        (String::new(), "empty; give a count, then for each case a start, a target, a number n"),
        (UVA.replace("2\n1\n", "2\n"), "line 4: the number of dead ends is missing after"),
        (UVA.replace("\n0\n", "\n"), "line 10: the number of dead ends is missing after"),
        (UVA.replace("6\n1\n", "6\n"), "line 13: the number of dead ends is missing after"),
        ("1\n0 0 0 0\n0 0 0 2\n0 0 0 1".into(), "line 4: the number of dead ends is missing"),
        ("1\n0 0 0 0\n0 0 0 2\n".into(), "missing after the target 0002"),
        (UVA.replace("2\n1\n", "2\n2\n"), "line 4: too few dead ends: this line says 2, but"),
        (UVA.replace("2\n1\n", "2\n3\n"), "says 3, but the case has 1"),
        (UVA.replace("2\n1\n", "2\n12\n"), "says 12, but the case has 1"),
        (UVA.replace("6\n1\n", "6\n2\n"), "line 13: too few dead ends"),
        (UVA.replace('\n', "\n\0"), "UTF-16"),
        (format!("1\n{}", " ".repeat(5_000_000)), "too long"),
    ] {
        let (status, answers, message) = run("--format uva", &input);
        assert_eq!((status, answers.as_str()), (2, ""));
        assert!(message.contains(cause), "{message}");
    }
}

#[test]
fn only_an_input_that_reads_as_uva_is_pointed_to_that_format() {
    for flags in ["", "--digits 0-9"] {
        assert!(run(flags, UVA).2.contains("--format uva"));
    }
    assert!(!run("", "2\n1 2 3 4\n2 1 4 4\n1 1 1 1\n9 9 x 9").2.contains("uva"));
}

const WITH_DEAD_ENDS_FILE: &str = "solve 1234 2144 --dead-ends-file -";

#[test]
fn files_of_dead_ends_as_people_write_them_read_the_same() {
    for file in [
        "2 1 3 4\r\n1244 1111\n",
        "Dead ends\r\r2134\r1244\u{1A}",
        "\u{FEFF}死亡数字：２１３４，１２４４",
        r#"deadends = ["2134", "1244"]"#,
        "String[] deadends = {\n  \"2134\",\n  \"1244\"\n};",
        r#"{"deadEnds": ["2134", "1244"]}"#,
        "[“2134”, ‘1244’]",
    ] {
        let (_, route, message) = run(WITH_DEAD_ENDS_FILE, file);
        assert_eq!(
            (route.lines().next(), &*message),
            (Some("1234 to 2144: 3 moves"), ""),
            "{file}"
        );
    }
}

#[test]
fn a_fault_in_a_file_of_dead_ends_names_the_file_and_line() {
    for (file, cause) in [
        ("Dead ends\r\n2134\r\n12x4", "line 3: dead end \"12x4\""),
        ("213\n1244", "line 1: dead end \"213\" must be the same length as \"1234\""),
        // Neither 1195 nor the target may pass for a dead end.
        ("HDU 1195\n2134", "line 1: dead end \"HDU\""),
        (r#"deadends = ["2134"], target = "2144""#, "line 1: dead end \"target\""),
        ("{2134, 1244", "brackets"),
        ("2\x001\x003\x004\x00", "UTF-16"),
    ] {
        let (status, _, message) = run(WITH_DEAD_ENDS_FILE, file);
        assert!(status == 2 && message.contains(cause), "{message}");
    }
    let message = run("solve 1234 2144 --dead-ends-file tests/fixtures/sample.txt", "").2;
    assert!(message.contains("sample.txt: line 1: "), "{message}");
}

#[test]
fn a_file_with_no_dead_ends_gets_a_note() {
    for file in ["", "[]", "Dead ends\n"] {
        let (status, route, note) = run(WITH_DEAD_ENDS_FILE, file);
        assert!(
            status == 0 && route.contains("2 moves") && note.contains("no dead ends"),
            "{note}"
        );
    }
}

#[test]
fn a_fault_gives_one_message_status_2_and_no_answers() {
    for (arguments, input, cause) in [
        ("", "2\n1234 2144\n1111 99x9", "line 3: target \"99x9\""),
        ("", "", "empty"),
        ("--dead-ends 124,_2134", "1 1234 2144", "dead end \"124\""),
        ("--dead-ends 2134,_124", "1 1234 2144", "dead end \"124\""),
        ("--dead-ends 2134,_124", "0", "dead end \"124\""),
        ("--dead-ends [[[", "1234 2144", "brackets"),
        ("--pins [1,2", "1234 2144", "brackets"),
        ("no-such-file.txt", "", "no-such-file.txt"),
        ("solve 0000 0202", "", "set digits to 0-9"),
        ("solve 1234567 1234567", "", "2 to 6 dials"),
        ("--algorithm pairing --dead-ends 1111", "", "dead ends"),
        ("--algorithm pairing --pins 1", "", "pins or gears"),
        ("solve 1234 2144 --dead-ends 124,2134", "", "dead end \"124\""),
        ("solve 1234 2144 --dead-ends 21341244", "", "must have 4 dials"),
        ("solve 1234 2144 --dead-ends-file -", "21341244", "must have 4 dials"),
        ("solve 1234 2144 --pins 7", "", "pin \"7\" must be a dial from 1 to 4"),
        ("--gears 3-4", "1 123 321", "line 1: gear \"3-4\""),
        ("nofile.txt solve 1234 2144", "", "nofile.txt"),
        ("--dead-ends-file -", "1111", "only once"),
        ("--dead-ends-file none.txt", "", "none.txt"),
        ("solve 11 22 --dead-ends-file -", &" ".repeat(5_000_000), "4 MB"),
        ("", &"x".repeat(5_000_000), "4 MB"),
    ] {
        let (status, answers, message) = run(arguments, input);
        assert_eq!((status, answers.as_str(), message.lines().count()), (2, "", 1), "{message}");
        assert!(message.contains(cause), "{message}");
    }
}

#[test]
fn pins_and_gears_reach_both_forms() {
    assert_eq!(run("--pins 1,3_4", "9796 8856").1, "6\n");
    assert_eq!(run("--gears 1-2,3-4 --digits 0-9", "2 0000 1100 0000 0001").1, "1\n-1\n");
    let route = run("solve 1234 1344 --gears 2-3", "").1;
    assert_eq!(route, "1234 to 1344: 1 move\n  1. U2  turn dials 2 and 3 up  1344\n");
}

#[test]
fn lists_add_up_from_flags_on_both_sides_of_solve_and_from_files() {
    let walled = "00 to 55: unreachable; the dead ends leave no route\n";
    let flags = r#"--digits 0-9 --dead-ends ["0_1"] solve 00 55 --dead-ends 09 --dead-ends-file -"#;
    assert_eq!(run(flags, "10\r\n90\r\n").1, walled);
    assert_ne!(run(flags, "10").1, walled);

    let most: String = (100_000..200_000).map(|code| format!("{code}\n")).collect();
    let flags = "solve 000000 200000 --digits 0-9 --no-swaps --dead-ends-file -";
    assert!(run(flags, &most).1.starts_with("000000 to 200000: 8 moves"));
    assert!(run(flags, &format!("{most}999999")).2.contains("100,000"));
}

#[test]
fn control_characters_in_an_argument_are_shown_as_text() {
    for arguments in [
        "\u{1B}[2J.txt",
        "--digits \u{1B}[2J",
        "--\u{1B}[2J",
        "--dead-ends-file \u{9B}2J",
        "solve 12 21 \u{1B}]0;title\u{7}",
        "\u{202E}txt solve 12 21",
    ] {
        let (status, _, message) = run(arguments, "");
        assert_eq!(status, 2);
        assert!(message.contains('\u{FFFD}'), "{message:?}");
        assert!(!message.contains(['\u{1B}', '\u{9B}', '\u{7}', '\u{202E}']), "{message:?}");
    }
}

#[test]
fn a_closed_pipe_ends_quietly() {
    let mut child = spawn("");
    drop(child.stdout.take());
    assert_eq!(finish(child, "1234 2144"), (0, String::new(), String::new()));
}

#[test]
fn solve_prints_the_route_for_a_person_or_a_program() {
    let plain = "1234 to 2144: 2 moves\n  1. S1  swap dials 1 and 2  2134\n  2. U3  turn dial 3 up      2144\n";
    assert_eq!(run("solve 1234 2144", "").1, plain);
    let json = r#"{"steps":2,"moves":["S1","U3"],"path":["1234","2134","2144"],"algorithm":"pairing","visited":0}"#;
    assert_eq!(run("solve 1234 2144 --json", "").1.trim_end(), json);
}
