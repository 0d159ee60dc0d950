use anyhow::Result;
use baton_worker::{Client, Error};

use super::{Format, Retry};
use crate::{
    api::{
        self,
        answer::{QuestionAnswerInput, Variables},
        disallow::{self, AllowanceWithdrawInput},
        question::{self as lookup, QuestionNode},
        recast,
    },
    connection::Connection,
    question, terminal,
};

#[derive(clap::Args)]
pub(crate) struct Answer {
    /// The question's id, as `show` and `watch` print it
    id: String,

    /// Your choices, or your answer if it has none
    #[arg(required_unless_present = "text")]
    answer: Vec<String>,

    /// Your own words, beside your choices or instead. For a denial, its reason
    #[arg(long, env = "BATON_ANSWER_TEXT")]
    text: Option<String>,

    #[command(flatten)]
    retry: Retry,

    #[command(flatten)]
    format: Format,

    #[command(flatten)]
    connection: Connection,
}

#[derive(clap::Args)]
pub(crate) struct Disallow {
    /// The question whose answer allowed it, as `show` prints it
    id: String,

    #[command(flatten)]
    connection: Connection,
}

impl Answer {
    pub(crate) async fn run(mut self) -> Result<()> {
        let is_alone = self.answer.len() == 1;
        let answer = self.text.or_else(|| self.answer.pop_if(|_| is_alone));
        let (key, id, choices) = (self.retry.key, self.id.clone(), Some(self.answer));
        let (input, client) =
            (QuestionAnswerInput { key, id, answer, choices }, self.connection.client()?);
        let reply = client.send::<api::Answer>(Variables { input }).await?.question_answer;
        if let Err(refusal) = Error::check(&reply.user_errors) {
            if refusal.is("INVALID_INPUT") && !self.format.json {
                show_again(&client, self.id).await;
            }
            return Err(refusal.into());
        }
        if self.format.json {
            terminal::print_json(&reply.question)
        } else {
            terminal::print("answered")
        }
    }
}

/// A refusal never quotes a question, so it cannot list the choices itself.
async fn show_again(client: &Client, id: String) {
    let found = client.send::<api::Question>(lookup::Variables { id }).await;
    if let Some(QuestionNode::Question(asked)) = found.ok().and_then(|it| it.node)
        && let Ok(asked) = recast(asked)
    {
        eprintln!("{}\n", question::describe(&asked));
    }
}

impl Disallow {
    pub(crate) async fn run(self) -> Result<()> {
        let variables = disallow::Variables { input: AllowanceWithdrawInput { id: self.id } };
        let reply = self.connection.client()?.send::<api::Disallow>(variables).await?;
        Error::check(&reply.allowance_withdraw.user_errors)?;
        terminal::print("withdrawn: the agent must ask again")
    }
}
