use async_graphql::{ID, Object};
use baton_domain::{self as domain, Form, Timestamp, Visible};

use crate::schema::{
    each,
    question::{Choice, QuestionKind},
};

pub(super) struct ChatQuestion(pub(super) Visible<domain::ChatQuestion>);

impl ChatQuestion {
    fn form(&self) -> Option<&Form> {
        Some(&self.0.read(|question| &question.shown).as_ref()?.1)
    }
}

/// An open question, as far as a chat may show it.
#[Object]
impl ChatQuestion {
    /// When it was asked, which also tells it from the others.
    async fn created_at(&self) -> Timestamp {
        self.0.created_at
    }

    /// The id to answer it by; null without a prompt.
    async fn question_id(&self) -> Option<ID> {
        Some(self.0.read(|question| &question.shown).as_ref()?.0.into())
    }

    /// What it asks. Null if a private worker asks, or if a reply of the same run would be
    /// withheld. It is then read and answered in Baton itself.
    async fn prompt(&self) -> Option<&str> {
        Some(&self.form()?.prompt)
    }

    /// What sort of answer it wants; null without a prompt.
    async fn kind(&self) -> Option<QuestionKind> {
        Some(self.form()?.kind().into())
    }

    /// Its choices. Show the descriptions: they can hold a warning.
    async fn options(&self) -> Vec<Choice> {
        self.form().map_or_else(Vec::new, |form| each(form.choices.clone()))
    }

    /// Whether an answer may have more than one choice.
    async fn takes_several(&self) -> bool {
        self.form().is_some_and(|form| form.takes_several)
    }

    /// Whether an answer may have the person's own words.
    async fn takes_own_words(&self) -> bool {
        self.form().is_some_and(|form| form.takes_own_words)
    }
}
