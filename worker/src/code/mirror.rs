//! A worker's copy of the user's repository. Checkouts borrow their objects from it, so nothing
//! that the user does to their repository can break a checkout, and Baton never writes to theirs.

use std::{
    fs::{self, File},
    io,
    path::Path,
};

use baton_domain::CommitId;
use sha2::{Digest, Sha256};
use tokio::task::spawn_blocking;

use super::git::{Git, object_format};
use crate::WorkDir;

/// An object that no branch leads to any more may still be the base of a conversation.
const FETCH: &str = "-c gc.pruneExpire=never -c gc.autoDetach=false fetch --quiet --prune \
                     --update-shallow --no-tags --no-write-fetch-head --no-recurse-submodules --";
const COPIED: [&str; 3] = ["refs/heads/*", "refs/tags/*", "refs/remotes/*"];
/// Where GitHub, GitLab and Gerrit keep proposed changes. These are fetched only by name.
const PROPOSALS: [&str; 3] = ["refs/pull/", "refs/merge-requests/", "refs/changes/"];
/// Holds what was last fetched by name.
const FETCHED: &str = "refs/baton/fetched";

#[derive(Clone)]
pub struct Mirror {
    /// A URL, or an absolute path.
    source: String,
    pub(super) git: Git,
}

impl Mirror {
    /// Makes the mirror or brings it up to date, so that a wrong `source` is found at once.
    pub async fn open(source: &str, work_dir: &WorkDir) -> io::Result<Self> {
        let source = absolute(Path::new(""), source);
        let digest = hex::encode(&Sha256::digest(&source)[..8]);
        let mirror = Self { source, git: Git(work_dir.mirrors().join(format!("{digest}.git"))) };
        mirror.resolve("HEAD").await?;
        Ok(mirror)
    }

    /// The source, without the password that a URL may have.
    pub fn name(&self) -> String {
        without_password(&self.source)
    }

    pub(crate) fn path(&self) -> &Path {
        &self.git.0
    }

    /// Where to push to. `remote` is one of the source's own remotes, or else a URL or a path.
    pub async fn destination(&self, remote: &str) -> io::Result<String> {
        let folder = Path::new(&self.source);
        let named = Git(folder.to_owned()).as_user("remote get-url --push --").arg(remote);
        let url = match named.run().await {
            Ok(url) => absolute(folder, url.trim_end()),
            Err(_) if remote == "origin" && !folder.is_dir() => self.source.clone(),
            Err(_) => absolute(Path::new(""), remote),
        };
        let listed = self.git.as_user("ls-remote --").arg(&url).arg("HEAD").run().await;
        listed.map_err(|cause| unreachable(&url, &cause))?;
        Ok(url)
    }

    /// The commit that `name` stands for in the source now. An error means that the source cannot
    /// be read.
    pub(crate) async fn resolve(&self, name: &str) -> io::Result<Option<CommitId>> {
        let _alone = self.lock().await?;
        self.update().await.map_err(|cause| unreachable(&self.source, &cause))?;
        // As with `git switch`, a branch that a clone has only fetched counts too.
        for name in [name, &format!("origin/{name}")] {
            if let Some(commit) = self.git.find(name).await? {
                return Ok(Some(commit));
            }
        }
        // Any other ref, such as the stash, may hold work that its owner has not shared.
        if !PROPOSALS.iter().any(|it| name.starts_with(it)) && name.parse::<CommitId>().is_err() {
            return Ok(None);
        }
        let fetch = self.git.as_user(FETCH).arg(&self.source).arg(format!("+{name}:{FETCHED}"));
        if fetch.run().await.is_ok() { self.git.find(FETCHED).await } else { Ok(None) }
    }

    /// The source's `.git/info/exclude`, which a fetch does not copy. Empty if the source is a URL.
    pub(super) async fn local_excludes(&self) -> Vec<u8> {
        let source = Git(self.source.clone().into());
        let path = source.as_user("rev-parse --git-path info/exclude").run().await;
        path.and_then(|path| fs::read(source.0.join(path.trim_end()))).unwrap_or_default()
    }

    pub(crate) async fn has_or_fetches(&self, commit: &CommitId) -> io::Result<bool> {
        let is_here = self.path().exists() && self.git.find(commit.as_str()).await?.is_some();
        Ok(is_here || self.resolve(commit.as_str()).await?.is_some())
    }

    async fn update(&self) -> io::Result<()> {
        if !self.path().join("HEAD").exists() {
            self.create().await?;
        }
        let mut fetch = self.git.as_user(FETCH).arg(&self.source).arg(format!("+HEAD:{FETCHED}"));
        for refs in COPIED {
            fetch = fetch.arg(format!("+{refs}:{refs}"));
        }
        fetch.run().await?;
        self.git.isolated("update-ref --no-deref HEAD").arg(FETCHED).run().await.map(drop)
    }

    async fn create(&self) -> io::Result<()> {
        let anywhere = Git("/".into());
        let head = anywhere.as_user("ls-remote --").arg(&self.source).arg("HEAD").run().await?;
        let head = head.split('\t').next().and_then(|hash| hash.parse().ok());
        let head = head.ok_or_else(|| io::Error::other("its HEAD is at no commit"))?;
        let init = anywhere.isolated("init --quiet --bare --template=").arg(object_format(&head));
        init.arg(self.path()).run().await.map(drop)
    }

    /// Other runs, and other workers with this work directory, fetch too.
    async fn lock(&self) -> io::Result<File> {
        let path = self.path().with_extension("lock");
        path.parent().map(fs::create_dir_all).transpose()?;
        spawn_blocking(|| File::create(path).and_then(|it| it.lock().map(|()| it))).await?
    }
}

/// Git runs in other folders, where a relative path would mean something else.
fn absolute(folder: &Path, place: &str) -> String {
    let found = folder.join(place).canonicalize();
    found.map_or_else(|_| place.to_owned(), |path| path.to_string_lossy().into_owned())
}

/// A token is often given as the user's name, so that goes too. Git takes URLs that parsers refuse.
fn without_password(place: &str) -> String {
    match (place.split_once("://"), place.rsplit_once('@')) {
        (Some((scheme, _)), Some((_, rest))) => format!("{scheme}://{rest}"),
        _ => place.to_owned(),
    }
}

pub(super) fn unreachable(place: &str, cause: &io::Error) -> io::Error {
    let name = without_password(place);
    let cause = cause.to_string().replace(place, &name);
    io::Error::other(format!("cannot use the repository {name}: {cause}"))
}
