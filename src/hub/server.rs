//! Reading a client's commands. Most wait their turn; those that concern a running search take effect at once.

use std::io::{self, BufRead, Write};
use std::sync::Arc;
use std::sync::mpsc::{self, Sender};

use super::connection::Connection;
use super::message::Message;
use super::session::{Effort, Session};
use crate::computer::TableStore;

/// Answers the commands of `input` until it ends or says `quit`. `store` is left alone unless the client asks for tables.
pub(crate) fn serve(
    input: impl BufRead,
    output: impl Write + Send,
    store: Option<Arc<dyn TableStore>>,
) -> io::Result<()> {
    let connection = &Connection::new(output);
    std::thread::scope(|scope| {
        let (sender, queue) = mpsc::channel();
        let worker = scope.spawn(move || {
            let mut session = Session::new(Effort::FULL, store);
            queue.into_iter().try_for_each(|command| session.answer(&command, connection))
        });
        dispatch(input, connection, sender);
        connection.stopped.raise_up_to(u64::MAX);
        worker.join().unwrap_or_else(|_| Err(io::Error::other("the search failed")))
    })
}

fn dispatch(input: impl BufRead, connection: &Connection<impl Write>, queue: Sender<Message>) {
    let mut latest_search = 0;
    for command in commands(input) {
        let is_searching = !connection.finished.is_raised_for(latest_search);
        let mut is_connected = true;
        match command.command() {
            "stop" => connection.stopped.raise_up_to(latest_search),
            "ponder-hit" => connection.ponder_hit.raise_up_to(latest_search),
            // Outside a search a ping waits its turn, so that the pong says that all before it is done.
            "ping" if is_searching => is_connected = connection.send(&Message::new("pong")).is_ok(),
            name => {
                latest_search += u64::from(name == "go");
                is_connected = queue.send(command).is_ok();
            }
        }
        if !is_connected {
            return;
        }
    }
}

fn commands(input: impl BufRead) -> impl Iterator<Item = Message> {
    let lines = input.split(b'\n').map_while(Result::ok);
    lines.map(|line| Message::parse(&String::from_utf8_lossy(&line))).take_while(|line| line.command() != "quit")
}

/// The answers to `script`, each command being finished before the next is read and each search kept very short.
/// The same script always takes the same course, which tests and fuzzers need.
#[cfg(any(test, feature = "maintenance"))]
pub(crate) fn answer_script(script: &[u8]) -> io::Result<Vec<u8>> {
    let mut output = Vec::new();
    let connection = Connection::new(&mut output);
    let mut session = Session::new(Effort::SLIGHT, None);
    commands(script).try_for_each(|command| session.answer(&command, &connection))?;
    Ok(output)
}
