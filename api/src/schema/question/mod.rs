mod mutation;

use async_graphql::{Context, Enum, ID, InputObject, Object, SimpleObject};
use baton_domain::{self as domain, Answer, Caller, Form, SessionId, Timestamp, TurnId, Visible};

pub(super) use self::mutation::QuestionMutation;
use super::{action::Action, each, mirrors, store, turn::Turn};
use crate::failure::Result;

pub(super) struct Question(pub(super) Visible<domain::Question>);

impl Question {
    pub(super) async fn of(ctx: &Context<'_>, caller: &Caller, turn: TurnId) -> Result<Vec<Self>> {
        Ok(store(ctx).questions_of(caller, turn).await?.into_iter().map(Self).collect())
    }

    pub(super) async fn allowed_in(
        ctx: &Context<'_>,
        caller: &Caller,
        session: SessionId,
    ) -> Result<Vec<Self>> {
        Ok(store(ctx).allowances(caller, session).await?.into_iter().map(Self).collect())
    }

    fn form(&self) -> &Form {
        self.0.read(|question| &question.form)
    }

    fn given(&self) -> Option<&Answer> {
        self.0.read(|question| &question.answer).as_ref()
    }
}

/// Something that an agent needs to know before it goes on.
#[Object]
impl Question {
    /// Starts with `qst_`.
    pub(super) async fn id(&self) -> ID {
        self.0.id.into()
    }

    /// What sort of answer it wants.
    async fn kind(&self) -> QuestionKind {
        self.form().kind().into()
    }

    /// What it asks, as plain text. For a permission, that includes the command or the diff.
    async fn prompt(&self) -> &str {
        &self.form().prompt
    }

    /// The labels of its `options`.
    async fn choices(&self) -> Vec<&str> {
        self.form().choices.iter().map(|choice| choice.label.as_str()).collect()
    }

    /// Its choices, with what each means. Show the descriptions: they can hold a warning.
    async fn options(&self) -> Vec<Choice> {
        each(self.form().choices.clone())
    }

    /// Whether an answer may have more than one choice.
    async fn takes_several(&self) -> bool {
        self.form().takes_several
    }

    /// Whether an answer may have the person's own words. A permission takes them as the reason
    /// for a denial.
    async fn takes_own_words(&self) -> bool {
        self.form().takes_own_words
    }

    /// What the agent wants to do, if it asks for permission.
    async fn permission(&self) -> Option<Permission<'_>> {
        self.form().permission.as_ref().map(Permission)
    }

    /// Whether it can still be answered: it has no answer, and its turn waits for one.
    async fn open(&self) -> bool {
        self.0.is_open
    }

    /// What this caller may do with it now: ANSWER and WITHDRAW_ALLOWANCE.
    async fn actions(&self, ctx: &Context<'_>) -> Result<Vec<Action>> {
        Ok(each(store(ctx).question_actions(&self.0).await?))
    }

    /// Whether its agent stopped waiting for the answer.
    async fn withdrawn(&self) -> bool {
        self.0.is_withdrawn
    }

    /// The first answer as one text: `chosen` and `ownWords`, joined by commas. Null until then.
    async fn answer(&self) -> Option<String> {
        self.given().map(Answer::text)
    }

    /// The labels that the answer chose.
    async fn chosen(&self) -> &[String] {
        self.given().map_or(&[], |answer| &answer.chosen)
    }

    /// What the answer says in the person's own words.
    async fn own_words(&self) -> Option<&str> {
        self.given()?.own_words.as_deref()
    }

    /// What the answer to a permission comes to.
    async fn ruling(&self) -> Option<Ruling> {
        self.form().ruling(self.given()?).map(Into::into)
    }

    /// Whether an allowance answered it at once. `answeredBy` is then who gave that allowance.
    async fn automatic(&self) -> bool {
        self.0.is_automatic
    }

    /// Whether its answer still allows the like in its conversation.
    async fn allowance(&self) -> bool {
        self.0.is_allowance
    }

    /// The subject who gave it.
    async fn answered_by(&self) -> Option<&str> {
        Some(self.0.answered_by.as_ref()?.as_str())
    }

    /// When it was answered.
    async fn answered_at(&self) -> Option<Timestamp> {
        self.0.answered_at
    }

    /// When it was asked.
    async fn created_at(&self) -> Timestamp {
        self.0.created_at
    }

    /// The turn that asked it.
    async fn turn(&self, ctx: &Context<'_>) -> Result<Turn> {
        Turn::named(ctx, self.0.caller(), self.0.turn).await
    }
}

/// What sort of answer a question wants.
#[derive(Clone, Copy, PartialEq, Eq, Enum)]
#[graphql(remote = "domain::QuestionKind")]
pub(super) enum QuestionKind {
    /// The person's own words.
    Text,
    /// One or several of its choices, and own words if it takes them.
    Choice,
    /// A ruling on the use of a tool, as one of its choices.
    Permission,
}

/// The answer to a permission.
#[derive(Clone, Copy, PartialEq, Eq, Enum)]
#[graphql(remote = "domain::Ruling")]
enum Ruling {
    /// This once.
    Allow,
    /// This, and the like for the rest of the conversation.
    AllowAlike,
    /// Not this. `ownWords` may give the reason.
    Deny,
}

/// An answer that a question offers.
#[derive(SimpleObject, InputObject)]
#[graphql(input_name = "ChoiceInput")]
pub(super) struct Choice {
    /// What an answer names it by.
    label: String,
    /// What it means. Cut at 16 KiB.
    description: Option<String>,
}

/// A change to one file.
#[derive(SimpleObject, InputObject)]
#[graphql(input_name = "EditInput")]
struct Edit {
    /// Relative to the run's directory if it lies there, so that it is the same on every worker.
    path: String,
    /// The hunks of a unified diff.
    diff: String,
}

mirrors!(Choice { label, description });
mirrors!(Edit { path, diff });

struct Permission<'a>(&'a domain::Permission);

/// A use of a tool that waits for a ruling. Control characters in it are spelled out.
#[Object]
impl Permission<'_> {
    /// The question in one line.
    async fn heading(&self) -> &str {
        &self.0.heading
    }

    /// The tool's name.
    async fn tool(&self) -> &str {
        &self.0.tool
    }

    /// The command that it would run. Cut at 64 KiB.
    async fn command(&self) -> Option<&str> {
        self.0.command.as_deref()
    }

    /// The files that it would change. Their diffs are cut to 256 KiB in all.
    async fn edits(&self) -> Vec<Edit> {
        each(self.0.edits.clone())
    }

    /// Its other arguments, as JSON text. Cut at 64 KiB.
    async fn arguments(&self) -> Option<&str> {
        self.0.arguments.as_deref()
    }

    /// What allowing it for the conversation allows, in English; null if that is not offered.
    async fn like(&self) -> Option<&str> {
        self.0.like.as_deref()
    }
}
