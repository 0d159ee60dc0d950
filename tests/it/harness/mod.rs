//! Each test gets a database and a server of its own.

mod api;
mod chat;
mod database;
mod files;
mod fuzzer;
mod link;
mod machine;
mod mcp;
mod process;
mod socket;

use std::time::{Duration, SystemTime};

pub use serde_json::{Value, json};
use tempfile::TempDir;
use tokio::time::{sleep, timeout};

pub use self::{
    api::{Api, Claim, refusal},
    chat::Chat,
    database::Database,
    files::files_under,
    fuzzer::Fuzzer,
    link::Link,
    machine::*,
    mcp::Mcp,
    process::{Process, Ran, baton, run},
    socket::Socket,
};

pub const SECRET: &str = "a secret that only these tests use";
/// Only a failing test waits this long.
pub const PATIENCE: Duration = Duration::from_secs(90);

pub struct Baton {
    pub server: Server,
    pub database: Database,
}

pub struct Server {
    pub url: String,
    pub process: Process,
    arguments: Vec<String>,
    folder: TempDir,
}

impl Baton {
    pub async fn start() -> Self {
        Self::with(&[]).await
    }

    pub async fn with(flags: &[&str]) -> Self {
        let database = Database::create().await;
        Self { server: Server::start(&database, flags).await, database }
    }

    /// Lets a lease run out now, as if its worker had died long ago, and waits for the lapse.
    pub async fn lapse(&self, claim: &Claim) {
        let run = format!("id = '{}'", claim.run.trim_start_matches("run_"));
        let expire =
            format!("update runs set lease_seconds = 1, lease_expires_at = now() where {run}");
        self.database.execute(&expire).await;
        let lost = format!("runs where {run} and lifecycle = 'LOST'");
        eventually(async || self.database.count(&lost).await == 1).await;
    }

    /// Returns once search and reports have every change so far, and no job is left.
    pub async fn indexed(&self) {
        let pending = "(select from outbox union all select from jobs union all select from index_queue) rows";
        eventually(async || self.database.count(pending).await == 0).await;
    }

    pub async fn replica(&self) -> Server {
        Server::start(&self.database, &[]).await
    }
}

impl std::ops::Deref for Baton {
    type Target = Server;

    fn deref(&self) -> &Server {
        &self.server
    }
}

impl Server {
    pub async fn start(database: &Database, flags: &[&str]) -> Self {
        Self::in_environment(database, flags, &[]).await
    }

    pub async fn in_environment(
        database: &Database,
        flags: &[&str],
        variables: &[(&str, &str)],
    ) -> Self {
        let folder = TempDir::new().unwrap();
        let data_dir = folder.path().to_str().unwrap();
        let fixed = ["serve", "--database-url", &database.url, "--data-dir", data_dir];
        let arguments = [&fixed[..], &["--jwt-secret", SECRET], flags].concat();
        let arguments: Vec<_> = arguments.into_iter().map(String::from).collect();
        let mut command = baton(&arguments);
        command.args(["--listen", "127.0.0.1:0"]).envs(variables.iter().copied());
        let mut process = Process::start(&mut command);
        Self { url: process.listening().await, process, arguments, folder }
    }

    /// Starts it again on its old port, once its process has ended.
    pub async fn start_again(&mut self) {
        let address = self.url.trim_start_matches("http://");
        eventually(async || std::net::TcpListener::bind(address).is_ok()).await;
        self.process = Process::start(baton(&self.arguments).args(["--listen", address]));
        self.process.listening().await;
    }

    pub async fn crash_and_restart(&mut self) {
        self.process.kill().await;
        self.start_again().await;
    }

    /// The files in its default store of artifacts.
    pub fn stored_files(&self) -> Vec<std::path::PathBuf> {
        files_under(&self.folder.path().join("artifacts"))
    }

    pub fn bearing(&self, token: &str) -> Api {
        Api::new(&self.url, token)
    }

    pub fn caller(&self, subject: &str, role: &str) -> Api {
        self.bearing(&token(json!({ "sub": subject, "roles": [role], "agents": ["*"] })))
    }

    pub fn member(&self) -> Api {
        self.caller("requester", "member")
    }

    pub fn admin(&self) -> Api {
        self.caller("admin", "admin")
    }

    pub fn agent(&self) -> Api {
        self.caller("worker", "agent")
    }

    /// A command that finds this server as a user's own would.
    pub fn command(&self, arguments: &[&str]) -> tokio::process::Command {
        let mut command = baton(arguments);
        command.env("BATON_DATA_DIR", self.folder.path()).env("BATON_JWT_SECRET", SECRET);
        command
    }

    pub async fn cli(&self, arguments: &[&str]) -> Ran {
        run(&mut self.command(arguments), b"").await
    }

    /// A delegation to the agent "coder", and a worker's claim on it.
    pub async fn running(&self) -> (String, Claim) {
        self.running_as(json!({})).await
    }

    pub async fn running_as(&self, input: Value) -> (String, Claim) {
        let id = self.member().delegate(input).await;
        (id, self.agent().claim(json!({})).await)
    }
}

/// Signs these claims, over an hour's validity in the workspace "default".
pub fn token(claims: Value) -> String {
    let claims = merged(json!({ "workspace": "default", "exp": unix_time() + 3600 }), claims);
    let key = jsonwebtoken::EncodingKey::from_secret(SECRET.as_bytes()).unwrap();
    jsonwebtoken::encode(&jsonwebtoken::Header::default(), &claims, &key).unwrap()
}

pub fn unix_time() -> u64 {
    SystemTime::UNIX_EPOCH.elapsed().unwrap().as_secs()
}

pub fn merged(mut defaults: Value, given: Value) -> Value {
    defaults.as_object_mut().unwrap().extend(given.as_object().unwrap().clone());
    defaults
}

pub fn text(value: &Value) -> String {
    value.as_str().unwrap_or_else(|| panic!("not a string: {value}")).to_owned()
}

pub fn items(list: &Value) -> &[Value] {
    list.as_array().unwrap_or_else(|| panic!("not a list: {list}"))
}

/// The text at a JSON pointer in each item that has one.
pub fn each(list: &Value, pointer: &str) -> Vec<String> {
    items(list).iter().filter_map(|item| item.pointer(pointer)).map(text).collect()
}

/// The code of a response's first top-level error.
pub fn error_code(response: &Value) -> &str {
    let code = response["errors"][0]["extensions"]["code"].as_str();
    code.unwrap_or_else(|| panic!("no error code in {response}"))
}

pub fn numbered(range: std::ops::Range<usize>) -> Vec<String> {
    range.map(|number| number.to_string()).collect()
}

pub async fn soon<T>(future: impl Future<Output = T>) -> T {
    timeout(PATIENCE, future).await.expect("waited in vain")
}

pub async fn eventually(mut holds: impl AsyncFnMut() -> bool) {
    soon(async {
        while !holds().await {
            sleep(Duration::from_millis(20)).await;
        }
    })
    .await;
}
