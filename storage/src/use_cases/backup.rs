//! Backing up the private cluster with its artifacts, and restoring both.

use std::path::Path;

use sqlx::PgConnection;

use crate::{
    database::{Address, ClusterError, Draft, Error, OpenError, Running},
    tables::{
        artifact,
        blobs::{BlobLocation, Blobs},
    },
};

const DUMP: &str = "database.dump";
const ARTIFACTS: &str = "artifacts";

/// An installation, and the folder of its backup.
pub struct Backup<'a> {
    pub data_dir: &'a Path,
    pub schema: &'a str,
    pub artifacts: &'a BlobLocation,
    pub folder: &'a Path,
}

/// What a backup holds.
#[derive(Clone, Copy, Default, serde::Serialize, serde::Deserialize)]
pub struct Copied {
    /// The major version that made the dump.
    pub postgres: u32,
    pub artifacts: usize,
    /// Artifacts that the database lists, and that were not there.
    pub missing: usize,
}

#[derive(Debug, thiserror::Error)]
pub enum BackupError {
    #[error("the backup has lost {0} of its artifacts since it was made; copy the whole folder")]
    Incomplete(usize),
    #[error(
        "the database has no tables of Baton's in that schema; pass the server's --database-schema"
    )]
    NoTables,
    #[error(transparent)]
    Cluster(#[from] ClusterError),
    #[error(transparent)]
    Open(#[from] OpenError),
    #[error(transparent)]
    Copy(#[from] Error),
}

impl Backup<'_> {
    /// The dump and the artifacts are those of one moment, even while a server runs.
    pub async fn write(&self) -> Result<Copied, BackupError> {
        let cluster = Running::find(self.data_dir).await?;
        let mut db = Address::new(&cluster.url(), self.schema)?.connect().await?;
        let snapshot = export_snapshot(&mut db).await.map_err(Error::from)?;
        let copied = copy_artifacts(&mut db, self.artifacts, &self.own_artifacts()).await?;
        cluster.dump(&snapshot, &self.folder.join(DUMP)).await?;
        Ok(Copied { postgres: cluster.major, ..copied })
    }

    /// The database takes its place last, so a restore that fails leaves none.
    pub async fn restore(&self, written: Copied) -> Result<(), BackupError> {
        let draft =
            Draft::restore(self.data_dir, &self.folder.join(DUMP), written.postgres).await?;
        let mut db = Address::new(&draft.url(), self.schema)?.connect().await?;
        let copied = copy_artifacts(&mut db, &self.own_artifacts(), self.artifacts).await?;
        drop(db);
        if copied.missing > written.missing {
            return Err(BackupError::Incomplete(copied.missing - written.missing));
        }
        Ok(draft.install(self.data_dir)?)
    }

    fn own_artifacts(&self) -> BlobLocation {
        BlobLocation::Folder(self.folder.join(ARTIFACTS))
    }
}

/// Opens a transaction and exports its snapshot, which is valid until `db` closes.
async fn export_snapshot(db: &mut PgConnection) -> sqlx::Result<String> {
    let begin =
        "set idle_in_transaction_session_timeout = 0; begin isolation level repeatable read";
    sqlx::raw_sql(begin).execute(&mut *db).await?;
    sqlx::query_scalar("select pg_export_snapshot()").fetch_one(db).await
}

async fn copy_artifacts(
    db: &mut PgConnection,
    from: &BlobLocation,
    to: &BlobLocation,
) -> Result<Copied, BackupError> {
    let listed = artifact::all(db).await?.ok_or(BackupError::NoTables)?;
    let (from, to, mut copied) = (Blobs::open(from)?, Blobs::open(to)?, Copied::default());
    for (id, size) in listed {
        match from.copy_to(&to, id, size).await? {
            true => copied.artifacts += 1,
            false => copied.missing += 1,
        }
    }
    Ok(copied)
}
