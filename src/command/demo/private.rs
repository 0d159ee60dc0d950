//! One private worker, as its requester and as an admin.

use anyhow::{Context, Result};

use super::{
    AGENT,
    tour::{Tour, job},
};
use crate::{
    api::create::{DelegationCreateInput, Visibility},
    command::{list, show},
    terminal::print,
};

/// A conversation's agent, which says what it was told.
pub(super) const ASSISTANT: (&str, &str) = ("demo-assistant", r#"echo "I was told: $(cat)""#);

const SEARCH: &str = r#"for step in 'Opening the payroll' 'Adding up'; do
    echo "{\"progress\": {\"title\": \"$step\"}}" > "$BATON_EVENTS"; sleep 0.3
  done; echo "Your bonus is $((41 * 100))""#;

impl Tour<'_> {
    pub(super) async fn private_worker(&self) -> Result<()> {
        let talk = DelegationCreateInput {
            visibility: Some(Visibility::PRIVATE),
            ..job(ASSISTANT.0, "Open a private conversation", "What is my bonus?")
        };
        let talk = self.delegate(talk).await?;
        self.watch(&talk.id, || ()).await?;

        let search = DelegationCreateInput {
            visibility: Some(Visibility::INTERNAL),
            origin_session_id: Some(
                talk.session.context("the demo cannot read its own session")?.id,
            ),
            ..job(AGENT, "Hand the question to a private worker", SEARCH)
        };
        let id = self.delegate(search).await?.id;
        let ended = self.watch(&id, || ()).await?;
        print("\nThe private worker, as its requester:")?;
        show::describe(&ended)?;
        print("\nThe same worker, as an admin:")?;
        show::describe(&show::fetch(self.admin, id.clone()).await?)?;

        print("\nIts ending wakes the conversation, with a notice that holds no content:")?;
        self.watch(&self.delegation_after(&id).await?, || ()).await.map(drop)
    }

    /// The notice follows the ending by a moment.
    async fn delegation_after(&self, id: &str) -> Result<String> {
        loop {
            match list::newest(self.client, None, 1).await?.pop() {
                Some(newest) if newest.summary.id != id => return Ok(newest.summary.id),
                _ => tokio::time::sleep(std::time::Duration::from_millis(20)).await,
            }
        }
    }
}
