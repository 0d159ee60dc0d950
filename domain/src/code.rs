//! Work on code: where a conversation's checkout starts, and what its runs have changed there.
//! Only workers have git. The server keeps what they tell it.

use std::{fmt, str::FromStr};

use serde::{Deserialize, Serialize};

use crate::{
    ArtifactId, File, Keyed, Private, Refusal, Run, RunId, Scope, Secret, Timestamp, TurnId,
    limits::{CHANGED_FILES, COMMITS, LABEL_BYTES, NAME_BYTES},
    policy::guarded,
    text::{fit, fit_in_place},
};

/// A branch, a tag or a commit, as a person names it. It can never pass for an option or a refspec.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String")]
pub struct GitRef(String);

/// The full hash of a commit.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String")]
pub struct CommitId(String);

impl FromStr for GitRef {
    type Err = Refusal;

    fn from_str(text: &str) -> Result<Self, Refusal> {
        let is_unfit = |it: char| it.is_whitespace() || it.is_control() || ":*?[\\".contains(it);
        if text.len() > NAME_BYTES {
            return Err(Refusal::over_limit(format!("a ref is longer than {NAME_BYTES} bytes")));
        }
        if text.is_empty() || text.starts_with(['-', '+', '^']) || text.contains(is_unfit) {
            return Err(Refusal::invalid(
                "a ref is the name of a branch or a tag, or a commit's hash",
            ));
        }
        Ok(Self(text.to_owned()))
    }
}

impl FromStr for CommitId {
    type Err = Refusal;

    fn from_str(text: &str) -> Result<Self, Refusal> {
        let is_hash =
            [40, 64].contains(&text.len()) && text.bytes().all(|it| it.is_ascii_hexdigit());
        let unfit = || Refusal::invalid("a commit is named by its 40 or 64 hex digits");
        is_hash.then(|| Self(text.to_ascii_lowercase())).ok_or_else(unfit)
    }
}

macro_rules! texts {
    ($($name:ident),*) => {$(
        impl $name {
            pub fn as_str(&self) -> &str {
                &self.0
            }
        }

        impl TryFrom<String> for $name {
            type Error = Refusal;

            fn try_from(text: String) -> Result<Self, Refusal> {
                text.parse()
            }
        }

        impl fmt::Display for $name {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                f.write_str(&self.0)
            }
        }
    )*};
}

texts!(GitRef, CommitId);

/// Where a conversation's checkout starts.
#[derive(Clone, Debug, Default)]
pub struct Start {
    pub asked: Option<GitRef>,
    /// Once a worker has resolved that, or the repository's HEAD.
    pub base: Option<CommitId>,
}

impl Start {
    /// The first base stands: for all of a conversation, and for all of a batch.
    pub fn settle(&self, of_batch: Option<CommitId>, offered: CommitId) -> CommitId {
        self.base.clone().or(of_batch).unwrap_or(offered)
    }

    /// For the same work in a new session, even if the branch has moved since.
    pub fn again(&self) -> Option<GitRef> {
        self.base.as_ref().map(|base| GitRef(base.0.clone())).or(self.asked.clone())
    }
}

/// What a run's checkout held when its worker last looked.
#[derive(Clone, Debug)]
pub struct CodeChanges {
    pub run: RunId,
    pub turn: TurnId,
    pub scope: Scope,
    pub saved_at: Timestamp,
    pub summary: Private<ChangeSummary>,
    pub files: Vec<File>,
}

guarded!(Content, of its run: CodeChanges);

/// Stored as this JSON, so a name here is part of the stored format.
#[derive(Clone, Serialize, Deserialize)]
pub struct ChangeSummary {
    pub branch: GitRef,
    /// The agent's own newest commit.
    pub head: CommitId,
    /// The same, or a commit on top of it with what the agent left uncommitted.
    pub tip: CommitId,
    pub bundle: Option<ArtifactId>,
    pub is_final: bool,
    /// Why this is not all that the checkout holds.
    pub problem: Option<String>,
    pub turn: Delta,
    pub conversation: Delta,
}

/// What differs between a commit and the tip.
#[derive(Clone, Serialize, Deserialize)]
pub struct Delta {
    pub from: CommitId,
    pub commits: Vec<Commit>,
    pub commit_count: i32,
    pub files: Vec<ChangedFile>,
    pub file_count: i32,
    pub additions: i32,
    pub deletions: i32,
    pub diff: Option<ArtifactId>,
}

#[derive(Clone, Serialize, Deserialize)]
pub struct Commit {
    pub hash: CommitId,
    pub author: String,
    pub subject: String,
}

#[derive(Clone, Serialize, Deserialize)]
pub struct ChangedFile {
    pub path: String,
    pub old_path: Option<String>,
    pub change: FileChange,
    /// `None` for a binary file, as is the next.
    pub additions: Option<i32>,
    pub deletions: Option<i32>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "SCREAMING_SNAKE_CASE")]
pub enum FileChange {
    Added,
    Modified,
    Deleted,
    Renamed,
}

impl ChangeSummary {
    /// Makes it fit to store, and answers with its idempotency key.
    pub fn check(
        &mut self,
        key: Option<&str>,
        run: RunId,
        secret: &Secret,
    ) -> Result<Option<Keyed>, Refusal> {
        let keyed = Keyed::new(secret, &run, key, "changes", self)?;
        self.problem = self.problem.as_deref().map(|it| fit(it, LABEL_BYTES));
        self.turn.fit().map_err(|refusal| refusal.at("turn"))?;
        self.conversation.fit().map_err(|refusal| refusal.at("conversation"))?;
        Ok(keyed)
    }

    /// The uploads that it names, each once.
    pub fn uploads(&self) -> Vec<ArtifactId> {
        let named = [self.bundle, self.turn.diff, self.conversation.diff].into_iter().flatten();
        std::collections::BTreeSet::from_iter(named).into_iter().collect()
    }

    /// Changes are a run's output, and they are told against its conversation's base.
    pub fn check_for(&self, run: &Run, start: &Start) -> Result<(), Refusal> {
        run.check_output()?;
        let is_on_base = start.base.as_ref() == Some(&self.conversation.from);
        let other = || Refusal::invalid("this is not the base that runBaseRecord answered with");
        is_on_base.then_some(()).ok_or_else(|| other().at("from").at("conversation"))
    }
}

impl Delta {
    fn fit(&mut self) -> Result<(), Refusal> {
        if self.commits.len() > COMMITS || self.files.len() > CHANGED_FILES {
            let message = format!("list at most {COMMITS} commits and {CHANGED_FILES} files");
            return Err(Refusal::over_limit(message));
        }
        let lines = self.files.iter().flat_map(|it| [it.additions, it.deletions]).flatten();
        let totals = [self.commit_count, self.file_count, self.additions, self.deletions];
        if lines.chain(totals).any(i32::is_negative) {
            return Err(Refusal::invalid("a count is negative"));
        }
        let words = self.commits.iter_mut().flat_map(|it| [&mut it.author, &mut it.subject]);
        let paths =
            self.files.iter_mut().flat_map(|it| it.old_path.iter_mut().chain([&mut it.path]));
        words.chain(paths).for_each(|text| fit_in_place(text, LABEL_BYTES));
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_ref_is_never_an_option_or_a_refspec() {
        for fit in ["main", "origin/fix-é", "v1.2^", "HEAD~3", "refs/pull/7/head"] {
            assert!(fit.parse::<GitRef>().is_ok(), "{fit}");
        }
        for unfit in ["", "--upload-pack=sh", "+main", "a:refs/heads/b", "refs/*", "a b", "a\0"] {
            assert!(unfit.parse::<GitRef>().is_err(), "{unfit}");
        }
    }

    #[test]
    fn the_first_base_stands() {
        let [a, b, c] = ["a", "b", "c"].map(|it| it.repeat(40).parse::<CommitId>().unwrap());
        let (fresh, settled) = (Start::default(), Start { asked: None, base: Some(a.clone()) });
        assert_eq!(fresh.settle(None, c.clone()), c);
        assert_eq!(fresh.settle(Some(b.clone()), c.clone()), b);
        assert_eq!(settled.settle(Some(b), c), a);
    }
}
