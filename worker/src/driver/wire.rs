//! Lines of JSON to and from an agent.

use std::time::Duration;

use baton_domain::{
    Mended,
    text::{fit, plain},
};
use serde::de::IgnoredAny;
use serde_json::{Deserializer, Value};
use tokio::{
    sync::mpsc::{self, Receiver, Sender, UnboundedReceiver, UnboundedSender},
    time::timeout,
};

use super::dialog::Dialog;
use crate::{
    journal::{self, Channel, Entry},
    lines::{Lines, tail},
};

/// Agents repeat a tool's result within one message, and escape it.
const LINE_MIB: usize = 256;
/// Of the text that a reason quotes.
const QUOTED_BYTES: usize = 1024;
/// How long a line may lack its end before it is searched for a whole message.
const LINE_PATIENCE: Duration = Duration::from_secs(1);
/// How many places in a line are tried for the start of a message.
const STARTS: usize = 32;

/// Dropping it closes the agent's input.
pub(super) struct Wire {
    pub(super) outgoing: UnboundedSender<String>,
    /// Each is an object. It ends when the agent's output does, or cannot be read.
    pub(super) incoming: Receiver<Value>,
}

/// The process's side of a wire.
pub(super) struct Ends {
    pub(super) input: UnboundedReceiver<String>,
    pub(super) output: Sender<Entry>,
    pub(super) reader: Reader,
}

pub(super) struct Reader {
    output: Receiver<Entry>,
    messages: Sender<Value>,
}

impl Wire {
    pub(super) fn new() -> (Self, Ends) {
        let ((outgoing, input), (messages, incoming)) =
            (mpsc::unbounded_channel(), mpsc::channel(1));
        let (sender, output) = journal::channel();
        (
            Self { outgoing, incoming },
            Ends { input, output: sender, reader: Reader { output, messages } },
        )
    }

    /// If the agent has gone, `incoming` says so.
    pub(super) fn send(&self, message: &Value) {
        let _ = self.outgoing.send(format!("{message}\n"));
    }
}

impl Reader {
    /// Passes messages to the wire, and all else to the journal. Answers with the end of the
    /// agent's standard error, or with why a message could not be read.
    pub(super) async fn read(mut self, dialog: &Dialog<'_>) -> Result<String, String> {
        let (mut lines, mut last_words) = (Lines::<{ LINE_MIB << 20 }>::default(), String::new());
        while let Some(entry) = self.next(&lines).await {
            if let Entry::Text(Channel::Stdout, text) = &entry {
                for line in lines.push(text) {
                    self.pass_on(line, dialog).await?;
                }
                if lines.is_overlong() {
                    return Err(format!("the agent wrote a line of over {LINE_MIB} MiB"));
                }
                continue;
            }
            if let Entry::Text(Channel::Stderr, text) = &entry {
                // What it says as it shuts down, such as Codex's stack trace, is not about the work.
                if dialog.answered.is_cancelled() {
                    continue;
                }
                last_words.push_str(text);
                last_words = tail(&last_words, QUOTED_BYTES).to_owned();
            }
            dialog.record(entry).await;
        }
        self.pass_on(lines.push("\n").concat(), dialog).await?;
        Ok(plain(&last_words).trim().to_owned())
    }

    /// Supplies the line break that a whole message lacks, or the agent would be awaited for ever.
    async fn next<const LIMIT: usize>(&mut self, lines: &Lines<LIMIT>) -> Option<Entry> {
        if !lines.open().is_empty() {
            if let Ok(entry) = timeout(LINE_PATIENCE, self.output.recv()).await {
                return entry;
            }
            if Line::read(lines.open()).is_ok_and(|line| !line.messages.is_empty()) {
                return Some(Entry::Text(Channel::Stdout, "\n".to_owned()));
            }
        }
        self.output.recv().await
    }

    /// Noise is noted. A message that cannot be read ends the talk, since it may await a reply.
    async fn pass_on(&self, text: String, dialog: &Dialog<'_>) -> Result<(), String> {
        let Line { messages, noise } = Line::read(&text)?;
        drop(text);
        if !noise.trim().is_empty() {
            let quoted = fit(noise.trim(), QUOTED_BYTES);
            dialog.note(&format!("the agent wrote text that is not a JSON object: {quoted}")).await;
        }
        for message in messages {
            // While the server is away, the agent is made to wait.
            drop(dialog.stage.journal.reserve().await);
            let _ = self.messages.send(message).await;
        }
        Ok(())
    }
}

/// Whatever shares the agent's output, such as a hook or a wrapper, can write around a message.
#[derive(Default)]
struct Line {
    messages: Vec<Value>,
    noise: String,
}

impl Line {
    fn read(text: &str) -> Result<Self, String> {
        let (mut line, mut rest) = (Self::default(), text.trim_start_matches('\u{feff}'));
        for _ in 0..STARTS {
            let Some(start) = rest.find('{') else { break };
            line.noise.push_str(&rest[..start]);
            rest = &rest[start..];
            match first_value(rest) {
                Ok((message, length)) => {
                    line.messages.push(message);
                    rest = &rest[length..];
                }
                Err(cause) if is_vital(rest) => {
                    return Err(format!("a message of the agent's cannot be read: {cause}"));
                }
                // The objects within a broken one are no messages.
                Err(_) if rest.starts_with("{\"") => break,
                Err(_) => {
                    line.noise.push('{');
                    rest = &rest[1..];
                }
            }
        }
        line.noise.push_str(rest);
        Ok(line)
    }
}

/// The value that a text starts with, and its length.
fn first_value(text: &str) -> serde_json::Result<(Value, usize)> {
    let mended = Mended::json(text);
    let mut values = Deserializer::from_str(&mended).into_iter();
    let value = values.next().transpose()?.unwrap_or_default();
    let rest = &mended[values.byte_offset()..];
    Ok((value, text.strip_suffix(rest).map_or(text.len(), str::len)))
}

/// Whether a text that cannot be read may have ended the turn, or may await a reply.
fn is_vital(text: &str) -> bool {
    let signs = [
        r#""type":"result""#,
        r#""control_request""#,
        r#""stopReason""#,
        "session/request_permission",
    ];
    signs.iter().any(|sign| text.contains(sign)) || serde_json::from_str::<IgnoredAny>(text).is_ok()
}
