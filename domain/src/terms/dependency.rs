//! The work that other work waits for, and what that gets of it.

use std::{mem::take, sync::Arc};

use super::Terms;
use crate::{
    Access, Caller, Code, CodeChanges, Delegation, DelegationId, DelegationStatus, Refusal, Report,
    Visible, limits::DEPENDENTS,
};

/// One of a delegation's dependencies, for a caller who reads that delegation.
pub struct Dependency {
    pub delegation: Visible<Delegation>,
    pub report: Option<Visible<Report>>,
    pub changes: Option<Visible<CodeChanges>>,
    /// Whether its erasure has begun, as seen by any of the separate reads of the fields above.
    pub is_erased: bool,
}

impl Dependency {
    /// `found` is what the id names, if anything.
    pub fn check(caller: &Caller, found: Option<Delegation>) -> Result<(), Refusal> {
        let refusal = match found.and_then(|it| caller.see(it)) {
            None => Refusal::not_found("delegation to depend on"),
            // It names no id, which a rerun's caller may not know.
            Some(it) if it.access() != Access::Content => Refusal::new(
                Code::Forbidden,
                "a dependency is private to someone else, or has been erased",
            ),
            Some(it) if it.terms.peek().dependents.len() >= DEPENDENTS => {
                Refusal::over_limit(format!("{DEPENDENTS} delegations already wait for {}", it.id))
            }
            Some(_) => return Ok(()),
        };
        Err(refusal.at("dependsOn"))
    }

    /// `None` if the caller may not know of the link, which would tell whose private work it is.
    pub fn of(
        work: &Visible<Delegation>,
        dependency: Arc<Delegation>,
        report: Option<&Report>,
        changes: Option<&CodeChanges>,
    ) -> Option<Self> {
        let (caller, is_passed_on) = (work.caller(), dependency.scope.passes_on_to(&work.scope));
        let scopes =
            [Some(&dependency.scope), report.map(|it| &it.scope), changes.map(|it| &it.scope)];
        let is_erased = scopes.into_iter().flatten().any(|scope| scope.is_erased());
        let delegation = caller.see::<Delegation>(dependency)?;
        let is_given = is_passed_on && delegation.standing().status == DelegationStatus::Completed;
        let reader = Some(work.scope.session);
        let report = report.filter(|_| is_given).cloned().and_then(|mut it| {
            it.scope.shared_with = reader;
            caller.see(it)
        });
        let changes = changes.filter(|_| is_given).cloned().and_then(|mut it| {
            it.scope.shared_with = reader;
            it.files.iter_mut().for_each(|file| file.scope.shared_with = reader);
            caller.see(it)
        });
        (is_passed_on || delegation.access() == Access::Content).then_some(Self {
            delegation,
            report,
            changes,
            is_erased,
        })
    }
}

impl Terms {
    /// Takes in that an awaited dependency has ended, or has been replaced.
    pub(crate) fn settle(&mut self, dependency: &Delegation) {
        let (id, status) = (dependency.id, dependency.standing().status);
        match *dependency.superseded_by.peek() {
            Some(replacement) => {
                for list in [&mut self.awaited, &mut self.depends_on] {
                    list.retain(|it| *it != replacement);
                    list.iter_mut().filter(|it| **it == id).for_each(|it| *it = replacement);
                }
            }
            None if status == DelegationStatus::Completed => self.awaited.retain(|it| *it != id),
            None => self.has_failed_dependency = true,
        }
    }

    pub fn add_dependent(&mut self, id: DelegationId) {
        if !self.dependents.contains(&id) {
            self.dependents.push(id);
        }
    }

    /// Called when the work ends. A dependent that is resumed later adds itself again.
    pub fn take_dependents(&mut self) -> Vec<DelegationId> {
        take(&mut self.dependents)
    }
}
