//! Runs git, outside any confinement, in a repository that no run has written to.

use std::{
    ffi::OsStr,
    fs::{self, File},
    io,
    path::{Path, PathBuf},
    process::{Output, Stdio},
};

use baton_domain::CommitId;
use tokio::{io::AsyncReadExt, process::Command};

/// With one of these set, as it is in a hook, git would work on another repository.
const LOCATIONS: [&str; 7] = [
    "GIT_DIR",
    "GIT_WORK_TREE",
    "GIT_INDEX_FILE",
    "GIT_COMMON_DIR",
    "GIT_NAMESPACE",
    "GIT_OBJECT_DIRECTORY",
    "GIT_ALTERNATE_OBJECT_DIRECTORIES",
];

/// The folder that git runs in.
#[derive(Clone)]
pub(super) struct Git(pub(super) PathBuf);

pub(super) struct Call(Command);

impl Git {
    /// With the user's settings, which say how to reach and sign in to another repository.
    pub(super) fn as_user(&self, words: &str) -> Call {
        let mut command = Command::new("git");
        LOCATIONS.iter().for_each(|name| _ = command.env_remove(name));
        command.env("GIT_TERMINAL_PROMPT", "0").env("LC_ALL", "C");
        command.args(["-c", "core.hooksPath=/dev/null", "-c", "core.fsmonitor=false"]);
        command.args(["-c", "http.lowSpeedLimit=1", "-c", "http.lowSpeedTime=60"]);
        command.args(words.split(' ')).current_dir(&self.0).stdin(Stdio::null()).kill_on_drop(true);
        Call(command)
    }

    /// Without the user's settings. A run's `.gitattributes` could name any filter that they define.
    pub(super) fn isolated(&self, words: &str) -> Call {
        let Call(mut command) = self.as_user(&format!("-c maintenance.auto=false {words}"));
        command.env("GIT_CONFIG_GLOBAL", "/dev/null").env("GIT_CONFIG_NOSYSTEM", "1");
        // Ctrl-C is for the worker, which still has changes to save.
        command.env_remove("GIT_CONFIG_COUNT").env_remove("GIT_CONFIG_PARAMETERS").process_group(0);
        Call(command)
    }

    /// The commit that a name stands for, if there is one.
    pub(super) async fn find(&self, name: &str) -> io::Result<Option<CommitId>> {
        let call = self.isolated("rev-parse --quiet --verify --end-of-options");
        let found = call.arg(format!("{name}^{{commit}}")).0.output().await?.stdout;
        Ok(String::from_utf8_lossy(&found).trim().parse().ok())
    }

    /// Lets the repository in `git_dir` read this one's objects, so that none is copied.
    pub(super) fn lend_objects(&self, git_dir: &Path) -> io::Result<()> {
        let objects = self.0.join("objects");
        fs::write(git_dir.join("objects/info/alternates"), objects.as_os_str().as_encoded_bytes())?;
        // This file says where a shallow clone's history ends.
        match fs::copy(self.0.join("shallow"), git_dir.join("shallow")) {
            Err(cause) if cause.kind() != io::ErrorKind::NotFound => Err(cause),
            _ => Ok(()),
        }
    }
}

/// The option of `git init` for a repository that has this commit.
pub(super) fn object_format(commit: &CommitId) -> &'static str {
    if commit.as_str().len() == 40 { "--object-format=sha1" } else { "--object-format=sha256" }
}

impl Call {
    pub(super) fn arg(mut self, argument: impl AsRef<OsStr>) -> Self {
        self.0.arg(argument);
        self
    }

    pub(super) fn stdin(mut self, file: File) -> Self {
        self.0.stdin(file);
        self
    }

    /// Answers with what it printed.
    pub(super) async fn run(mut self) -> io::Result<String> {
        let output = self.0.output().await.map_err(not_started)?;
        check(&output).map(|()| String::from_utf8_lossy(&output.stdout).into_owned())
    }

    /// Writes what it prints to a file. Answers false if that is more than `limit` bytes.
    pub(super) async fn write_to(mut self, path: &Path, limit: u64) -> io::Result<bool> {
        let mut child = self.0.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn()?;
        let printed = child.stdout.take().ok_or(io::ErrorKind::BrokenPipe)?;
        let mut file = tokio::fs::File::create(path).await?;
        if tokio::io::copy(&mut printed.take(limit.saturating_add(1)), &mut file).await? > limit {
            return Ok(false);
        }
        check(&child.wait_with_output().await?).map(|()| true)
    }
}

fn not_started(cause: io::Error) -> io::Error {
    io::Error::other(format!("cannot run git: {cause}"))
}

fn check(output: &Output) -> io::Result<()> {
    if output.status.success() {
        return Ok(());
    }
    let said = String::from_utf8_lossy(&output.stderr);
    // What follows a blank line is general advice.
    let lines = said.lines().take_while(|it| !it.is_empty()).filter(|it| !it.starts_with("hint:"));
    let lines: Vec<_> = lines.map(|it| it.trim_start_matches("fatal: ").trim()).collect();
    Err(io::Error::other(format!("git says: {}", lines.join("; "))))
}
