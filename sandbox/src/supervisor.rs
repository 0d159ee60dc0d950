//! The process between a worker and its program. It keeps the lease's deadline itself, so a run is
//! frozen in time even if its worker is suspended.

use std::{
    env,
    fs::{self, File},
    io::{self, BufRead, BufReader, Write},
    os::{fd::AsRawFd, unix::process::CommandExt},
    process::{self, Command},
    sync::mpsc::{self, Receiver, RecvTimeoutError, Sender},
    thread,
    time::Duration,
};

use anyhow::{Context, Result};
use nix::{
    errno::Errno,
    sys::{
        signal::{SigSet, Signal},
        wait::{WaitStatus, wait},
    },
    unistd::{self, Pid},
};

use crate::{
    descendants::Descendants,
    protocol::{Launch, ORDERS_FD, Order, REPORTS_FD, Report, now},
};

/// First arguments that make the binary a helper instead of the command line.
pub(crate) const SUPERVISE: &str = "__supervise";
const ENTER_NAMESPACES: &str = "__confine";

/// Timers stand still while a machine sleeps, so the clock is read at least this often.
const MAX_SLEEP: Duration = Duration::from_millis(100);

/// The command that starts a supervisor. The running binary must call [`supervise_if_asked`].
pub fn command(is_confined: bool) -> io::Result<Command> {
    if cfg!(not(target_os = "linux")) {
        let mut command = Command::new(env::current_exe()?);
        command.arg(SUPERVISE);
        return Ok(command);
    }
    // This link holds even after an upgrade has replaced the binary.
    let mut command = Command::new("/proc/self/exe");
    command.arg0("baton").arg(if is_confined { ENTER_NAMESPACES } else { SUPERVISE });
    Ok(command)
}

/// Returns only if this process is no helper. Call it before any thread starts.
pub fn supervise_if_asked() {
    let ended = match env::args_os().nth(1).as_deref().and_then(|it| it.to_str()) {
        Some(SUPERVISE) => supervise(),
        #[cfg(target_os = "linux")]
        Some(ENTER_NAMESPACES) => crate::linux::start_supervisor().or_else(|cause| {
            report(&open_pipe(REPORTS_FD)?, &Report::NotStarted { cause: format!("{cause:#}") })
        }),
        _ => return,
    };
    process::exit(ended.is_err().into());
}

enum Event {
    Ordered(Order),
    /// The worker has closed its pipe, or the run has no process left.
    Over,
}

fn supervise() -> Result<()> {
    let (orders, reports) = (open_pipe(ORDERS_FD)?, open_pipe(REPORTS_FD)?);
    close_inherited(&[&orders, &reports])?;
    let mut lines = BufReader::new(orders).lines().map_while(Result::ok);
    let launch: Launch = serde_json::from_str(&lines.next().context("no launch was sent")?)?;
    let mut orders = lines.map_while(|line| serde_json::from_str::<Order>(&line).ok());

    let mut start = || {
        let mut command = prepare(&launch)?;
        let Some(Order::RunUntil(deadline)) = orders.find(|order| match order {
            Order::RunUntil(deadline) => now() < *deadline,
            Order::Terminate => true,
        }) else {
            return Ok(None);
        };
        let child = command.process_group(0).spawn();
        let child = child.with_context(|| format!("cannot start {}", launch.program.display()))?;
        anyhow::Ok(Some((Pid::from_raw(child.id().try_into()?), deadline)))
    };
    let (program, deadline) = match start() {
        Ok(Some(started)) => started,
        Ok(None) => return Ok(()),
        Err(cause) => return report(&reports, &Report::NotStarted { cause: format!("{cause:#}") }),
    };

    let descendants = Descendants::of(program);
    let (sender, events) = mpsc::channel();
    let watch = || {
        detach()?;
        let ordered = sender.clone();
        thread::Builder::new().spawn(move || {
            let _ =
                orders.map(Event::Ordered).chain([Event::Over]).try_for_each(|it| ordered.send(it));
        })?;
        thread::Builder::new().spawn(move || reap(descendants, &reports, &sender))?;
        keep_deadline(descendants, deadline, &events);
        anyhow::Ok(())
    };
    let watched = watch();
    descendants.kill();
    watched
}

/// Confines this process, and answers with the command that starts the program in it.
fn prepare(launch: &Launch) -> Result<Command> {
    // A new session has no terminal, so a prompt for a password fails at once.
    unistd::setsid().context("cannot leave the worker's terminal")?;
    Descendants::adopt_orphans()?;
    let mut command = match &launch.confinement {
        None => Command::new(&launch.program),
        #[cfg(target_os = "linux")]
        Some(paths) => crate::linux::confine(paths, &launch.program)?,
        #[cfg(not(target_os = "linux"))]
        Some(paths) => crate::seatbelt::confine(paths, &launch.program)?,
    };
    env::set_current_dir(&launch.directory).context("cannot enter the run's directory")?;
    command.args(&launch.arguments);
    Ok(command)
}

fn keep_deadline(descendants: Descendants, mut deadline: Duration, events: &Receiver<Event>) {
    let mut is_frozen = false;
    loop {
        let left = deadline.saturating_sub(now());
        // SIGSTOP is sent again and again, since a timer of the run's can send SIGCONT.
        if left.is_zero() || is_frozen {
            is_frozen = left.is_zero();
            descendants.signal(if is_frozen { Signal::SIGSTOP } else { Signal::SIGCONT });
        }
        match events.recv_timeout(if is_frozen { MAX_SLEEP } else { left.min(MAX_SLEEP) }) {
            Ok(Event::Ordered(Order::RunUntil(later))) => deadline = later,
            Ok(Event::Ordered(Order::Terminate)) => descendants.signal(Signal::SIGTERM),
            Err(RecvTimeoutError::Timeout) => {}
            Ok(Event::Over) | Err(RecvTimeoutError::Disconnected) => return,
        }
    }
}

fn reap(descendants: Descendants, reports: &File, events: &Sender<Event>) {
    loop {
        let ending = match wait() {
            Ok(WaitStatus::Exited(pid, code)) if pid == descendants.program => {
                Report::Exited { code }
            }
            Ok(WaitStatus::Signaled(pid, signal, _)) if pid == descendants.program => {
                Report::Killed { signal: signal as i32 }
            }
            Err(Errno::ECHILD) => break,
            _ => continue,
        };
        // It fails only if the worker has gone, and then the other thread ends the run.
        let _ = report(reports, &ending);
    }
    descendants.await_group();
    let _ = events.send(Event::Over);
}

fn report(mut pipe: &File, report: &Report) -> Result<()> {
    Ok(pipe.write_all((serde_json::to_string(report)? + "\n").as_bytes())?)
}

/// A new descriptor for an inherited pipe. Unlike the old one, it is not passed on to the program.
fn open_pipe(inherited: i32) -> io::Result<File> {
    let is_read = inherited == ORDERS_FD;
    File::options().read(is_read).write(!is_read).open(format!("/dev/fd/{inherited}"))
}

/// Whoever started the worker may have left files open that the run must not have.
fn close_inherited(kept: &[&File]) -> io::Result<()> {
    let open = fs::read_dir("/dev/fd")?.flatten();
    let open: Vec<i32> = open.filter_map(|it| it.file_name().to_str()?.parse().ok()).collect();
    for descriptor in open {
        if descriptor > 2 && kept.iter().all(|file| file.as_raw_fd() != descriptor) {
            let _ = unistd::close(descriptor);
        }
    }
    Ok(())
}

/// Leaves the standard streams to the program, so that they end when it does. A helper must also
/// outlast the signal that ends a whole service, since it is what cleans up.
pub(crate) fn detach() -> Result<()> {
    SigSet::from_iter([Signal::SIGTERM, Signal::SIGINT, Signal::SIGHUP]).thread_block()?;
    let null = File::options().read(true).write(true).open("/dev/null")?;
    unistd::dup2_stdin(&null)?;
    unistd::dup2_stdout(&null)?;
    Ok(unistd::dup2_stderr(&null)?)
}
