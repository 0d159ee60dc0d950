//! Stopping work. A retry gets its first outcome, so it cannot hit a turn that was resumed since.

use baton_domain::{
    ActionRequest, Caller, Delegation, DelegationId, NewAuditRecord, Refusal, Stop, StopOutcome,
    Turn, TurnId, Visible, Workspace,
};

use super::{delegation::unknown, store::Store};
use crate::{
    database::Result,
    tables::{
        column::{name, variant},
        job::JobId,
        load::Need,
    },
    write::{Request, Unit, Written},
};

impl Store {
    pub async fn stop(
        &self,
        caller: &Caller,
        asked: ActionRequest<DelegationId>,
    ) -> Result<(StopOutcome, Option<Visible<Delegation>>)> {
        let (id, keyed, stopper) =
            (asked.id, asked.check("stop", caller, &self.secret)?, caller.clone());
        let written = self.writer.write_once(
            request(caller.workspace(), Need::Delegation(id)),
            keyed,
            id,
            move |unit| {
                let work = unit.delegation(id)?.ok_or_else(unknown)?;
                let outcome =
                    unit.decide(work.scope.session(), |state| state.stop(&stopper, &work))?;
                record(unit, outcome, NewAuditRecord::stop(&stopper, &work));
                Ok((outcome, unit.delegation(id)?.and_then(|work| stopper.see(work))))
            },
        );
        match written.await? {
            Written::New(stopped) => Ok(stopped),
            Written::Repeat(first) => Ok((
                variant(&first.outcome.unwrap_or_default())?,
                self.delegation(caller, id).await?,
            )),
        }
    }

    pub async fn stop_turn(
        &self,
        caller: &Caller,
        asked: ActionRequest<TurnId>,
    ) -> Result<(StopOutcome, Option<Visible<Turn>>)> {
        let (id, keyed, stopper) =
            (asked.id, asked.check("stop", caller, &self.secret)?, caller.clone());
        let written = self.writer.write_once(
            request(caller.workspace(), Need::Turn(id)),
            keyed,
            id,
            move |unit| {
                let turn = unit.turn(id)?.ok_or_else(|| Refusal::not_found("turn").at("id"))?;
                let outcome =
                    unit.decide(turn.scope.session(), |state| state.stop_turn(&stopper, &turn))?;
                record(unit, outcome, NewAuditRecord::turn_stop(&stopper, &turn));
                Ok((outcome, unit.turn(id)?.and_then(|turn| stopper.see(turn))))
            },
        );
        match written.await? {
            Written::New(stopped) => Ok(stopped),
            Written::Repeat(first) => {
                Ok((variant(&first.outcome.unwrap_or_default())?, self.turn(caller, id).await?))
            }
        }
    }

    /// Carries a parent's stop one level down the tree of delegations.
    pub(crate) async fn pass_stop_on(
        &self,
        workspace: &Workspace,
        job: JobId,
        child: DelegationId,
        stop: Stop,
    ) -> Result<()> {
        let written = self.writer.complete_job(
            request(workspace, Need::Delegation(child)),
            job,
            move |unit| {
                let work = unit.delegation(child)?.ok_or_else(unknown)?;
                unit.decide(work.scope.session(), |state| {
                    state.stop_child(child, stop.clone());
                    Ok(())
                })
            },
        );
        written.await
    }
}

fn request(workspace: &Workspace, stopped: Need) -> Request {
    Request::new(workspace, [stopped, Need::ActiveWork, Need::Children])
}

fn record(unit: &mut Unit<'_>, outcome: StopOutcome, record: NewAuditRecord) {
    unit.remember_outcome(name(outcome));
    if outcome.has_effect() {
        unit.audit(record);
    }
}
