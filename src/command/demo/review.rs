//! Two commands take a shell script through a rejection to an approval.

use std::num::NonZeroU16;

use anyhow::Result;

use super::tour::Tour;
use crate::{
    api::collaborate::CollaborationCreateInput,
    command::collab::{rounds, timeline, write},
    terminal::print,
};

/// It forgets the quotes until a review tells it of them.
pub(super) const IMPLEMENTER: (&str, &str) = (
    "demo-implementer",
    r#"if grep -q quote; then echo 'greet() { echo "hello, $1"; }'
       else echo 'greet() { echo hello, $1; }'; fi"#,
);

/// It runs the function that it was given.
pub(super) const REVIEWER: (&str, &str) = (
    "demo-reviewer",
    r#"got=$({ grep '^greet()'; echo "greet 'a  b'"; } | sh)
       echo "greet 'a  b' prints: $got"
       if [ "$got" = 'hello, a  b' ]; then echo 'APPROVED: the spaces survive'
       else echo 'CHANGES_REQUESTED: quote the argument'; fi"#,
);

impl Tour<'_> {
    pub(super) async fn review(&self) -> Result<()> {
        let instruction = "Write a shell function that greets its argument";
        print(format_args!("\nImplement, review and rework\n  {instruction}"))?;
        let input = CollaborationCreateInput {
            key: None,
            title: "Write a greeting".to_owned(),
            implementer: IMPLEMENTER.0.to_owned(),
            reviewer: Some(REVIEWER.0.to_owned()),
            visibility: None,
        };
        let id = write::create(self.client, input).await?.id;
        let watch = async |part: &str, id: &str| {
            print(format_args!(" {part}"))?;
            self.watch(id, || ()).await.map(drop)
        };
        rounds::until_approved(
            self.client,
            &id,
            instruction,
            NonZeroU16::MIN.saturating_add(2),
            watch,
        )
        .await?;
        let entries = timeline::entries(self.client, &id, false).await?;
        print(format_args!("\nThe timeline of {id}:\n{}", timeline::table(&entries)))
    }
}
