//! Copying the private cluster's data out, and into a new cluster.

use std::{
    fs::{self, File},
    path::{Path, PathBuf},
};

use tempfile::TempDir;
use tokio::process::Command;

use super::{
    Cluster, ClusterError, DATA, DRAFT, UPGRADED, lock, major, pid_file_line, programs, url,
};

/// The cluster of a data directory, whether a server runs it or this does.
pub(crate) struct Running {
    pub(crate) major: u32,
    socket: PathBuf,
    programs: PathBuf,
    _own: Option<Cluster>,
}

/// A new cluster that holds a dump, beside the place that it is to take.
pub(crate) struct Draft {
    cluster: Cluster,
    folder: TempDir,
    _sole_server: Option<File>,
}

impl Running {
    pub(crate) async fn find(home: &Path) -> Result<Self, ClusterError> {
        let major = existing_major(home)?;
        match Cluster::start(home).await {
            Ok(own) => {
                let (socket, programs) = (own.socket.path().to_owned(), own.programs.clone());
                Ok(Self { major, socket, programs, _own: Some(own) })
            }
            Err(in_use @ ClusterError::InUse(_)) => {
                let socket = pid_file_line(&home.join(DATA), 4).ok_or(in_use)?.into();
                Ok(Self { major, socket, programs: programs::find(Some(major)).await?, _own: None })
            }
            Err(error) => Err(error),
        }
    }

    pub(crate) fn url(&self) -> String {
        url(&self.socket)
    }

    /// Dumps the database as an exported snapshot shows it.
    pub(crate) async fn dump(&self, snapshot: &str, file: &Path) -> Result<(), ClusterError> {
        let arguments = ["-Fc", "--snapshot", snapshot, "--file"];
        run("pg_dump", &self.programs, &self.socket, &arguments, file).await
    }
}

impl Draft {
    /// For a data directory that has no cluster. `major` is the version that made the dump.
    pub(crate) async fn restore(
        home: &Path,
        dump: &Path,
        major: u32,
    ) -> Result<Self, ClusterError> {
        let sole_server = lock(home)?;
        if home.join(DATA).exists() {
            return Err(ClusterError::Occupied(home.to_owned()));
        }
        // A version reads its own dumps, and those of older ones.
        let programs = match programs::newest().filter(|it| it.0 >= major) {
            Some((_, programs)) => programs,
            None => programs::find(Some(major)).await?,
        };
        let mut draft = Self::start(home, programs).await?;
        draft._sole_server = Some(sole_server);
        draft.load(dump).await?;
        Ok(draft)
    }

    pub(crate) fn url(&self) -> String {
        self.cluster.url()
    }

    /// Makes it the data directory's cluster.
    pub(crate) fn install(self, home: &Path) -> Result<(), ClusterError> {
        self.move_to(home, DATA)
    }

    async fn start(home: &Path, programs: PathBuf) -> Result<Self, ClusterError> {
        let folder = tempfile::Builder::new().prefix(DRAFT).tempdir_in(home)?;
        let cluster = Cluster::run(folder.path(), programs, &[]).await?;
        Ok(Self { cluster, folder, _sole_server: None })
    }

    async fn load(&self, dump: &Path) -> Result<(), ClusterError> {
        let Cluster { programs, socket, .. } = &self.cluster;
        let arguments = ["--single-transaction", "--no-owner", "--no-privileges"];
        run("pg_restore", programs, socket.path(), &arguments, dump).await
    }

    fn move_to(self, home: &Path, name: &str) -> Result<(), ClusterError> {
        drop(self.cluster);
        fs::rename(self.folder.path().join(DATA), home.join(name))?;
        Ok(File::open(home)?.sync_all()?)
    }
}

impl Cluster {
    /// Moves the data to the newest Postgres that is installed. Answers with that version and the
    /// place of the old cluster, unless there is no newer one.
    pub async fn upgrade(home: &Path) -> Result<Option<(u32, PathBuf)>, ClusterError> {
        let (old_major, _sole_server) = (existing_major(home)?, lock(home)?);
        let Some((new_major, programs)) = programs::newest().filter(|it| it.0 > old_major) else {
            return Ok(None);
        };
        let kept = home.join(format!("{DATA}-{old_major}"));
        if kept.exists() {
            return Err(ClusterError::InTheWay(kept));
        }
        let old = Self::run(home, programs::find(Some(old_major)).await?, &[]).await?;
        let draft = Draft::start(home, programs.clone()).await?;
        let (dump, arguments) = (draft.folder.path().join("dump"), ["-Fc", "-f"]);
        run("pg_dump", &programs, old.socket.path(), &arguments, &dump).await?;
        drop(old);
        draft.load(&dump).await?;

        draft.move_to(home, UPGRADED)?;
        fs::rename(home.join(DATA), &kept)?;
        fs::rename(home.join(UPGRADED), home.join(DATA))?;
        Ok(Some((new_major, kept)))
    }
}

fn existing_major(home: &Path) -> Result<u32, ClusterError> {
    major(home).ok_or_else(|| ClusterError::Absent(home.to_owned()))
}

/// The user's `PG*` variables must not send it to another database.
async fn run(
    program: &'static str,
    programs: &Path,
    socket: &Path,
    arguments: &[&str],
    file: &Path,
) -> Result<(), ClusterError> {
    let mut command = Command::new(programs.join(program));
    command.env_clear().args(["--dbname", &url(socket)]).args(arguments);
    let ran = command.arg(std::path::absolute(file)?).kill_on_drop(true).output().await?;
    let output = String::from_utf8_lossy(&ran.stderr).into();
    ran.status.success().then_some(()).ok_or(ClusterError::Failed { program, output })
}
