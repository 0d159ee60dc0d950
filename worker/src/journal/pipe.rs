//! The lines that a command writes to `BATON_EVENTS`.

use baton_domain::{
    limits::{ERROR_BYTES, REQUEST_BYTES},
    text::fit,
};
use serde_json::{Map, Value, json};

use super::recoverable_error;

/// Leaves a request room for the text beside the line.
pub(super) const LINE_BYTES: usize = REQUEST_BYTES / 2;

/// One for each line of `BATON_EVENTS` that is not blank.
pub(super) fn events_of(lines: &[String]) -> Vec<Value> {
    lines.iter().filter_map(|line| event_of(line)).collect()
}

fn event_of(line: &str) -> Option<Value> {
    if line.len() > LINE_BYTES {
        return Some(bad_line(line, &format!("it is longer than {LINE_BYTES} bytes")));
    }
    let line = line.trim_start_matches('\u{feff}').trim();
    (!line.is_empty()).then(|| match serde_json::from_str::<Map<_, _>>(line) {
        Ok(mut content) => {
            json!({ "frame": content.remove("frame").map(artifact_name), "content": content })
        }
        Err(cause) => bad_line(line, &format!("it is not a JSON object: {cause}")),
    })
}

/// `find .` and its like spell a path with a prefix that no artifact's name has.
fn artifact_name(frame: Value) -> Value {
    match frame.as_str().map(|path| path.trim_start_matches("./")) {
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
