//! Runs an agent's program once, under a supervisor.

mod environment;
mod output;
mod sandbox;
mod sign_in_sync;
mod supervisor;

use std::{
    convert::Infallible,
    ffi::OsString,
    io,
    path::{Path, PathBuf},
    time::Duration,
};

use baton_sandbox::protocol::{Confinement, Launch, Order, Report, now};
use nix::{sys::stat::Mode, unistd::mkfifo};
use tokio::{
    io::AsyncWriteExt,
    net::unix::pipe,
    sync::{
        mpsc::{Sender, UnboundedReceiver},
        watch,
    },
    time::timeout,
};
use tokio_util::{sync::CancellationToken, task::TaskTracker};

pub use self::sandbox::Sandbox;
use self::{
    output::forward,
    sign_in_sync::SignInSync,
    supervisor::{Orders, Reports, Supervisor},
};
use crate::{
    Client,
    journal::{Channel, Entry},
    signals::Signals,
    work_dir::{RunDirs, remove_tree},
};

const TRIAL_TIME: Duration = Duration::from_secs(30);

/// The command that does an agent's work.
pub struct Program {
    /// Absolute, because each run has its own working directory.
    pub path: PathBuf,
    pub arguments: Vec<OsString>,
    /// Its arguments that named a file when the worker started, such as a script.
    pub files: Vec<PathBuf>,
    /// The binary that serves Baton's tools to an agent that cannot reach them over HTTP.
    pub baton: PathBuf,
    /// Variables that it gets unless the worker's own environment has them.
    pub defaults: &'static [(&'static str, &'static str)],
    /// Without one, its runs are not confined.
    pub sandbox: Option<Sandbox>,
    pub time_limit: Option<Duration>,
    /// Whether its usage says what it has cost in dollars.
    pub reports_cost: bool,
    /// How long it gets between SIGTERM and SIGKILL, and what it leaves running gets to finish.
    pub grace: Duration,
}

/// What one start of the program is given.
pub(crate) struct Task<'a> {
    /// After the program's own.
    pub(crate) arguments: Vec<String>,
    pub(crate) environment: Vec<(&'static str, String)>,
    /// Its standard input closes when this does.
    pub(crate) input: UnboundedReceiver<String>,
    pub(crate) output: Sender<Entry>,
    pub(crate) terminate: CancellationToken,
    pub(crate) dirs: &'a RunDirs,
    pub(crate) signals: &'a Signals,
    /// The worker's own, whose token the run must not get.
    pub(crate) client: &'a Client,
    /// Has a task for as long as any process of the run lives.
    pub(crate) alive: &'a TaskTracker,
}

pub(crate) enum Exit {
    Success,
    /// With words that follow its name, such as "exited with code 1".
    Failure(String),
    Terminated,
    /// With the cause.
    NotStarted(String),
}

impl Program {
    /// A shell that runs `script` under the same terms. A task's arguments become `$1` and so on.
    pub(crate) fn shell(&self, script: &str) -> Self {
        Self {
            path: "/bin/sh".into(),
            arguments: vec!["-c".into(), script.into(), "sh".into()],
            files: Vec::new(),
            baton: self.baton.clone(),
            sandbox: self.sandbox.clone().map(|it| Sandbox { renews_sign_in: false, ..it }),
            ..*self
        }
    }

    pub(crate) async fn run(&self, task: Task<'_>) -> Exit {
        let mut sign_in_sync = SignInSync::new(self.sandbox.as_ref(), &task.dirs.home);
        tokio::select! {
            ran = self.try_run(task) => ran.unwrap_or_else(|it| Exit::NotStarted(it.to_string())),
            never = sign_in_sync.keep_carrying_back() => match never {},
        }
    }

    async fn try_run(&self, task: Task<'_>) -> io::Result<Exit> {
        let Task { mut input, output, terminate, dirs, signals, .. } = task;
        // An earlier start in this run may have put something else in its place.
        remove_tree(&dirs.events)?;
        mkfifo(&dirs.events, Mode::S_IRUSR | Mode::S_IWUSR)?;
        let events = pipe::OpenOptions::new().open_receiver(&dirs.events)?;
        // A pipe ends with its last writer. This one lets the command open it again and again.
        let held_open = pipe::OpenOptions::new().open_sender(&dirs.events)?;

        let mut confinement = self.confinement(&dirs.scratch, &dirs.home)?;
        if let Some(confinement) = &mut confinement {
            confinement.writable.extend([dirs.work.clone(), dirs.own.clone()]);
            confinement.readable.extend(dirs.readable.iter().cloned());
        }
        let more = task.arguments.into_iter().map(OsString::from);
        let arguments = self.arguments.iter().cloned().chain(more).collect();
        let launch = Launch {
            program: self.path.clone(),
            arguments,
            directory: dirs.work.clone(),
            confinement,
        };
        let paths = [
            ("PWD", &dirs.work),
            ("BATON_OUTPUT", &dirs.output),
            ("BATON_EVENTS", &dirs.events),
            ("BATON_ATTACHMENTS", &dirs.attachments),
        ];
        let mut environment = environment::inherited(self.defaults, task.client);
        environment.extend(task.environment.into_iter().map(|(name, it)| (name.into(), it.into())));
        environment.extend(paths.map(|(name, path)| (name.into(), path.into())));
        let Supervisor { orders, mut reports, mut stdin, stdout, stderr } =
            Supervisor::start(&launch, environment, task.alive).await?;

        let ended = CancellationToken::new();
        let feed = async move {
            // It need not read its input.
            while let Some(text) = input.recv().await
                && stdin.write_all(text.as_bytes()).await.is_ok()
            {}
        };
        let (signalling, killing) = (CancellationToken::new(), CancellationToken::new());
        let talk = async {
            let _kill_what_is_left = killing.drop_guard_ref();
            let (exit, ..) = tokio::join!(
                async {
                    let _until_the_end = (ended.drop_guard_ref(), { held_open });
                    self.wait(&mut reports, &terminate, &signalling, &killing).await
                },
                ended.run_until_cancelled(feed),
                forward(stdout, Channel::Stdout, &output, &ended, self.grace),
                forward(stderr, Channel::Stderr, &output, &ended, self.grace),
                forward(events, Channel::Events, &output, &ended, self.grace),
            );
            exit
        };
        let forwarding = killing.run_until_cancelled(forward_orders(
            orders,
            signals.deadline.subscribe(),
            &signalling,
        ));
        Ok(tokio::join!(talk, forwarding).0)
    }

    /// Starts a shell that does nothing, as a run is started. An error says why that failed.
    pub(crate) async fn try_sandbox(&self, folder: &Path, client: &Client) -> Result<(), String> {
        let alive = TaskTracker::new();
        let trial = async {
            let confinement = self.confinement(folder, &folder.join("home"))?;
            let arguments = vec!["-c".into(), ":".into()];
            let launch =
                Launch { program: "/bin/sh".into(), arguments, directory: "/".into(), confinement };
            let environment = environment::inherited(self.defaults, client);
            let mut supervisor = Supervisor::start(&launch, environment, &alive).await?;
            supervisor.orders.send(Order::RunUntil(now() + TRIAL_TIME)).await;
            io::Result::Ok(exit_of(timeout(TRIAL_TIME, supervisor.reports.next()).await?))
        };
        let exit = trial.await.map_err(|cause| cause.to_string());
        alive.close();
        let _ = timeout(TRIAL_TIME, alive.wait()).await;
        match exit? {
            Exit::Success | Exit::Terminated => Ok(()),
            Exit::Failure(how) => Err(format!("a trial run {how}")),
            Exit::NotStarted(cause) => Err(cause),
        }
    }

    fn confinement(&self, scratch: &Path, home: &Path) -> io::Result<Option<Confinement>> {
        let Some(sandbox) = &self.sandbox else { return Ok(None) };
        Ok(Some(Confinement {
            scratch: tempfile::tempdir_in(scratch)?.keep(),
            own_home: home.to_owned(),
            tools: self.files.iter().chain([&self.baton]).cloned().collect(),
            ..sandbox.confinement()
        }))
    }

    /// `signalling` has SIGTERM sent, and `killing` SIGKILL. Neither comes before this has seen
    /// `terminate`, so an exit that they cause is never taken for a failure.
    async fn wait(
        &self,
        reports: &mut Reports,
        terminate: &CancellationToken,
        signalling: &CancellationToken,
        killing: &CancellationToken,
    ) -> Exit {
        if let Some(report) = terminate.run_until_cancelled(reports.next()).await {
            return exit_of(report);
        }
        signalling.cancel();
        let _ = timeout(self.grace, async { while reports.next().await.is_some() {} }).await;
        killing.cancel();
        Exit::Terminated
    }
}

/// Passes each renewal of the lease on to the supervisor, and the word to terminate.
async fn forward_orders(
    mut orders: Orders,
    mut deadline: watch::Receiver<Duration>,
    terminate: &CancellationToken,
) -> Infallible {
    let mut is_terminated = false;
    deadline.mark_changed();
    loop {
        let order = tokio::select! {
            biased;
            () = terminate.cancelled(), if !is_terminated => Order::Terminate,
            _ = deadline.changed() => Order::RunUntil(*deadline.borrow()),
        };
        is_terminated |= matches!(order, Order::Terminate);
        orders.send(order).await;
    }
}

fn exit_of(report: Option<Report>) -> Exit {
    Exit::Failure(match report {
        Some(Report::Exited { code: 0 }) => return Exit::Success,
        Some(Report::NotStarted { cause }) => return Exit::NotStarted(cause),
        Some(Report::Exited { code }) => format!("exited with code {code}"),
        Some(Report::Killed { signal }) => format!("was killed by signal {signal}"),
        None => "lost its supervisor".to_owned(),
    })
}
