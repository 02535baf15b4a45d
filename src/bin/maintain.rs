//! The maintainers' tools: training the computer's weights and measuring its play. See `docs/contributing.md`.

fn main() -> std::process::ExitCode {
    draughts::maintenance::run()
}
