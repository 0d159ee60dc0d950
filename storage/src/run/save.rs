use baton_domain::{CaseName, WorkDirId, WorkerName, Workspace};

use crate::{
    Result,
    column::{each, from_digest, name, spaced},
    database::Tx,
    decision::{Decision, gather},
};

pub(crate) async fn save(tx: &mut Tx, workspace: &Workspace, all: &[Decision<'_>]) -> Result<()> {
    let runs = gather(all, |it| &it.run);
    if runs.is_empty() {
        return Ok(());
    }
    let moves = gather(all, |it| &it.files_on);
    let upsert = sqlx::query!(
        "with moved as (
             update sessions
             set worker = ($27::text[])[array_position($26::uuid[], id)],
                 work_dir = ($28::text[])[array_position($26, id)]
             where id = any($26)
         )
         insert into runs (workspace, id, session, shelf, turn, attempt, delegation, requester,
                           case_name, expected_roles, epoch, frame, lifecycle, lease_seconds,
                           lease_expires_at, may_read_progress, read_under, withheld, starts_after,
                           end_position, finish_digest, created_at, ended_at, worker,
                           took_over_from, work_dir)
         select $1, unnest($2::uuid[]), unnest($3::uuid[]), unnest($4::text[]), unnest($5::uuid[]),
                unnest($6::integer[]), unnest($7::uuid[]), unnest($8::text[]), unnest($9::text[]),
                string_to_array(unnest($10::text[]), ' '), unnest($11::integer[]),
                unnest($12::text[]), unnest($13::text[]), unnest($14::integer[]),
                unnest($15::timestamptz[]), unnest($16::boolean[]), unnest($17::integer[]),
                unnest($18::boolean[]), unnest($19::bigint[]), unnest($20::bigint[]),
                unnest($21::uuid[]), unnest($22::timestamptz[]), unnest($23::timestamptz[]),
                unnest($24::text[]), unnest($25::text[]), unnest($29::text[])
         on conflict (id) do update
         set epoch = excluded.epoch, frame = excluded.frame, lifecycle = excluded.lifecycle,
             lease_expires_at = excluded.lease_expires_at,
             may_read_progress = excluded.may_read_progress, read_under = excluded.read_under,
             withheld = excluded.withheld, end_position = excluded.end_position,
             finish_digest = excluded.finish_digest, ended_at = excluded.ended_at",
        workspace.as_str(),
        &each(&runs, |(_, run)| run.id.0),
        &each(&runs, |(locked, _)| locked.id().0),
        each(&runs, |(locked, _)| locked.shelf.as_str()) as _,
        &each(&runs, |(_, run)| run.turn.0),
        &each(&runs, |(_, run)| run.attempt),
        &each(&runs, |(_, run)| run.delegation.0),
        each(&runs, |(_, run)| run.requester.as_str()) as _,
        each(&runs, |(_, run)| run.job.case.as_ref().map(CaseName::as_str)) as _,
        &each(&runs, |(_, run)| spaced(&run.job.expected_roles)),
        each(&runs, |(_, run)| run.moment.epoch) as _,
        each(&runs, |(_, run)| run.moment.frame.as_deref()) as _,
        each(&runs, |(_, run)| name(run.lifecycle)) as _,
        &each(&runs, |(_, run)| run.lease_seconds),
        &each(&runs, |(_, run)| run.lease_expires_at),
        &each(&runs, |(_, run)| run.may_read_progress),
        each(&runs, |(_, run)| run.read_under) as _,
        &each(&runs, |(_, run)| run.is_withheld),
        &each(&runs, |(_, run)| run.starts_after),
        each(&runs, |(_, run)| run.end_position) as _,
        each(&runs, |(_, run)| run.finish_digest.map(from_digest)) as _,
        &each(&runs, |(_, run)| run.created_at),
        each(&runs, |(_, run)| run.ended_at) as _,
        each(&runs, |(_, run)| run.worker.as_ref().map(|it| it.name.as_str())) as _,
        each(&runs, |(_, run)| run.took_over_from.as_ref().map(WorkerName::as_str)) as _,
        &each(&moves, |(locked, _)| locked.id().0),
        each(&moves, |(_, worker)| worker.name.as_str()) as _,
        each(&moves, |(_, worker)| worker.work_dir.as_ref().map(WorkDirId::as_str)) as _,
        each(&runs, |(_, run)| Some(run.worker.as_ref()?.work_dir.as_ref()?.as_str())) as _,
    );
    upsert.execute(&mut **tx).await?;
    Ok(())
}
