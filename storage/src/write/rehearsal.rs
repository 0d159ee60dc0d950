//! Tries a write's decision without storing it, to learn whether the write would go through.

use std::sync::Arc;

use baton_domain::Workspace;

use super::unit::Unit;
use crate::{
    database::{Db, Error, Result},
    tables::{
        load::{Loaded, Need, load},
        lookup::{Lookup, Reader},
        store::Changeset,
    },
};

pub(crate) struct Rehearsal {
    workspace: Workspace,
    loaded: Arc<Loaded>,
}

/// As a lookup, so that the rows of a list share one statement.
#[derive(Clone, PartialEq, Eq, Hash)]
struct Needs(Vec<Need>);

impl Lookup for Needs {
    type Row = Arc<Loaded>;

    async fn fetch(
        db: &mut Db,
        workspace: &Workspace,
        all: &[Self],
    ) -> Result<Vec<(Self, Arc<Loaded>)>> {
        let needs = Vec::from_iter(all.iter().flat_map(|it| &it.0));
        let loaded = Arc::new(load(db, workspace, &needs).await?);
        Ok(all.iter().map(|needs| (needs.clone(), loaded.clone())).collect())
    }
}

impl Rehearsal {
    pub(crate) async fn load(
        reader: &Reader,
        workspace: &Workspace,
        needs: Vec<Need>,
    ) -> Result<Self> {
        let loaded = reader.load(workspace, Needs(needs)).await?.expect("each key gets the load");
        Ok(Self { workspace: workspace.clone(), loaded: Arc::clone(&loaded) })
    }

    /// What the decision answers, or `None` if it is refused. Each starts from what was loaded.
    pub(crate) fn outcome<T>(
        &self,
        decide: impl FnOnce(&mut Unit<'_>) -> Result<T>,
    ) -> Result<Option<T>> {
        let nothing = Changeset::default();
        match decide(&mut Unit::new(&self.workspace, &self.loaded, &nothing, self.loaded.now)) {
            Err(Error::Refused(_)) => Ok(None),
            decided => decided.map(Some),
        }
    }
}
