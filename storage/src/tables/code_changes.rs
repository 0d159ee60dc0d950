use baton_domain::{ChangeSummary, CodeChanges, RunId, SessionId, Timestamp, TurnId, Workspace};
use uuid::Uuid;

use super::{
    column::{each, read_all},
    file::FileRow,
    lookup::Lookup,
    scope::ScopeRow,
};
use crate::database::{Db, Error, Result};

#[derive(Clone, Debug, Default, sqlx::Type)]
#[sqlx(type_name = "code_changes")]
pub(crate) struct CodeChangesRow {
    pub(crate) workspace: String,
    pub(crate) run: Uuid,
    pub(crate) session: Uuid,
    pub(crate) turn: Uuid,
    pub(crate) saved_at: Timestamp,
    pub(crate) summary: String,
}

/// The newest changes of a session, or of a part of it.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) struct NewestChanges {
    pub(crate) session: SessionId,
    pub(crate) of: ChangesOf,
    /// The run that reads them, for which those of sealed runs are passed over.
    pub(crate) reader: Option<RunId>,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum ChangesOf {
    Session,
    Turn(TurnId),
    /// Any turn but this one.
    OtherTurns(TurnId),
    Run(RunId),
}

impl Lookup for NewestChanges {
    type Row = CodeChanges;

    async fn fetch(
        db: &mut Db,
        workspace: &Workspace,
        keys: &[Self],
    ) -> Result<Vec<(Self, CodeChanges)>> {
        let only = |key: &Self| match key.of {
            ChangesOf::Turn(turn) => Some(turn.0),
            ChangesOf::Run(run) => Some(run.0),
            ChangesOf::Session | ChangesOf::OtherTurns(_) => None,
        };
        let except =
            |key: &Self| if let ChangesOf::OtherTurns(turn) = key.of { Some(turn.0) } else { None };
        let rows = sqlx::query!(
            r#"select asked.index as "index!", found.c as "row!: CodeChangesRow", found.sealed as "sealed!",
                      scope_of(s) as "scope!: ScopeRow", now() as "read_at!",
                      array(select f from files f where run = (found.c).run) as "files!: Vec<FileRow>",
                      (select reviewer_session from collaborations where implementer_session = s.id limit 1)
                          as reviewer
               from unnest($2::uuid[], $3::uuid[], $4::uuid[], $5::uuid[])
                    with ordinality as asked (session, one, not_turn, reader, index)
               join lateral (select * from sessions where id = asked.session limit 1) s on s.workspace = $1
               cross join lateral (
                   select c, r.read_under is not null as sealed
                   from code_changes c
                   join lateral (select * from runs where id = c.run limit 1) r on true
                   where c.session = s.id and coalesce(asked.one, c.run) in (c.run, c.turn)
                     and c.turn is distinct from asked.not_turn
                     and (r.read_under is null or coalesce(asked.reader, c.run) = c.run)
                   order by c.saved_at desc limit 1
               ) found"#,
            workspace.as_str(),
            &each(keys, |key| key.session.0),
            each(keys, only) as _,
            each(keys, except) as _,
            each(keys, |key| key.reader.map(Uuid::from)) as _,
        );
        read_all(rows.fetch_all(db).await?, |it| {
            let scope = it.scope.read()?.sealed(it.sealed).reviewed_by(it.reviewer.map(SessionId));
            // The parser's own message may quote the content.
            let summary: ChangeSummary = serde_json::from_str(&it.row.summary)
                .map_err(|_| Error::internal("cannot read stored changes"))?;
            let changes = CodeChanges {
                run: RunId(it.row.run),
                turn: TurnId(it.row.turn),
                saved_at: it.row.saved_at,
                summary: summary.into(),
                files: it
                    .files
                    .into_iter()
                    .map(|row| row.read(scope.clone(), it.read_at))
                    .collect(),
                scope,
            };
            Ok((keys[it.index as usize - 1], changes))
        })
    }
}
