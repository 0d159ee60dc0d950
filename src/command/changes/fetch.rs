use std::process::Command;

use anyhow::{Context, Result, bail, ensure};
use baton_domain::CommitId;

use crate::{
    connection::Connection,
    terminal::{one_line, print},
};

#[derive(clap::Args)]
pub(crate) struct Fetch {
    /// A delegation, a run, a session or a collaboration
    id: String,

    /// The branch to make in the current repository [default: the conversation's own name for it]
    #[arg(long, env = "BATON_FETCH_BRANCH", value_name = "NAME")]
    branch: Option<String>,

    #[command(flatten)]
    connection: Connection,
}

impl Fetch {
    pub(crate) async fn run(self) -> Result<()> {
        git(&["rev-parse", "--git-dir"]).context("run this in your clone of the repository")?;
        let client = self.connection.client()?;
        let changes = super::require(&client, &self.id).await?;
        let (base, tip): (CommitId, CommitId) = (changes.base.parse()?, changes.tip.parse()?);
        let branch = self.branch.unwrap_or(changes.branch);
        let shown = one_line(&branch);
        // It would also expand a shorthand such as @{-1}.
        let checked = git(&["check-ref-format", "--branch", &branch]);
        ensure!(
            checked.is_ok_and(|it| it == branch),
            "git does not allow {shown} as a branch's name"
        );
        let name = format!("refs/heads/{branch}");
        match git(&["rev-parse", "--quiet", "--verify", &name]) {
            Ok(there) if there == tip.as_str() => return print(shown),
            Ok(_) => bail!(
                "the branch {shown} already exists, at another commit. Choose a new name with --branch"
            ),
            Err(_) => {}
        }
        ensure!(
            git(&["cat-file", "-e", base.as_str()]).is_ok(),
            "this repository lacks the base commit {base}. Run git fetch, or check that it is the right one"
        );
        if let Some(bundle) = changes.bundle {
            let file = tempfile::NamedTempFile::new()?;
            client.download(&bundle.url, tokio::fs::File::from_std(file.reopen()?)).await?;
            git(&["bundle", "unbundle", &file.path().to_string_lossy()])?;
        } else if changes.problem.is_none() {
            eprintln!("warning: it has changed nothing");
        }
        // It fails if the branch has been made meanwhile.
        git(&["branch", "--no-track", &branch, tip.as_str()])?;
        print(shown)
    }
}

/// Runs in the user's repository, with the user's settings.
fn git(arguments: &[&str]) -> Result<String> {
    let output = Command::new("git").args(arguments).output().context("cannot run git")?;
    ensure!(
        output.status.success(),
        "{}",
        one_line(String::from_utf8_lossy(&output.stderr).trim())
    );
    Ok(String::from_utf8_lossy(&output.stdout).trim().to_owned())
}
