//! What a reviewer said with its verdict.

use baton_domain::{Findings, RoundId, Workspace};
use uuid::Uuid;

use super::{
    column::{each, read_all},
    lookup::Lookup,
    scope::ScopeRow,
};
use crate::database::{Db, Result};

#[derive(Clone, Debug, sqlx::Type)]
#[sqlx(type_name = "findings")]
pub(crate) struct FindingsRow {
    pub(crate) workspace: String,
    pub(crate) round: Uuid,
    pub(crate) session: Uuid,
    pub(crate) text: String,
    pub(crate) is_given: bool,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) struct FindingsOf(pub(crate) RoundId);

impl Lookup for FindingsOf {
    type Row = Findings;

    async fn fetch(
        db: &mut Db,
        workspace: &Workspace,
        rounds: &[Self],
    ) -> Result<Vec<(Self, Findings)>> {
        let rows = sqlx::query!(
            r#"select f.round, f.text, collaboration_scope(c) as "scope!: ScopeRow",
                      s.erasing_since is not null as "is_erased!"
               from findings f
               join lateral (select * from sessions where id = f.session limit 1) s on true
               join lateral (select * from rounds where id = f.round limit 1) r on true
               join lateral (select * from collaborations where id = r.collaboration limit 1) c on true
               where f.workspace = $1 and f.round = any($2)"#,
            workspace.as_str(),
            &each(rounds, |Self(round)| round.0),
        );
        read_all(rows.fetch_all(db).await?, |row| {
            let scope = row.scope.read()?.erased(row.is_erased);
            Ok((Self(RoundId(row.round)), Findings { scope, text: row.text.into() }))
        })
    }
}
