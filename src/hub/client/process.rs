//! An engine's running program. Nothing that it does can block the caller, fill the memory or outlive this.

use std::io::{self, BufRead, BufReader, Read, Write};
use std::path::Path;
use std::process::{Child, Command, Stdio};
use std::sync::mpsc::{self, Receiver, Sender, SyncSender};
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::Duration;
use std::{fs, thread};

/// In bytes. A line of a hundred moves takes less than one tenth of this.
const LONGEST_LINE: usize = 16 << 10;
/// With this many lines unread, the program has to wait.
const WAITING_LINES: usize = 256;

/// A program can exit without running destructors, so there has to be a list.
static RUNNING: Mutex<Vec<Child>> = Mutex::new(Vec::new());

fn running() -> MutexGuard<'static, Vec<Child>> {
    RUNNING.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Ends every outside engine, whichever thread has it. Call it before the program exits.
pub(crate) fn end_all_engines() {
    let children = std::mem::take(&mut *running());
    children.into_iter().for_each(end);
}

/// What comes from the program.
pub(super) enum Output {
    Line(String),
    /// A line of standard error.
    Complaint(String),
    OverlongLine,
    /// Standard output is closed.
    End,
}

/// Dropping it ends the program, and those that the program started.
pub(super) struct Process {
    id: u32,
    input: Sender<String>,
    output: Receiver<Output>,
}

impl Process {
    pub(super) fn start(program: &Path) -> io::Result<Self> {
        let mut child = command(program)?.spawn()?;
        let pipes = (child.stdin.take(), child.stdout.take(), child.stderr.take());
        let (input, to_write) = mpsc::channel::<String>();
        let (sender, output) = mpsc::sync_channel(WAITING_LINES);
        let process = Self { id: child.id(), input, output };
        running().push(child);
        let (Some(mut stdin), Some(stdout), Some(stderr)) = pipes else { return Err(io::ErrorKind::BrokenPipe.into()) };
        // Each thread ends with its pipe or its channel.
        let complaints = sender.clone();
        thread::Builder::new().spawn(move || to_write.iter().try_for_each(|line| stdin.write_all(line.as_bytes())))?;
        thread::Builder::new().spawn(move || pass_on_lines(stderr, &complaints, Output::Complaint))?;
        thread::Builder::new().spawn(move || {
            pass_on_lines(stdout, &sender, Output::Line);
            sender.send(Output::End)
        })?;
        Ok(process)
    }

    /// A program that no longer reads shows that by giving no answer.
    pub(super) fn send(&self, line: &str) {
        self.input.send(format!("{line}\n")).ok();
    }

    /// `None` if nothing comes within `timeout`.
    pub(super) fn receive(&self, timeout: Duration) -> Option<Output> {
        match self.output.recv_timeout(timeout) {
            Ok(output) => Some(output),
            Err(mpsc::RecvTimeoutError::Timeout) => None,
            Err(mpsc::RecvTimeoutError::Disconnected) => Some(Output::End),
        }
    }

    /// Ends the program, and returns the last line of its standard error that was still unread.
    pub(super) fn end_and_read_last_complaint(&self, timeout: Duration) -> Option<String> {
        self.end();
        let rest = std::iter::from_fn(|| self.output.recv_timeout(timeout).ok()).take(WAITING_LINES);
        rest.filter_map(|output| if let Output::Complaint(line) = output { Some(line) } else { None }).last()
    }

    fn end(&self) {
        let child = running().extract_if(.., |child| child.id() == self.id).next();
        child.into_iter().for_each(end);
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        self.end();
    }
}

fn command(program: &Path) -> io::Result<Command> {
    // A whole path is never looked for along PATH.
    let program = std::path::absolute(program)?;
    let target = fs::canonicalize(&program)?;
    if target.is_dir() {
        return Err(io::ErrorKind::IsADirectory.into());
    }
    let mut command = Command::new(&program);
    command.arg("hub").stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    // Engines look for their settings and weights in the working folder.
    let home = if cfg!(unix) { &target } else { &program };
    if let Some(folder) = home.parent() {
        command.current_dir(folder);
    }
    #[cfg(unix)]
    std::os::unix::process::CommandExt::process_group(&mut command, 0);
    #[cfg(windows)]
    without_console(&mut command);
    Ok(command)
}

#[cfg(windows)]
fn without_console(command: &mut Command) -> &mut Command {
    const CREATE_NO_WINDOW: u32 = 0x0800_0000;
    std::os::windows::process::CommandExt::creation_flags(command, CREATE_NO_WINDOW)
}

/// Nothing has waited for `child` before, so its number cannot have passed to another process.
fn end(mut child: Child) {
    #[cfg(unix)]
    if let Ok(group) = child.id().try_into() {
        nix::sys::signal::killpg(nix::unistd::Pid::from_raw(group), nix::sys::signal::Signal::SIGKILL).ok();
    }
    #[cfg(windows)]
    without_console(&mut Command::new("taskkill")).args(["/T", "/F", "/PID", &child.id().to_string()]).output().ok();
    child.kill().ok();
    child.wait().ok();
}

fn pass_on_lines(pipe: impl Read, sender: &SyncSender<Output>, wrap: fn(String) -> Output) {
    let mut pipe = BufReader::new(pipe);
    loop {
        let mut line = Vec::new();
        let output = match pipe.by_ref().take(LONGEST_LINE as u64).read_until(b'\n', &mut line) {
            Ok(0) | Err(_) => return,
            Ok(LONGEST_LINE) => Output::OverlongLine,
            Ok(_) => wrap(String::from_utf8_lossy(&line).trim().to_owned()),
        };
        if sender.send(output).is_err() {
            return;
        }
    }
}
