//! An agent that the test itself plays. The worker starts a shell, which passes lines both ways.

use std::fs;

use nix::sys::signal::{Signal, kill};
use tempfile::TempDir;
use tokio::{
    io::{AsyncBufReadExt, AsyncWriteExt, BufReader, Lines},
    net::unix::pipe,
};

use crate::harness::*;

const RELAY: &str = r#"
    own=$(mktemp -d "$0/XXXXXX"); mkfifo "$own/in" "$own/out"
    printf '%s\n' "$own" "$PWD" "$BATON_MCP_TOKEN" "$*" > "$0/draft" && mv "$0/draft" "$0/started"
    cat "$own/out" &
    exec tee "$own/in" > /dev/null
"#;

/// A worker whose agents are puppets.
pub struct Theatre {
    pub worker: Process,
    pub member: Api,
    folder: TempDir,
}

/// Dropping it ends its output.
pub struct Puppet {
    /// How the command line of its main process starts.
    pub command: String,
    pub directory: String,
    pub token: String,
    pub arguments: String,
    input: Lines<BufReader<pipe::Receiver>>,
    output: pipe::Sender,
}

fn worker(baton: &Baton, flags: &[&str], folder: &TempDir) -> Process {
    let path = folder.path().to_str().unwrap();
    let own =
        ["worker", "--agent", "coder", "--work-dir", &format!("{path}/work"), "--writable", path];
    Process::start(baton.command(&own).args(flags).args(["--", "sh", "-c", RELAY, path]))
}

impl Theatre {
    /// Each has a work directory of its own, as on another machine.
    pub fn open(baton: &Baton, flags: &[&str]) -> Self {
        let folder = TempDir::new().unwrap();
        Self { worker: worker(baton, flags, &folder), member: baton.member(), folder }
    }

    /// Another worker on the same machine.
    pub fn reopen(&mut self, baton: &Baton, flags: &[&str]) {
        self.worker = worker(baton, flags, &self.folder);
    }

    /// The next agent that the worker starts.
    pub async fn puppet(&self) -> Puppet {
        let file = |name: &str| self.folder.path().join(name);
        eventually(async || file("started").exists()).await;
        let started = fs::read_to_string(file("started")).unwrap();
        fs::remove_file(file("started")).unwrap();
        let [own, directory, token, arguments] =
            std::array::from_fn(|index| started.lines().nth(index).unwrap().to_owned());
        let input = pipe::OpenOptions::new().open_receiver(format!("{own}/in")).unwrap();
        let mut output = None;
        eventually(async || {
            output = pipe::OpenOptions::new().open_sender(format!("{own}/out")).ok();
            output.is_some()
        })
        .await;
        Puppet {
            command: format!("tee {own}"),
            directory,
            token,
            arguments,
            input: BufReader::new(input).lines(),
            output: output.unwrap(),
        }
    }

    /// The status, result and error.
    pub async fn ending(&self, id: &str) -> Value {
        let endings = ["COMPLETED", "FAILED", "ABORTED"];
        eventually(async || endings.contains(&&*self.member.status(id).await)).await;
        let work = self.member.read("delegation", id, "status result error").await;
        json!([work["status"], work["result"], work["error"]])
    }

    pub async fn session(&self, id: &str) -> String {
        text(&self.member.read("delegation", id, "session { id }").await["session"]["id"])
    }

    pub async fn question(&self, id: &str) -> Value {
        self.member.await_status(id, "WAITING").await;
        self.member.read("delegation", id, "turn { question { id prompt choices } }").await["turn"]
            ["question"]
            .take()
    }

    /// What the runs in a delegation's session wrote. Neighbouring pieces of text are joined.
    pub async fn events(&self, id: &str) -> Value {
        let fields = "content {
            ... on AssistantText { said: text } ... on Thinking { thought: text }
            ... on RunError { error: text } ... on Progress { progress: title }
            ... on Plan { steps { title state } } ... on RunMetadata { model }
            ... on ToolCall { callId tool group input } ... on ToolResult { callId output failed }
            ... on Usage { inputTokens outputTokens costUsd }
        }";
        let mut events: Vec<Value> = Vec::new();
        for event in items(&self.member.log(&self.session(id).await, fields).await) {
            match (events.last_mut().and_then(|it| it.get_mut("said")), &event["content"]) {
                (_, content) if *content == json!({}) => {}
                (Some(Value::String(said)), more) if more["said"].is_string() => {
                    *said += &text(&more["said"])
                }
                (_, content) => events.push(content.clone()),
            }
        }
        events.into()
    }
}

impl Puppet {
    pub async fn hear(&mut self) -> Value {
        serde_json::from_str(
            &soon(self.input.next_line()).await.unwrap().expect("its input closed"),
        )
        .unwrap()
    }

    pub async fn print(&mut self, line: impl ToString) {
        self.write(&(line.to_string() + "\n")).await;
    }

    pub async fn write(&mut self, text: &str) {
        soon(self.output.write_all(text.as_bytes())).await.unwrap();
    }

    /// Fails if the worker says anything more.
    pub async fn leave(mut self) {
        assert_eq!(soon(self.input.next_line()).await.unwrap(), None);
    }

    /// Fails if the worker says anything more that does not hold `complaint`.
    pub async fn leave_after(mut self, complaint: &str) {
        while let Some(line) = soon(self.input.next_line()).await.unwrap() {
            assert!(line.contains(complaint), "{line}");
        }
    }

    pub fn crash(self) {
        kill(processes(&self.command)[0].0, Signal::SIGKILL).unwrap();
    }
}
