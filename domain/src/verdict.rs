//! What a person thinks of a run. It changes nothing of the run's own gate.

use crate::{
    Caller, Private, Refusal, Run, RunId, Scope, Subject, Timestamp, limits::VERDICT_NOTE_CHARS,
    policy::guarded, text,
};

#[derive(Clone, Debug)]
pub struct RunVerdict {
    pub run: RunId,
    pub scope: Scope,
    pub author: Subject,
    pub passed: bool,
    pub note: Private<Option<String>>,
    pub created_at: Timestamp,
}

guarded!(Content, of its run: RunVerdict);

#[derive(Clone)]
pub struct VerdictRequest {
    /// `None` withdraws the caller's verdict.
    pub passed: Option<bool>,
    pub note: Option<String>,
}

/// It takes the place of its author's earlier one.
pub struct NewVerdict {
    pub author: Subject,
    pub passed: Option<bool>,
    pub note: Option<String>,
}

impl VerdictRequest {
    pub fn check(&self, caller: &Caller, run: &Run) -> Result<NewVerdict, Refusal> {
        let author = caller.may_judge(run)?.clone();
        let note = self.note.as_deref().map(str::trim).filter(|note| !note.is_empty());
        if note.is_some_and(|note| note.chars().nth(VERDICT_NOTE_CHARS).is_some()) {
            let message = format!("the note is over {VERDICT_NOTE_CHARS} characters");
            return Err(Refusal::over_limit(message).at("note"));
        }
        if note.is_some() && self.passed.is_none() {
            return Err(Refusal::invalid("a note needs a verdict").at("note"));
        }
        Ok(NewVerdict { author, passed: self.passed, note: note.map(text::clean) })
    }
}
