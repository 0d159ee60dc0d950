//! What an agent asks a person, and what the person answers.

mod answer;
mod ask;
mod permission;

use serde::Serialize;

pub use self::{
    answer::{Answer, AnswerRequest, CheckedAnswer},
    ask::{Ask, AskRequest},
    permission::{Allowance, Edit, Permission, PermissionRequest, Ruling},
};
use crate::{Private, QuestionId, RunId, Scope, Subject, Timestamp, TurnId, policy::guarded};

/// Something that an agent needs to know before it goes on.
#[derive(Clone, Debug)]
pub struct Question {
    pub id: QuestionId,
    pub scope: Scope,
    pub turn: TurnId,
    /// The attempt that asked it.
    pub run: RunId,
    pub form: Private<Form>,
    pub answer: Private<Option<Answer>>,
    pub answered_by: Option<Subject>,
    pub answered_at: Option<Timestamp>,
    /// Whether its turn still waits for it.
    pub is_open: bool,
    /// Whether its agent stopped waiting for the answer.
    pub is_withdrawn: bool,
    /// Whether an allowance answered it, and no person was asked.
    pub is_automatic: bool,
    /// Whether its answer still allows the like in its conversation.
    pub is_allowance: bool,
    pub created_at: Timestamp,
}

guarded!(Question, of its run: Question);

/// What a question shows, and which answers it takes.
#[derive(Clone, Default)]
pub struct Form {
    pub prompt: String,
    pub choices: Vec<Choice>,
    pub takes_several: bool,
    pub takes_own_words: bool,
    pub permission: Option<Permission>,
}

#[derive(Clone, Serialize)]
pub struct Choice {
    pub label: String,
    pub description: Option<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum QuestionKind {
    Text,
    Choice,
    Permission,
}

impl Form {
    pub fn kind(&self) -> QuestionKind {
        match self.permission {
            Some(_) => QuestionKind::Permission,
            None if self.choices.is_empty() => QuestionKind::Text,
            None => QuestionKind::Choice,
        }
    }
}
