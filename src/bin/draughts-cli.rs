//! Draughts on the command line.

fn main() -> std::process::ExitCode {
    draughts::run_command_line()
}
