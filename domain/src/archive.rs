//! Runs of a repeatable job, kept as the numbered versions of its case.

use crate::{
    ArchiveId, ArtifactRole, CaseId, CaseName, NodeId, Run, RunId, RunLifecycle, Scope, Timestamp,
    policy::guarded,
};

/// What a delegation asks of the record of its runs.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct CaseSpec {
    pub case: Option<CaseName>,
    /// Sorted, and each only once.
    pub expected_roles: Vec<ArtifactRole>,
}

impl CaseSpec {
    pub fn new(case: Option<CaseName>, roles: impl IntoIterator<Item = ArtifactRole>) -> Self {
        let roles: std::collections::BTreeSet<_> = roles.into_iter().collect();
        Self { case, expected_roles: roles.into_iter().collect() }
    }

    pub fn missing_roles(&self, held: &[ArtifactRole]) -> Vec<ArtifactRole> {
        self.expected_roles.iter().copied().filter(|role| !held.contains(role)).collect()
    }
}

#[derive(Clone, Debug)]
pub struct Archive {
    pub id: ArchiveId,
    pub scope: Scope,
    pub case_id: CaseId,
    pub case: CaseName,
    pub version: i32,
    pub run: RunId,
    pub created_at: Timestamp,
}

/// A case is known by its newest version.
pub type Case = Archive;

/// The news that a version is gone, or a case with its last one.
#[derive(Clone, Debug)]
pub struct Removal {
    pub id: NodeId,
    scope: Scope,
}

impl Removal {
    /// It is for whoever read the version, even if its session has been erased since.
    pub fn new(id: NodeId, scope: Scope) -> Self {
        Self { id, scope: scope.erased(false) }
    }
}

guarded!(Content: Removal);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NotArchived {
    NoCase,
    StillRunning,
    Stopped,
    Lost,
    NoResult,
    Deleted,
}

impl Run {
    /// The case that its ending archives it under.
    pub fn archival(&self, result: Option<&str>) -> Result<&CaseName, NotArchived> {
        let case = self.case_spec.case.as_ref().ok_or(NotArchived::NoCase)?;
        match self.lifecycle {
            RunLifecycle::Running => Err(NotArchived::StillRunning),
            RunLifecycle::Stopped => Err(NotArchived::Stopped),
            RunLifecycle::Lost => Err(NotArchived::Lost),
            _ if result.is_none_or(str::is_empty) && !self.has_spoken => Err(NotArchived::NoResult),
            _ if self.is_withheld => Err(NotArchived::NoResult),
            RunLifecycle::Completed | RunLifecycle::Failed => Ok(case),
        }
    }

    /// For a run that has no archive.
    pub fn why_not_archived(&self, result: Option<&str>) -> NotArchived {
        self.archival(result).err().unwrap_or(NotArchived::Deleted)
    }
}

guarded!(Content, of its run: Archive);
