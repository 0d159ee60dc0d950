//! A repository in which a worker reads what a run has changed. Git checks each object that comes
//! from the run. It is removed when the run ends.

use std::{
    fs::{self, File},
    io::{self, Read},
    os::unix::fs::OpenOptionsExt,
    path::{Path, PathBuf},
};

use baton_domain::{CommitId, Delta};
use nix::libc::{O_NOFOLLOW, O_NONBLOCK};

use super::{
    Mirror, delta,
    git::{Git, object_format},
    mirror::unreachable,
};

pub(crate) const SNAPSHOT_SCRIPT: &str = include_str!("snapshot.sh");
/// Marks the commits that hold uncommitted work. Whoever amends one becomes its committer.
const SNAPSHOT_COMMITTER: &str = "uncommitted@baton.invalid";
/// More than two hashes take.
const POSITION_BYTES: u64 = 256;

/// Where a checkout stands.
#[derive(Clone, PartialEq)]
pub(crate) struct Position {
    /// Its newest commit.
    pub(crate) head: CommitId,
    /// The same, or a commit on top of it with what is uncommitted.
    pub(crate) tip: CommitId,
}

impl Position {
    pub(crate) fn at(commit: &CommitId) -> Self {
        Self { head: commit.clone(), tip: commit.clone() }
    }
}

pub(crate) struct Record {
    git: Git,
    pub(crate) base: CommitId,
    /// The most bytes of a pack, a bundle or a diff.
    limit: u64,
}

impl Record {
    pub(crate) async fn create(
        mirror: &Mirror,
        path: PathBuf,
        base: CommitId,
        limit: u64,
    ) -> io::Result<Self> {
        fs::create_dir(&path)?;
        let git = Git(path);
        git.isolated("init --quiet --bare --template=").arg(object_format(&base)).run().await?;
        mirror.git.lend_objects(&git.0)?;
        Ok(Self { git, base, limit })
    }

    pub(crate) fn path(&self) -> &Path {
        &self.git.0
    }

    pub(crate) async fn add_bundle(&self, bundle: &Path) -> io::Result<()> {
        self.git.isolated("bundle unbundle").arg(bundle).run().await.map(drop)
    }

    /// Those of the commits that none of the others has in its history.
    pub(crate) async fn independent(&self, commits: &[CommitId]) -> io::Result<Vec<CommitId>> {
        if commits.len() < 2 {
            return Ok(commits.to_vec());
        }
        let call = self.git.isolated("merge-base --independent");
        let listed = commits.iter().fold(call, |call, it| call.arg(it.as_str())).run().await?;
        listed.lines().map(|hash| hash.parse().map_err(io::Error::other)).collect()
    }

    /// The arguments of the snapshot script, for a checkout that was last seen at `last`.
    pub(crate) fn snapshot_arguments(&self, last: &Position) -> Vec<String> {
        let commits = [&self.base, &last.head, &last.tip].map(CommitId::to_string);
        let path = self.path().to_string_lossy().into_owned();
        [path]
            .into_iter()
            .chain(commits)
            .chain([
                self.limit.to_string(),
                object_format(&self.base).to_owned(),
                SNAPSHOT_COMMITTER.to_owned(),
            ])
            .collect()
    }

    /// Takes in what that script left in `folder`.
    pub(crate) async fn add_snapshot(&self, folder: &Path) -> io::Result<Position> {
        let (pack, mut text) = (open_plain_file(&folder.join("pack"))?, String::new());
        if pack.metadata()?.len() > self.limit {
            return Err(self.too_large());
        }
        open_plain_file(&folder.join("position"))?
            .take(POSITION_BYTES)
            .read_to_string(&mut text)?;
        let (head, tip) = text.trim().split_once(' ').unwrap_or_default();
        let commit = |hash: &str| hash.parse().map_err(io::Error::other);
        self.git.isolated("index-pack --strict --stdin").stdin(pack).run().await?;
        Ok(Position { head: commit(head)?, tip: commit(tip)? })
    }

    /// Writes the commits from the base to `tip` as a bundle. Answers false if there are none.
    pub(crate) async fn write_bundle(
        &self,
        branch: &str,
        tip: &CommitId,
        to: &Path,
    ) -> io::Result<bool> {
        let (name, old) = (format!("refs/heads/{branch}"), format!("^{}", self.base));
        self.git.isolated("update-ref").arg(&name).arg(tip.as_str()).run().await?;
        if self.git.isolated("rev-list -1").arg(&name).arg(&old).run().await?.is_empty() {
            return Ok(false);
        }
        let bundle = self.git.isolated("bundle create --quiet -").arg(name).arg(old);
        if bundle.write_to(to, self.limit).await? { Ok(true) } else { Err(self.too_large()) }
    }

    pub(crate) async fn delta(&self, from: &CommitId, to: &Position) -> io::Result<Delta> {
        delta::between(&self.git, &self.base, from, to).await
    }

    /// Answers false if the diff is too large.
    pub(crate) async fn write_diff(
        &self,
        from: &CommitId,
        tip: &CommitId,
        to: &Path,
    ) -> io::Result<bool> {
        let diff = self.git.isolated("-c core.quotePath=false diff-tree -r -M --patch --binary");
        diff.arg(from.as_str()).arg(tip.as_str()).write_to(to, self.limit).await
    }

    /// The branch is replaced only where that loses nothing that a person has added to it. Answers
    /// false if there was nothing to push.
    pub(crate) async fn push(
        &self,
        url: &str,
        branch: &str,
        tip: &CommitId,
        turn_start: &CommitId,
    ) -> io::Result<bool> {
        let name = format!("refs/heads/{branch}");
        // It fails if there is no such branch yet.
        let _ = self.git.as_user("fetch --quiet --no-tags --").arg(url).arg(&name).run().await;
        let there = self.git.find("FETCH_HEAD").await?;
        if there.as_ref().unwrap_or(&self.base) == tip {
            return Ok(false);
        }
        let mut push = self.git.as_user("push --quiet --no-follow-tags --no-signed");
        if let Some(there) = there {
            if there != *turn_start && !self.may_replace(&there, tip).await? {
                return Err(io::Error::other("it has commits that are not this conversation's"));
            }
            push = push.arg(format!("--force-with-lease={name}:{there}"));
        }
        let pushed = push.arg("--").arg(url).arg(format!("{tip}:{name}")).run().await;
        pushed.map(|_| true).map_err(|cause| unreachable(url, &cause))
    }

    /// Whether all that `commit` has beyond `tip` is at most one commit by the snapshot script.
    async fn may_replace(&self, commit: &CommitId, tip: &CommitId) -> io::Result<bool> {
        let beyond = self.git.isolated("log --format=%ce").arg(format!("{tip}..{commit}"));
        Ok(["", SNAPSHOT_COMMITTER].contains(&beyond.run().await?.trim()))
    }

    fn too_large(&self) -> io::Error {
        io::Error::other(format!("they are over the worker's limit of {} bytes", self.limit))
    }
}

/// A link could lead to any file of the worker's, and a pipe would never end.
fn open_plain_file(path: &Path) -> io::Result<File> {
    let file = File::options().read(true).custom_flags(O_NOFOLLOW | O_NONBLOCK).open(path)?;
    if file.metadata()?.is_file() { Ok(file) } else { Err(io::ErrorKind::InvalidData.into()) }
}
