use serde::Serialize;

use crate::{
    Caller, Keyed, Private, QuestionId, Refusal, RunId, Scope, Secret, Subject, Timestamp, TurnId,
    limits::{CHOICES, LABEL_BYTES},
    message::check_text,
    policy::guarded,
    text,
};

/// Something that an agent needs to know before it goes on.
#[derive(Clone, Debug)]
pub struct Question {
    pub id: QuestionId,
    pub scope: Scope,
    pub turn: TurnId,
    /// The attempt that asked it.
    pub run: RunId,
    pub prompt: Private<String>,
    /// Empty if any answer will do.
    pub choices: Private<Vec<String>>,
    pub answer: Private<Option<String>>,
    pub answered_by: Option<Subject>,
    pub answered_at: Option<Timestamp>,
    /// Whether its turn still waits for it.
    pub is_open: bool,
    pub created_at: Timestamp,
}

guarded!(Question, of its run: Question);

/// A worker's question, as it was sent.
#[derive(Serialize)]
pub struct AskRequest {
    #[serde(skip)]
    pub key: Option<String>,
    pub prompt: String,
    pub choices: Option<Vec<String>>,
}

/// A question that is fit to store.
#[derive(Clone)]
pub struct Ask {
    pub keyed: Option<Keyed>,
    pub prompt: String,
    pub choices: Vec<String>,
}

impl AskRequest {
    pub fn check(&self, caller: &Caller, secret: &Secret) -> Result<Ask, Refusal> {
        let choices = self.choices.as_deref().unwrap_or_default();
        if choices.len() > CHOICES || choices.iter().any(|choice| choice.len() > LABEL_BYTES) {
            let message = format!("the limit is {CHOICES} choices of {LABEL_BYTES} bytes each");
            return Err(Refusal::over_limit(message).at("choices"));
        }
        if choices.iter().any(|choice| choice.trim().is_empty()) {
            return Err(Refusal::invalid("a choice is empty").at("choices"));
        }
        Ok(Ask {
            prompt: check_text("prompt", &self.prompt)?,
            choices: choices.iter().map(|choice| text::clean(choice)).collect(),
            keyed: caller.key(secret, self.key.as_deref(), "ask", self)?,
        })
    }
}

/// A person's answer, as it was sent.
#[derive(Serialize)]
pub struct AnswerRequest {
    #[serde(skip)]
    pub key: Option<String>,
    pub question: QuestionId,
    pub answer: String,
}

/// An answer that passed every check which needs no question.
#[derive(Clone)]
pub struct Answer {
    pub keyed: Option<Keyed>,
    pub text: String,
}

impl AnswerRequest {
    pub fn check(&self, caller: &Caller, secret: &Secret) -> Result<Answer, Refusal> {
        caller.may_act_in_person()?;
        Ok(Answer {
            text: check_text("answer", &self.answer)?,
            keyed: caller.key(secret, self.key.as_deref(), "answer", self)?,
        })
    }
}
