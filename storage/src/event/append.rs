use baton_domain::{
    Credential, Event, EventDraft, EventId, EventKind, EventRequest, Keyed, Lease, Moment,
    NewEvent, Run, RunId, Stamp, Visible,
};
use uuid::Uuid;

use crate::{
    Error, Result, Store,
    column::{each, from_digest, name, to_digest},
    write::Write,
};

impl Store {
    pub async fn append(
        &self,
        credential: &Credential,
        lease: &str,
        events: Vec<EventRequest>,
    ) -> Result<Vec<Visible<Event>>> {
        let lease = Lease::presented(lease, &self.secret, credential.workspace())?;
        let drafts = EventDraft::all(events, lease.run, &self.secret)?;
        let (mut write, run) = self.write_as(&lease).await?;
        let earlier = first_uses(&mut write, run.id, &drafts).await?;
        let mut log = write.log();
        let events = log.append(&run, drafts, earlier)?;
        self.commit(write, log.into()).await?;
        let caller = run.caller();
        Ok(events.into_iter().filter_map(|event| caller.see(event)).collect())
    }
}

/// The events that the run has already stored under these drafts' keys.
async fn first_uses(
    write: &mut Write,
    run: RunId,
    drafts: &[EventDraft],
) -> Result<Vec<(Keyed, Stamp)>> {
    let keys: Vec<Uuid> = drafts.iter().filter_map(|it| Some(from_digest(it.keyed?.key))).collect();
    if keys.is_empty() {
        return Ok(Vec::new());
    }
    let rows = sqlx::query!(
        r#"select key as "key!", input_digest as "input!", id, position, epoch, frame, created_at
           from events
           where workspace = $1 and run = $2 and key = any($3)"#,
        write.workspace.as_str(),
        run.0,
        &keys,
    );
    let uses = rows.map(|row| {
        let keyed = Keyed { key: to_digest(row.key), input: to_digest(row.input) };
        let moment = Moment { epoch: row.epoch, frame: row.frame };
        (
            keyed,
            Stamp {
                id: EventId(row.id),
                position: row.position,
                moment,
                created_at: row.created_at,
            },
        )
    });
    Ok(uses.fetch_all(&mut *write.tx).await?)
}

pub(crate) async fn insert(write: &mut Write, events: &[NewEvent]) -> Result<()> {
    let column = |of: fn(&NewEvent) -> Option<Uuid>| events.iter().map(of).collect::<Vec<_>>();
    let contents = events.iter().map(|event| serde_json::to_string(&event.content));
    let insert = sqlx::query!(
        "insert into events (workspace, session, created_at, position, id, run, key, input_digest,
                             kind, epoch, frame, sealed, bytes, content)
         select $1, $2, $3, position, id, run, key, input_digest, kind, epoch, frame, sealed,
                octet_length(content), content::json
         from unnest($4::bigint[], $5::uuid[], $6::uuid[], $7::uuid[], $8::uuid[], $9::text[],
                     $10::text[], $11::integer[], $12::text[], $13::boolean[])
              as added (position, id, run, key, input_digest, content, kind, epoch, frame, sealed)",
        write.workspace.as_str(),
        write.session.id().0,
        write.now,
        &each(events, |event| event.stamp.position),
        column(|event| Some(event.stamp.id.0)) as _,
        column(|event| Some(event.run?.0)) as _,
        column(|event| Some(from_digest(event.keyed?.key))) as _,
        column(|event| Some(from_digest(event.keyed?.input))) as _,
        &contents.collect::<Result<Vec<_>, _>>().map_err(Error::internal)?,
        each(events, |event| name(EventKind::from(&event.content))) as _,
        each(events, |event| event.stamp.moment.epoch) as _,
        each(events, |event| event.stamp.moment.frame.clone()) as _,
        &each(events, |event| event.is_sealed),
    );
    insert.execute(&mut *write.tx).await?;
    Ok(())
}

/// Seals what a run wrote before its first read, so that no other run meets half of it.
pub(crate) async fn seal(write: &mut Write, run: &Run) -> Result<()> {
    let update = sqlx::query!(
        "update events set sealed = true
         where workspace = $1 and session = $2 and position > $3
           and (run = $4 or kind = 'artifact_stored')",
        write.workspace.as_str(),
        write.session.id().0,
        run.starts_after,
        run.id.0,
    );
    update.execute(&mut *write.tx).await?;
    Ok(())
}
