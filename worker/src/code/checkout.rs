//! Makes a run's checkout. It is a repository of its own, so that its objects, branches and hooks
//! are no one else's.

use std::{
    fs, io,
    path::{Path, PathBuf},
};

use baton_domain::CommitId;
use serde::{Deserialize, Serialize};

use super::{
    Mirror, Position,
    git::{Git, object_format},
};

/// Signing needs the user's keys, which a run does not see. A push would go to the mirror.
const SETTINGS: [(&str, &str); 3] = [
    ("commit.gpgsign", "false"),
    ("remote.origin.fetch", "+refs/heads/*:refs/remotes/origin/*"),
    ("remote.origin.pushurl", "/baton-records-your-changes/there-is-no-need-to-push"),
];
/// For a machine where no one has told git who they are.
const IDENTITY: [(&str, &str); 2] = [("user.name", "Baton"), ("user.email", "baton@localhost")];

pub(crate) struct Checkout<'a> {
    pub(crate) branch: &'a str,
    pub(crate) position: &'a Position,
    /// They have the commits that the mirror lacks.
    pub(crate) bundles: Vec<PathBuf>,
}

/// What is known of a conversation's checkout. It is kept out of the run's sight.
#[derive(Serialize, Deserialize)]
pub(crate) struct Marker {
    pub(crate) base: CommitId,
    /// The run whose changes it was made from, and those that have worked in it since.
    pub(crate) runs: Vec<String>,
    pub(crate) is_set_up: bool,
}

impl Checkout<'_> {
    /// `path` must be new. What was uncommitted is uncommitted again.
    pub(crate) async fn create(&self, mirror: &Mirror, path: &Path) -> io::Result<()> {
        let (git, Position { head, tip }) = (Git(path.to_owned()), self.position);
        fs::create_dir(path)?;
        let init = git.isolated("init --quiet --template=").arg(object_format(tip));
        init.arg("--initial-branch").arg(self.branch).run().await?;
        mirror.git.lend_objects(&path.join(".git"))?;
        configure(&git, mirror).await?;
        fs::create_dir(path.join(".git/info"))?;
        fs::write(path.join(".git/info/exclude"), mirror.local_excludes().await)?;
        // First the branches that the source has only fetched, and then its own over those.
        git.isolated("fetch --quiet --no-write-fetch-head origin refs/remotes/origin/*:refs/remotes/origin/*").run().await?;
        git.isolated("fetch --quiet --tags --no-write-fetch-head origin").run().await?;
        for bundle in &self.bundles {
            git.isolated("bundle unbundle").arg(bundle).run().await?;
        }
        git.isolated("-c checkout.workers=0 reset --quiet --hard").arg(tip.as_str()).run().await?;
        if head == tip { Ok(()) } else { uncommit(&git, head).await }
    }
}

/// Goes back to `head`, and leaves the files as they are.
async fn uncommit(git: &Git, head: &CommitId) -> io::Result<()> {
    // A file that was added despite a rule to ignore it would otherwise drop out of the changes.
    let forced = git.0.join(".git/forced");
    git.isolated("ls-files -z --cached --ignored --exclude-standard")
        .write_to(&forced, u64::MAX)
        .await?;
    git.isolated("reset --quiet").arg(head.as_str()).run().await?;
    let add =
        "--literal-pathspecs add --intent-to-add --force --pathspec-file-nul --pathspec-from-file";
    git.isolated(add).arg(&forced).run().await?;
    fs::remove_file(forced)
}

async fn configure(git: &Git, mirror: &Mirror) -> io::Result<()> {
    git.isolated("config remote.origin.url").arg(mirror.path()).run().await?;
    let is_known =
        git.as_user("-c user.useConfigOnly=true var GIT_AUTHOR_IDENT").run().await.is_ok();
    for (name, value) in SETTINGS.iter().chain(IDENTITY.iter().filter(|_| !is_known)) {
        git.isolated("config").arg(name).arg(value).run().await?;
    }
    Ok(())
}

impl Marker {
    pub(crate) fn read(path: &Path) -> Option<Self> {
        serde_json::from_slice(&fs::read(path).ok()?).ok()
    }

    /// The write is atomic, since a checkout whose marker cannot be read is replaced.
    pub(crate) fn write(&self, path: &Path) -> io::Result<()> {
        let draft = path.with_extension("new");
        fs::write(&draft, serde_json::to_vec(self)?)?;
        fs::rename(draft, path)
    }
}
