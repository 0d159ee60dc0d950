//! Priorities, dependencies and limits.

use baton_domain::{
    Caller, Charge, Delegation, DelegationId, Dependency, Target, Visible, Work, Workspace,
};
use futures_util::future::try_join_all;

use super::{delegation::unknown, store::Store};
use crate::{
    database::Result,
    tables::{
        code_changes::{ChangesOf, NewestChanges},
        column::each,
        job::JobId,
        load::Need,
        worker::Unpriced,
    },
    write::{Request, Unit},
};

impl Store {
    pub async fn prioritize(
        &self,
        caller: &Caller,
        id: DelegationId,
        priority: i32,
    ) -> Result<Option<Visible<Delegation>>> {
        let request = Request::new(caller.workspace(), [Need::Delegation(id), Need::ActiveWork]);
        let person = caller.clone();
        let written = self.writer.write(request, move |unit| {
            let work = unit.delegation(id)?.and_then(|it| person.see(it)).ok_or_else(unknown)?;
            unit.decide(work.scope.session(), |state| state.prioritize(&person, &work, priority))?;
            unit.delegation(id)
        });
        Ok(written.await?.and_then(|work| caller.see(work)))
    }

    /// In the order that they were given. `None` unless the caller reads the work.
    pub async fn dependencies(
        &self,
        work: &Visible<Delegation>,
    ) -> Result<Option<Vec<Dependency>>> {
        let Some(terms) = work.open(|it| &it.terms) else { return Ok(None) };
        let found = try_join_all(each(&terms.depends_on, |id| self.dependency(work, *id))).await?;
        Ok(Some(found.into_iter().flatten().collect()))
    }

    /// Refuses a limit in dollars that the work's agent could not keep.
    pub(super) async fn check_limits(
        &self,
        caller: &Caller,
        target: &Target,
        work: &Work,
    ) -> Result<()> {
        if work.terms.limits.cost.is_none() {
            return Ok(());
        }
        let agent = match target {
            Target::Agent(agent) => Some(agent.clone()),
            Target::Session(id) => self.session(caller, *id).await?.map(|it| it.agent.clone()),
        };
        let unpriced = self.reader.load(caller.workspace(), Unpriced).await?.unwrap_or_default();
        Ok(agent.map_or(Ok(()), |agent| work.terms.limits.check_enforceable(&agent, &unpriced))?)
    }

    pub(crate) async fn check_dependencies(
        &self,
        workspace: &Workspace,
        job: JobId,
        id: DelegationId,
    ) -> Result<()> {
        let work = self.reader.load(workspace, id).await?.ok_or_else(unknown)?;
        let needs = work.awaited().iter().chain([&id]).copied().map(Need::Delegation);
        let request = Request::new(workspace, needs.chain([Need::ActiveWork]));
        self.writer.complete_job(request, job, move |unit| unit.check_dependencies(id)).await
    }

    pub(crate) async fn charge(
        &self,
        workspace: &Workspace,
        job: JobId,
        charge: Charge,
    ) -> Result<()> {
        let needs = [Need::Delegation(charge.payer), Need::ActiveWork, Need::Children];
        let written = self.writer.complete_job(Request::new(workspace, needs), job, move |unit| {
            let payer = unit.delegation(charge.payer)?.ok_or_else(unknown)?;
            unit.decide(payer.scope.session(), |state| {
                state.charge(&payer, charge);
                Ok(())
            })
        });
        written.await
    }

    async fn dependency(
        &self,
        work: &Visible<Delegation>,
        id: DelegationId,
    ) -> Result<Option<Dependency>> {
        let (workspace, reader) = (work.caller().workspace(), work.caller().run());
        let Some(dependency) = self.reader.load(workspace, id).await? else { return Ok(None) };
        let (mut report, mut changes) = (None, None);
        if let Some(run) = dependency.final_run() {
            let (session, of) = (dependency.scope.session(), ChangesOf::Run(run));
            report = self.said(workspace, run).await?;
            changes = self.reader.load(workspace, NewestChanges { session, of, reader }).await?;
        }
        Ok(Dependency::of(work, dependency, report.as_deref(), changes.as_deref()))
    }
}

/// What [`check_readable`] needs.
pub(super) fn needs_of(work: &Work) -> impl Iterator<Item = Need> {
    work.terms.depends_on.iter().copied().map(Need::Delegation)
}

/// Whoever names a dependency must read it.
pub(super) fn check_readable(unit: &mut Unit<'_>, caller: &Caller, work: &Work) -> Result<()> {
    work.terms
        .depends_on
        .iter()
        .try_for_each(|id| Ok(Dependency::check(caller, unit.delegation(*id)?)?))
}
