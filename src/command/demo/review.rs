//! Two commands take a change to a repository through a rejection to an approval.

use std::{fs, num::NonZeroU16, path::Path, process::Command, time::Duration};

use anyhow::{Result, ensure};
use baton_worker::{Mirror, Repository, WorkDir};

use super::tour::Tour;
use crate::{
    api::collaborate::CollaborationCreateInput,
    command::{
        changes,
        collab::{rounds, timeline, write},
    },
    terminal::{plain, print},
};

const SCRIPT: &str = "#!/bin/sh\necho hello\n";

/// It forgets the quotes until a review tells it of them.
pub(super) const IMPLEMENTER: (&str, &str) = (
    "demo-implementer",
    r#"if grep -q quote; then line='echo "hello, $1"'; else line='echo hello, $1'; fi
       printf '#!/bin/sh\n%s\n' "$line" > greet.sh
       echo "greet.sh now says: $line""#,
);

/// It runs the script in its own checkout of the change.
pub(super) const REVIEWER: (&str, &str) = (
    "demo-reviewer",
    r#"got=$(sh greet.sh 'a  b')
       echo "greet.sh 'a  b' prints: $got"
       if [ "$got" = 'hello, a  b' ]; then echo 'APPROVED: the spaces survive'
       else echo 'CHANGES_REQUESTED: quote the argument'; fi"#,
);

/// A repository with one script. It is kept, so that the work of earlier demos can go on.
pub(super) async fn repository(work_dir: &WorkDir) -> Result<Repository> {
    let folder = work_dir.path.join("demo-repository");
    if !folder.exists() {
        let draft = tempfile::tempdir_in(&work_dir.path)?;
        fs::write(draft.path().join("greet.sh"), SCRIPT)?;
        for words in
            ["init --quiet --initial-branch=main", "add greet.sh", "commit --quiet --message=Greet"]
        {
            git(draft.path(), words)?;
        }
        fs::rename(draft.keep(), &folder)?;
    }
    Ok(Repository {
        mirror: Mirror::open(&folder.to_string_lossy(), work_dir).await?,
        setup: None,
        check: Some("sh -n greet.sh".to_owned()),
        push: None,
        save_every: Duration::from_mins(1),
        max_changes_bytes: Repository::MAX_CHANGES_BYTES,
    })
}

fn git(folder: &Path, words: &str) -> Result<()> {
    let mut git = Command::new("git");
    git.env_clear().envs(std::env::var_os("PATH").map(|path| ("PATH", path))).current_dir(folder);
    git.args(["-c", "user.name=Baton", "-c", "user.email=baton@localhost"]).args(words.split(' '));
    ensure!(git.status()?.success(), "git {words} failed");
    Ok(())
}

impl Tour<'_> {
    pub(super) async fn review(&self) -> Result<()> {
        let instruction = "Make greet.sh greet its argument";
        print(format_args!("\nChange code, review it and rework it\n  {instruction}"))?;
        if !self.has_git {
            return print("  This part needs git, which is not installed.");
        }
        let input = CollaborationCreateInput {
            key: None,
            title: "Greet by name".to_owned(),
            implementer: IMPLEMENTER.0.to_owned(),
            reviewer: Some(REVIEWER.0.to_owned()),
            visibility: None,
        };
        let id = write::create(self.client, input).await?.id;
        let watch = async |part: &str, id: &str| {
            print(format_args!(" {part}"))?;
            self.watch(id, || ()).await.map(drop)
        };
        let max_rounds = NonZeroU16::MIN.saturating_add(2);
        rounds::until_approved(self.client, &id, Some(instruction.into()), None, max_rounds, watch)
            .await?;

        let mut patch = Vec::new();
        if let Some(diff) =
            changes::find(self.client, &id).await?.and_then(|it| it.conversation.diff)
        {
            self.client.download(&diff.url, &mut patch).await?;
        }
        let patch = plain(&String::from_utf8_lossy(&patch)).trim_end().replace('\n', "\n  ");
        print(format_args!("\nThe approved change, as `baton diff {id}` prints it:\n  {patch}"))?;
        let entries = timeline::entries(self.client, &id, false).await?;
        print(format_args!("\nThe timeline of {id}:\n{}", timeline::table(&entries)))
    }
}
