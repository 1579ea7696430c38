use std::io::Write;
use std::process::{Child, Command, Stdio};

fn spawn(arguments: &str) -> Child {
    Command::new(env!("CARGO_BIN_EXE_open-the-lock"))
        .args(arguments.split_whitespace())
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap()
}

/// The exit status, standard output and standard error.
fn finish(mut child: Child, input: &str) -> (i32, String, String) {
    child.stdin.take().unwrap().write_all(input.as_bytes()).unwrap();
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

#[test]
fn a_fault_gives_one_message_status_2_and_no_answers() {
    for (arguments, input, cause) in [
        ("", "2\n1234 2144\n1111 99x9", "line 3: target \"99x9\""),
        ("", "", "empty"),
        ("no-such-file.txt", "", "no-such-file.txt"),
        ("solve 0000 0202", "", "set digits to 0-9"),
        ("solve 1234567 1234567", "", "2 to 6 dials"),
        ("--algorithm pairing --dead-ends 1111", "", "dead ends"),
    ] {
        let (status, answers, message) = run(arguments, input);
        assert_eq!((status, answers.as_str(), message.lines().count()), (2, "", 1), "{message}");
        assert!(message.contains(cause), "{message}");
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
