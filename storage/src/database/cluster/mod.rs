//! A Postgres of Baton's own, for when none is given: durable, and reachable only through a Unix
//! socket in a private folder.

mod account;
mod dump;
mod programs;

use std::{
    fs::{self, File, TryLockError},
    io,
    os::unix::{fs::PermissionsExt, process::CommandExt},
    path::{Path, PathBuf},
    process::{Child, Stdio},
    time::{Duration, Instant},
};

use nix::{
    sys::signal::{Signal, kill},
    unistd::Pid,
};
use tempfile::TempDir;
use tokio::time::sleep;

use self::account::Account;
pub(crate) use self::dump::{Draft, Running};

const DATA: &str = "postgres";
/// An upgraded cluster that is whole, on its way to replace the old one.
const UPGRADED: &str = "postgres-upgraded";
/// Starts the name of a folder in which a cluster is being built.
const DRAFT: &str = "postgres-draft-";
const LOOK_AGAIN: Duration = Duration::from_millis(20);
const ORPHAN_PATIENCE: Duration = Duration::from_secs(60);

/// Becomes Postgres, and leaves a watcher that stops it when standard input closes. That happens
/// however Baton ends, even by SIGKILL. `$0` is the socket's folder.
const SUPERVISE: &str = r#"
exec 4<&0 </dev/null
( (exec 3<&-; read _ <&4; kill -INT 0; rm -rf "$0") & )
exec "$@" 4<&-
"#;

#[derive(Debug, thiserror::Error)]
pub enum ClusterError {
    #[error("another Baton server is using {0}; stop it, or choose another data directory")]
    InUse(PathBuf),
    #[error(
        "found no Postgres {oldest} or later, and could not download one ({cause}). Install it with \
         `apt install postgresql` or `brew install postgresql`, or set DATABASE_URL"
    )]
    Missing { oldest: u32, cause: String },
    #[error(
        "the database was made by Postgres {major}, which is not installed ({cause}). Install \
         it with `apt install postgresql-{major}`, `brew install postgresql@{major}` or `conda \
         install -c conda-forge postgresql={major}`. After that, `baton upgrade-database` can move \
         the data to a newer version"
    )]
    MissingMajor { major: u32, cause: String },
    #[error("{0} is left from an earlier upgrade; move or delete it first")]
    InTheWay(PathBuf),
    #[error("{0} has no private database")]
    Absent(PathBuf),
    #[error("{0} already has a database; choose another --data-dir, or move this one away")]
    Occupied(PathBuf),
    #[error("Postgres refuses to run as root, and there is no `postgres` or `nobody` user")]
    NoAccount,
    #[error("{program} failed:\n{output}")]
    Failed { program: &'static str, output: String },
    #[error("cannot run Postgres in the data directory: {0}")]
    Io(io::Error),
}

impl From<io::Error> for ClusterError {
    fn from(cause: io::Error) -> Self {
        Self::Io(cause)
    }
}

/// A running cluster. Dropping it stops Postgres, and waits until it has.
pub struct Cluster {
    postgres: Child,
    socket: TempDir,
    log: PathBuf,
    programs: PathBuf,
    _sole_server: Option<File>,
}

impl Cluster {
    /// Starts the cluster in `home`, which is created on first use.
    pub async fn start(home: &Path) -> Result<Self, ClusterError> {
        Self::start_with(home, &[]).await
    }

    /// One that many tests share, and that need not survive a crash of the machine.
    pub async fn start_scratch(home: &Path) -> Result<Self, ClusterError> {
        Self::start_with(home, &["--fsync=off", "--max_connections=1000"]).await
    }

    async fn start_with(home: &Path, settings: &[&str]) -> Result<Self, ClusterError> {
        let sole_server = lock(home)?;
        let programs = programs::find(major(home)).await?;
        let mut cluster = Self::run(home, programs, settings).await?;
        cluster._sole_server = Some(sole_server);
        Ok(cluster)
    }

    /// Nobody else may be using `home`.
    async fn run(home: &Path, programs: PathBuf, settings: &[&str]) -> Result<Self, ClusterError> {
        let (data, log) = (home.join(DATA), home.join("postgres.log"));
        let account = Account::choose()?;
        if !data.exists() {
            initialize(&programs, &account, home, &data)?;
        }
        let folder = take_over(&data).await?;
        repair(&data, &account)?;

        // Not under `home`: a socket's path may have only about 100 bytes.
        let socket = private_folder(Path::new("/tmp"), "baton-", &account)?;
        let output = File::create(&log)?;
        let postgres = account
            .command("/bin/sh", &data, folder)?
            .args(["-c", SUPERVISE])
            .arg(socket.path())
            .arg(programs.join("postgres"))
            .arg("-k")
            .arg(socket.path())
            // Terse, because the detail of an error quotes the row.
            .args(["-p", "5432", "-c", "listen_addresses=", "-c", "log_error_verbosity=terse"])
            .args(settings)
            .stdin(Stdio::piped())
            .stdout(output.try_clone()?)
            .stderr(output)
            // Ctrl-C must reach Baton alone, which stops Postgres last.
            .process_group(0)
            .spawn()?;

        let mut cluster = Self { postgres, socket, log, programs, _sole_server: None };
        while pid_file_line(&data, 7).as_deref() != Some("ready") {
            cluster.check()?;
            sleep(LOOK_AGAIN).await;
        }
        Ok(cluster)
    }

    pub fn url(&self) -> String {
        url(self.socket.path())
    }

    /// Returns only if Postgres ends by itself.
    pub async fn failure(&mut self) -> ClusterError {
        loop {
            if let Err(error) = self.check() {
                return error;
            }
            sleep(Duration::from_secs(1)).await;
        }
    }

    fn check(&mut self) -> Result<(), ClusterError> {
        if self.postgres.try_wait()?.is_none() {
            return Ok(());
        }
        let log = fs::read(&self.log)?;
        let output = String::from_utf8_lossy(&log[log.len().saturating_sub(2000)..]).into();
        Err(ClusterError::Failed { program: "Postgres", output })
    }
}

impl Drop for Cluster {
    fn drop(&mut self) {
        // Waiting closes standard input first.
        let _ = self.postgres.wait();
    }
}

fn url(socket: &Path) -> String {
    format!("postgres://baton@localhost:5432/postgres?host={}", socket.display())
}

/// Keeps every other Baton off the cluster, and tidies up after an upgrade or a restore that was
/// interrupted. A draft may hold a whole copy of the data, which erasure would not reach.
fn lock(home: &Path) -> Result<File, ClusterError> {
    let file = File::create(home.join("postgres.lock"))?;
    file.try_lock().map_err(|error| match error {
        TryLockError::WouldBlock => ClusterError::InUse(home.to_owned()),
        TryLockError::Error(error) => error.into(),
    })?;
    if !home.join(DATA).exists() && home.join(UPGRADED).exists() {
        fs::rename(home.join(UPGRADED), home.join(DATA))?;
    }
    for entry in fs::read_dir(home)?.flatten() {
        if entry.file_name().to_str().is_some_and(|it| it == UPGRADED || it.starts_with(DRAFT)) {
            let _ = fs::remove_dir_all(entry.path());
        }
    }
    Ok(file)
}

/// The version of Postgres that made the cluster, if there is one.
fn major(home: &Path) -> Option<u32> {
    let read = |cluster| fs::read_to_string(home.join(cluster).join("PG_VERSION")).ok();
    read(DATA).or_else(|| read(UPGRADED))?.trim().parse().ok()
}

/// Copying a folder often changes its owner and its mode, and drops its empty folders. Postgres
/// refuses to start after any of those.
fn repair(data: &Path, account: &Account) -> io::Result<()> {
    const MAY_BE_EMPTY: &str = "pg_commit_ts pg_dynshmem pg_logical/mappings pg_logical/snapshots \
        pg_notify pg_replslot pg_serial pg_snapshots pg_stat pg_stat_tmp pg_tblspc pg_twophase \
        pg_wal/archive_status";
    for folder in MAY_BE_EMPTY.split(' ').map(|name| data.join(name)).filter(|it| !it.exists()) {
        fs::create_dir(&folder)?;
        account.own(&folder)?;
    }
    account.own_all(data)?;
    fs::set_permissions(data, fs::Permissions::from_mode(0o700))
}

/// Builds the cluster aside and then moves it in, so that a half-built one is never used.
fn initialize(
    programs: &Path,
    account: &Account,
    home: &Path,
    data: &Path,
) -> Result<(), ClusterError> {
    let draft = private_folder(home, DRAFT, account)?;
    let initdb = account
        .command(programs.join("initdb"), draft.path(), File::open(draft.path())?)?
        .args(["--username=baton", "--auth=trust", "--encoding=UTF8", "--locale=C"])
        .output()?;
    if !initdb.status.success() {
        let output = String::from_utf8_lossy(&initdb.stderr).into();
        return Err(ClusterError::Failed { program: "initdb", output });
    }
    fs::rename(draft.path(), data)?;
    Ok(File::open(home)?.sync_all()?)
}

/// Locks the data folder. Every Postgres process inherits that lock, so once it is free, none
/// is left from an earlier start, whatever the pid file says.
async fn take_over(data: &Path) -> Result<File, ClusterError> {
    let (folder, started) = (File::open(data)?, Instant::now());
    if folder.try_lock().is_err()
        && let Some(orphan) = pid_file_line(data, 0).and_then(|pid| pid.parse().ok())
        && orphan > 0
    {
        let _ = kill(Pid::from_raw(orphan), Signal::SIGINT);
    }
    while folder.try_lock().is_err() {
        if started.elapsed() > ORPHAN_PATIENCE {
            return Err(ClusterError::InUse(data.to_owned()));
        }
        sleep(LOOK_AGAIN).await;
    }
    let _ = fs::remove_file(data.join("postmaster.pid"));
    Ok(folder)
}

fn pid_file_line(data: &Path, index: usize) -> Option<String> {
    let lines = fs::read_to_string(data.join("postmaster.pid")).ok()?;
    Some(lines.lines().nth(index)?.trim().to_owned())
}

fn private_folder(parent: &Path, prefix: &str, account: &Account) -> io::Result<TempDir> {
    let mode = fs::Permissions::from_mode(0o700);
    let folder = tempfile::Builder::new().prefix(prefix).permissions(mode).tempdir_in(parent)?;
    account.own(folder.path())?;
    Ok(folder)
}
