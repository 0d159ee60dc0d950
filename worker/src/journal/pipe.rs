//! The lines that a command writes to `BATON_EVENTS`.

use std::path::{Component, Path, PathBuf};

use baton_domain::{
    limits::{ERROR_BYTES, REQUEST_BYTES},
    text::fit,
};
use serde_json::{Map, Value, json};

use super::recoverable_error;

/// Leaves a request room for the text beside the line.
pub(super) const LINE_BYTES: usize = REQUEST_BYTES / 2;

/// One for each line of `BATON_EVENTS` that is not blank.
pub(super) fn events_of(lines: &[String], output: &Path) -> Vec<Value> {
    lines.iter().filter_map(|line| event_of(line, output)).collect()
}

fn event_of(line: &str, output: &Path) -> Option<Value> {
    if line.len() > LINE_BYTES {
        return Some(bad_line(line, &format!("it is longer than {LINE_BYTES} bytes")));
    }
    let line = line.trim_start_matches('\u{feff}').trim();
    (!line.is_empty()).then(|| match serde_json::from_str::<Map<_, _>>(line) {
        Ok(mut content) => {
            let frame = content.remove("frame").map(|frame| artifact_name(frame, output));
            json!({ "frame": frame, "content": content })
        }
        Err(cause) => bad_line(line, &format!("it is not a JSON object: {cause}")),
    })
}

/// A command may spell a file's path in full, or as `find .` does. Its artifact is named by its
/// plain path within the output folder.
fn artifact_name(frame: Value, output: &Path) -> Value {
    let Some(spelled) = frame.as_str() else { return frame };
    let mut path = PathBuf::new();
    for component in output.join(spelled).components() {
        match component {
            Component::ParentDir => _ = path.pop(),
            other => path.push(other),
        }
    }
    match path.strip_prefix(output).ok().and_then(Path::to_str) {
        Some("") => Value::Null,
        Some(name) => name.into(),
        None => frame,
    }
}

pub(super) fn bad_line(line: &str, cause: &str) -> Value {
    let (cause, line) = (fit(cause, ERROR_BYTES), fit(line, ERROR_BYTES));
    let fault = format!("a line in BATON_EVENTS is no event: {cause}\n{line}");
    json!({ "content": recoverable_error(&fault) })
}
