//! The computer player as an engine for other programs, over version 2 of the Hub protocol.

mod player;
mod wire;

use std::io::{self, BufRead, Write};
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::{Mutex, PoisonError, mpsc};

use player::HubPlayer;
use wire::Request;

/// What the reading thread and the thinking thread share. Searches are numbered from 1 as they are asked for.
struct Line<W> {
    out: Mutex<W>,
    /// The last search to which `stop`, and `ponder-hit`, has been said.
    stopped: AtomicU64,
    hit: AtomicU64,
    /// The last search that has ended.
    finished: AtomicU64,
}

impl<W: Write> Line<W> {
    fn say(&self, text: &str) -> io::Result<()> {
        let mut out = self.out.lock().unwrap_or_else(PoisonError::into_inner);
        writeln!(out, "{text}").and_then(|()| out.flush())
    }
}

/// Answers commands from `input` until it ends or says `quit`.
pub(super) fn serve(input: impl BufRead, out: impl Write + Send) -> io::Result<()> {
    let line = &Line { out: Mutex::new(out), stopped: 0.into(), hit: 0.into(), finished: 0.into() };
    std::thread::scope(|scope| {
        let (requests, queue) = mpsc::channel::<Request>();
        let thinker = scope.spawn(move || {
            let mut player = HubPlayer::new();
            queue.into_iter().try_for_each(|request| player.answer(&request, line))
        });
        let mut searches = 0;
        for text in input.split(b'\n').map_while(Result::ok) {
            let request = Request::parse(&String::from_utf8_lossy(&text));
            match request.command.as_str() {
                "quit" => break,
                "stop" => line.stopped.store(searches, Ordering::Relaxed),
                "ponder-hit" => line.hit.store(searches, Ordering::Relaxed),
                // Outside a search a ping waits its turn, so that the pong says that all before it is done.
                "ping" if searches > line.finished.load(Ordering::SeqCst) && line.say("pong").is_ok() => {}
                command => {
                    searches += u64::from(command == "go");
                    if requests.send(request).is_err() {
                        break;
                    }
                }
            }
        }
        line.stopped.store(u64::MAX, Ordering::Relaxed);
        drop(requests);
        thinker.join().unwrap_or_else(|_| Err(io::ErrorKind::Other.into()))
    })
}
