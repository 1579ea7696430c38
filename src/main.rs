//! The `open-the-lock` command.

fn main() -> std::process::ExitCode {
    open_the_lock::command::main()
}
