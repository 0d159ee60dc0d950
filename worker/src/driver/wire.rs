//! Lines of JSON to and from an agent.

use baton_domain::{
    Mended,
    text::{fit, plain},
};
use serde::de::IgnoredAny;
use serde_json::Value;
use tokio::sync::mpsc::{self, Receiver, Sender, UnboundedReceiver, UnboundedSender};

use super::dialog::Dialog;
use crate::{
    journal::{self, Channel, Entry},
    lines::Lines,
};

/// Agents repeat a tool's result within one message, and escape it.
const LINE_MIB: usize = 256;
/// Of the text that a reason quotes.
const QUOTED_BYTES: usize = 1024;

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
        while let Some(entry) = self.output.recv().await {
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
                last_words.push_str(text);
                last_words.drain(
                    ..last_words.ceil_char_boundary(last_words.len().saturating_sub(QUOTED_BYTES)),
                );
            }
            dialog.record(entry).await;
        }
        self.pass_on(lines.push("\n").concat(), dialog).await?;
        Ok(plain(&last_words).trim().to_owned())
    }

    /// Noise is noted. A message that cannot be read ends the talk, since it may await a reply.
    async fn pass_on(&self, line: String, dialog: &Dialog<'_>) -> Result<(), String> {
        let text = line.trim_start_matches('\u{feff}').trim();
        match serde_json::from_str(&Mended::json(text)) {
            Ok(message @ Value::Object(_)) => {
                drop(line);
                // While the server is away, the agent is made to wait.
                drop(dialog.stage.journal.reserve().await);
                let _ = self.messages.send(message).await;
            }
            Err(cause) if serde_json::from_str::<IgnoredAny>(text).is_ok() => {
                return Err(format!("a message of the agent's cannot be read: {cause}"));
            }
            _ if text.is_empty() => {}
            _ => {
                let quoted = fit(text, QUOTED_BYTES);
                dialog
                    .note(&format!("the agent wrote a line that is not a JSON object: {quoted}"))
                    .await;
            }
        }
        Ok(())
    }
}
