//! The lines that a command writes to `BATON_EVENTS`.

use std::path::{Component, Path, PathBuf};

use baton_domain::{
    Mended,
    limits::{ERROR_BYTES, LABEL_BYTES, REQUEST_BYTES},
    text::fit,
};
use serde_json::{Map, Value, json};

use super::recoverable_error;

/// Leaves a request room for the text beside the line.
pub(super) const LINE_BYTES: usize = REQUEST_BYTES / 2;

/// A blank line is no event.
pub(super) fn events_of(lines: &[String], output: &Path) -> Vec<Value> {
    lines.iter().flat_map(|line| events_in(line, output)).collect()
}

fn events_in(line: &str, output: &Path) -> Vec<Value> {
    if line.len() > LINE_BYTES {
        return bad_line(line, &format!("it is longer than {LINE_BYTES} bytes"));
    }
    let line = line.trim_start_matches('\u{feff}').trim();
    match serde_json::from_str::<Map<_, _>>(&Mended::json(line)) {
        Ok(mut content) => {
            let frame = content.remove("frame").map(|frame| artifact_name(frame, output));
            vec![json!({ "frame": frame, "content": content })]
        }
        Err(_) if line.is_empty() => Vec::new(),
        Err(cause) => bad_line(line, &format!("it is not a JSON object: {cause}")),
    }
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

/// What the log gets in place of a line that cannot be stored. A lost verdict counts as a rejection,
/// or an earlier acceptance would pass for the last word.
pub(super) fn bad_line(line: &str, cause: &str) -> Vec<Value> {
    let (cause, quoted) = (fit(cause, ERROR_BYTES), fit(line, ERROR_BYTES));
    let fault = format!("a line in BATON_EVENTS is no event: {cause}\n{quoted}");
    let check = json!({ "name": "the verdict can be read", "passed": false, "detail": cause });
    let rejection = json!({ "gateVerdict": { "accepted": false, "checks": [check] } });
    let start = line[..line.floor_char_boundary(LABEL_BYTES)].to_lowercase().replace('_', "");
    let is_verdict =
        ["\"gateverdict", "'gateverdict", "{gateverdict"].iter().any(|it| start.contains(it));
    let contents = [recoverable_error(&fault)].into_iter().chain(is_verdict.then_some(rejection));
    contents.map(|content| json!({ "content": content })).collect()
}
