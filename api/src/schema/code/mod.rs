mod mutation;

use async_graphql::{Context, Enum, ID, InputObject, Object, SimpleObject};
use baton_domain::{
    self as domain, ArtifactId, Caller, ChangeSummary, CodeChanges, SessionId, Timestamp, Visible,
};
use baton_storage::ChangesOf;

pub(super) use self::mutation::CodeMutation;
use super::{each, file::File, mirrors, store};
use crate::failure::Result;

pub(super) struct Changes(pub(super) Visible<CodeChanges>);

impl Changes {
    pub(super) async fn of(
        ctx: &Context<'_>,
        caller: &Caller,
        session: SessionId,
        of: ChangesOf,
    ) -> Result<Option<Self>> {
        Ok(store(ctx).changes(caller, session, of).await?.map(Self))
    }

    fn summary(&self) -> &ChangeSummary {
        self.0.read(|changes| &changes.summary)
    }

    fn file(&self, id: Option<ArtifactId>) -> Option<File> {
        let file = self.0.files.iter().find(|file| Some(file.id) == id)?;
        self.0.caller().see(file.clone()).map(File)
    }
}

/// What a run's checkout held when its worker last looked, committed or not, less what git ignores.
#[Object]
impl Changes {
    /// The run that recorded them.
    async fn run_id(&self) -> ID {
        self.0.run.into()
    }

    /// When they were recorded.
    async fn saved_at(&self) -> Timestamp {
        self.0.saved_at
    }

    /// Whether they were recorded at the run's end. If not, the run went on, or its worker was lost.
    #[graphql(name = "final")]
    async fn is_final(&self) -> bool {
        self.summary().is_final
    }

    /// Why they are not all that the checkout holds, such as its size; null if they are.
    async fn problem(&self) -> Option<&str> {
        self.summary().problem.as_deref()
    }

    /// The name of the conversation's branch.
    async fn branch(&self) -> &str {
        self.summary().branch.as_str()
    }

    /// The commit that the conversation started from.
    async fn base(&self) -> &str {
        self.summary().conversation.from.as_str()
    }

    /// The agent's own newest commit, or the base.
    async fn head(&self) -> &str {
        self.summary().head.as_str()
    }

    /// The same, or a commit on top of it with what the agent left uncommitted.
    async fn tip(&self) -> &str {
        self.summary().tip.as_str()
    }

    /// A git bundle of the commits from the base to the tip; null if there are none.
    async fn bundle(&self) -> Option<File> {
        self.file(self.summary().bundle)
    }

    /// Since its turn began.
    async fn turn(&self) -> Delta<'_> {
        Delta(self, &self.summary().turn)
    }

    /// Since the base.
    async fn conversation(&self) -> Delta<'_> {
        Delta(self, &self.summary().conversation)
    }
}

struct Delta<'a>(&'a Changes, &'a domain::Delta);

/// What differs between a commit and the tip of some changes.
#[Object]
impl Delta<'_> {
    /// That commit.
    async fn from(&self) -> &str {
        self.1.from.as_str()
    }

    /// The agent's own commits: the newest 100, newest first.
    async fn commits(&self) -> Vec<Commit> {
        let commit = |it: &domain::Commit| Commit {
            hash: it.hash.to_string(),
            author: it.author.clone(),
            subject: it.subject.clone(),
        };
        self.1.commits.iter().map(commit).collect()
    }

    /// How many there are in all.
    async fn commit_count(&self) -> i32 {
        self.1.commit_count
    }

    /// The first 1,000 files that differ, in the order of the diff.
    async fn files(&self) -> Vec<ChangedFile> {
        each(self.1.files.clone())
    }

    /// How many differ in all.
    async fn file_count(&self) -> i32 {
        self.1.file_count
    }

    /// Lines added, in all files.
    async fn additions(&self) -> i32 {
        self.1.additions
    }

    /// Lines removed, in all files.
    async fn deletions(&self) -> i32 {
        self.1.deletions
    }

    /// A patch that `git apply` takes; null if no file differs, or if it is too large to store.
    async fn diff(&self) -> Option<File> {
        self.0.file(self.1.diff)
    }
}

/// A commit that an agent made.
#[derive(SimpleObject, InputObject)]
#[graphql(input_name = "CommitInput")]
struct Commit {
    /// In full.
    hash: String,
    /// The name of its author.
    author: String,
    /// The first line of its message.
    subject: String,
}

/// A file that differs.
#[derive(SimpleObject, InputObject)]
#[graphql(input_name = "ChangedFileInput")]
struct ChangedFile {
    /// Within the repository. Cut at 1 KiB.
    path: String,
    /// Its earlier path, if it is RENAMED.
    old_path: Option<String>,
    /// What happened to it.
    change: FileChange,
    /// Lines added; null for a binary file.
    additions: Option<i32>,
    /// Lines removed; null for a binary file.
    deletions: Option<i32>,
}

mirrors!(ChangedFile { path, old_path, change, additions, deletions });

/// What happened to a file.
#[derive(Clone, Copy, PartialEq, Eq, Enum)]
#[graphql(remote = "domain::FileChange")]
enum FileChange {
    /// It is new.
    Added,
    /// Its content, its mode or its type changed.
    Modified,
    /// It is gone.
    Deleted,
    /// It moved, and may have changed too.
    Renamed,
}
