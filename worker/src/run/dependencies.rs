//! Gives a run what its dependencies ended with: their results, and their changes.

use std::fs;

use baton_domain::CommitId;
use futures_util::future::try_join_all;
use serde_json::json;

use super::{
    Run,
    checkout::commit,
    prepare::{Unprepared, unfetched},
};
use crate::{
    Error,
    api::{Changes, Dependency, recast},
    code::Record,
    driver::Briefing,
    work_dir::RunDirs,
};

/// A longer result is only in its file, so that many of them cannot crowd out the brief.
const QUOTED_BYTES: usize = 4000;

impl Run<'_> {
    /// Saves each result and each diff in a folder, and tells the agent of them.
    pub(super) async fn save_dependencies(
        &self,
        dirs: &RunDirs,
        briefing: &mut Briefing,
    ) -> Result<(), Unprepared> {
        if self.claim.dependencies().is_empty() {
            return Ok(());
        }
        let folder = dirs.dependencies();
        fs::create_dir_all(&folder)?;
        let save = async |(index, dependency): (usize, &Dependency)| {
            let Dependency { delegation, erased, result, changes } = dependency;
            // An agent would work without what it needs, and still complete.
            if *erased {
                return Err(Unprepared::Work(format!(
                    "its dependency {} has been erased",
                    delegation.id
                )));
            }
            let file = folder.join(format!("{:02}-{}.txt", index + 1, delegation.id));
            let mut told = json!({ "dependency": delegation.id, "name": delegation.name });
            if let Some(result) = result {
                fs::write(&file, result)?;
                told["resultFile"] = file.to_string_lossy().into();
            }
            if result.as_ref().is_none_or(|it| it.len() <= QUOTED_BYTES) {
                told["result"] = result.clone().into();
            }
            if let Some(changes) = changes.as_ref().filter(|it| it.tip != it.base) {
                fs::write(file.with_extension("commit"), format!("{}\n", changes.tip))?;
            }
            if let Some(diff) = changes.as_ref().and_then(|it| it.conversation.diff.as_ref()) {
                let file = file.with_extension("diff");
                self.download(&diff.url, &file).await.map_err(unfetched("a dependency's diff"))?;
                told["diffFile"] = file.to_string_lossy().into();
            }
            Ok(format!("\n{told}"))
        };
        let lines = try_join_all(self.claim.dependencies().iter().enumerate().map(save)).await?;
        briefing.notes.push(format!(
            "Your work depends on this completed work. A result that is null is withheld from you.{}",
            lines.concat()
        ));
        Ok(())
    }

    /// The changes of those dependencies that changed anything.
    pub(super) fn changes_of_dependencies(&self) -> Result<Vec<Changes>, Error> {
        let all = self.claim.dependencies().iter().flat_map(|it| &it.changes);
        let changed = Vec::from_iter(all.filter(|it| it.tip != it.base));
        recast(changed).map_err(|cause| Error::Unexpected(cause.to_string()))
    }
}

/// The dependency's commit that has all the others in its history, if there is one. Changes that
/// began at another base are left out.
pub(super) async fn newest_tip(
    record: &Record,
    changes: &[Changes],
) -> Result<Option<CommitId>, Unprepared> {
    let tips = changes.iter().filter(|it| it.base == record.base.as_str());
    let tips = tips.map(|it| commit(&it.tip)).collect::<Result<Vec<_>, _>>()?;
    let ends = record.independent(&tips).await?;
    Ok(<[_; 1]>::try_from(ends).ok().map(|[tip]| tip))
}

/// Tells an agent which of those changes a checkout at `tip` lacks.
pub(super) async fn merge_note(
    record: &Record,
    changes: &[Changes],
    tip: &CommitId,
) -> Result<Option<String>, Unprepared> {
    let mut lacking = Vec::new();
    for other in changes {
        let is_on_base = other.base == record.base.as_str();
        if !is_on_base
            || record.independent(&[tip.clone(), commit(&other.tip)?]).await? != [tip.clone()]
        {
            lacking.push(other.tip.as_str());
        }
    }
    Ok(match (changes, &lacking[..]) {
        ([], _) => None,
        (_, []) => Some("Your checkout already has the changes of those dependencies.".to_owned()),
        (_, tips) => Some(format!(
            "Your checkout lacks changes of those dependencies. Merge these commits if your repository has them, or else apply the diffs: {}",
            tips.join(" ")
        )),
    })
}
