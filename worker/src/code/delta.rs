//! Reads from git which commits and files lie between two points.

use std::io;

use baton_domain::{
    ChangedFile, Commit, CommitId, Delta, FileChange,
    limits::{CHANGED_FILES, COMMITS, LABEL_BYTES},
    text::fit,
};

use super::{Position, git::Git};

pub(super) async fn between(
    git: &Git,
    base: &CommitId,
    from: &CommitId,
    to: &Position,
) -> io::Result<Delta> {
    let new_commits = |words: &str| {
        git.isolated(words)
            .arg(to.head.as_str())
            .arg("--not")
            .arg(from.as_str())
            .arg(base.as_str())
            .run()
    };
    let (log, count, listing) = tokio::try_join!(
        new_commits(&format!("log -z -{COMMITS} --format=%H%n%an%n%s")),
        new_commits("rev-list --count"),
        git.isolated("diff-tree -r -M -z --raw --numstat")
            .arg(from.as_str())
            .arg(to.tip.as_str())
            .run(),
    )?;
    let unreadable = || io::Error::other("git's list of changes cannot be read");
    let mut files = files(&listing).ok_or_else(unreadable)?;
    let total = |count: fn(&ChangedFile) -> Option<i32>| {
        files.iter().filter_map(count).fold(0, i32::saturating_add)
    };
    let (additions, deletions) = (total(|it| it.additions), total(|it| it.deletions));
    let file_count = files.len().try_into().unwrap_or(i32::MAX);
    files.truncate(CHANGED_FILES);
    Ok(Delta {
        from: from.clone(),
        commits: log
            .split_terminator('\0')
            .map(commit)
            .collect::<Option<_>>()
            .ok_or_else(unreadable)?,
        commit_count: count.trim().parse().map_err(|_| unreadable())?,
        files,
        file_count,
        additions,
        deletions,
        diff: None,
    })
}

fn commit(entry: &str) -> Option<Commit> {
    let mut lines = entry.splitn(3, '\n');
    let hash = lines.next()?.parse().ok()?;
    Some(Commit { hash, author: short(lines.next()?), subject: short(lines.next()?) })
}

/// Git lists every file twice: first what happened to it, and then, in the same order, its counts.
fn files(listing: &str) -> Option<Vec<ChangedFile>> {
    let (mut fields, mut files) = (listing.split_terminator('\0').peekable(), Vec::new());
    while let Some(entry) = fields.next_if(|it| it.starts_with(':')) {
        let change = match entry.rsplit(' ').next()?.chars().next()? {
            'A' => FileChange::Added,
            'D' => FileChange::Deleted,
            'R' => FileChange::Renamed,
            _ => FileChange::Modified,
        };
        let old_path =
            if change == FileChange::Renamed { Some(short(fields.next()?)) } else { None };
        let path = short(fields.next()?);
        files.push(ChangedFile { path, old_path, change, additions: None, deletions: None });
    }
    for file in &mut files {
        // A binary file has a dash for each count.
        let mut counts = fields.next()?.split('\t').map(|it| it.parse().ok());
        (file.additions, file.deletions) = (counts.next()?, counts.next()?);
        if file.change == FileChange::Renamed {
            fields.nth(1)?;
        }
    }
    Some(files)
}

/// The server cuts these too, but only a request that is not too large reaches it.
fn short(text: &str) -> String {
    fit(text, LABEL_BYTES)
}
