//! A user with a home of their own, who has set Baton up as the README says.

use std::{
    fs,
    os::unix::fs::{PermissionsExt, chown},
    path::{Path, PathBuf},
};

use nix::unistd::geteuid;
use tempfile::TempDir;
use tokio::process::Command;

use crate::harness::*;

const NOBODY: u32 = 65534;

pub struct Host {
    pub home: PathBuf,
    pub url: String,
    user: Option<u32>,
    server: Option<Process>,
    pub folder: TempDir,
}

/// The tests' own user and, if that is root, an ordinary one too.
pub fn users() -> Vec<Option<u32>> {
    if geteuid().is_root() { vec![None, Some(NOBODY)] } else { vec![None] }
}

impl Host {
    pub async fn start(user: Option<u32>) -> Self {
        // Not in /tmp, which is hidden as a whole, and where an ordinary user can reach it.
        let parent = if geteuid().is_root() { "/" } else { env!("CARGO_TARGET_TMPDIR") };
        let folder = tempfile::Builder::new().prefix("baton-test-").tempdir_in(parent).unwrap();
        let (home, binary) = (folder.path().join("home"), folder.path().join("baton"));
        let built = env!("CARGO_BIN_EXE_baton");
        fs::hard_link(built, &binary).or_else(|_| fs::copy(built, &binary).map(drop)).unwrap();
        fs::set_permissions(&folder, fs::Permissions::from_mode(0o755)).unwrap();
        fs::create_dir(&home).unwrap();
        [folder.path(), &home].iter().for_each(|path| chown(path, user, user).unwrap());
        let mut host = Self { home, url: String::new(), user, server: None, folder };
        let server = host.server.insert(Process::start(&mut host.baton(&[
            "serve",
            "--listen",
            "127.0.0.1:0",
        ])));
        host.url = server.listening().await;
        host
    }

    pub async fn stop(mut self) {
        self.server.take().unwrap().stop().await;
    }

    pub fn command(&self, program: impl AsRef<Path>) -> Command {
        let mut command = Command::new(program.as_ref());
        command.env_clear().env("HOME", &self.home).env("PATH", std::env::var_os("PATH").unwrap());
        self.user.map(|user| command.uid(user).gid(user));
        command.current_dir(&self.home).kill_on_drop(true);
        command
    }

    pub fn baton(&self, arguments: &[&str]) -> Command {
        let mut command = self.command(self.folder.path().join("baton"));
        command.args(arguments);
        command
    }

    /// What a script prints when the user runs it, with no confinement.
    pub async fn sh(&self, script: &str) -> String {
        let ran = run(self.command("sh").args(["-ec", script]), b"").await;
        assert_eq!(ran.code, 0, "{ran:?}");
        ran.stdout
    }

    pub async fn token(&self, subject: &str, role: &str) -> String {
        let flags = ["token", "--subject", subject, "--role", role, "--agent", "*"];
        run(&mut self.baton(&flags), b"").await.stdout.trim().to_owned()
    }

    pub async fn member(&self, name: &str) -> Api {
        Api::new(&self.url, &self.token(name, "member").await)
    }

    /// A worker whose briefs are scripts.
    pub fn worker(&self, agent: &str, flags: &[&str]) -> Command {
        self.baton(&[&["worker", "--agent", agent, "--grace", "1s"], flags, &["--", "sh"]].concat())
    }
}

/// Runs a script as private work. `target` is an agent, or the id of a session.
pub async fn execute(member: &Api, target: &str, script: &str) -> Value {
    let kind = if target.starts_with("ses_") { "sessionId" } else { "agent" };
    let input = json!({ "target": { kind: target }, "brief": script, "visibility": "PRIVATE" });
    let id = member.delegate(input).await;
    eventually(async || ["COMPLETED", "FAILED"].contains(&&*member.status(&id).await)).await;
    let fields = "status error result session { id events { nodes { content { ... on Diagnostic { text } } } } }";
    member.read("delegation", &id, fields).await
}
