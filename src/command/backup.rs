//! Looking after the private cluster: its backup, its restore and its upgrade.

use std::{
    fs::{self, DirBuilder, File},
    os::unix::fs::DirBuilderExt,
    path::{Path, PathBuf},
};

use anyhow::{Context, Result, ensure};
use baton_storage::{Cluster, Copied};

use crate::{
    data_dir::{DataDir, SECRET_FILE},
    private_list,
    server::{Artifacts, Database},
    terminal,
};

/// It is written last, so a folder without it is no whole backup.
const MANIFEST: &str = "backup.json";

#[derive(serde::Serialize, serde::Deserialize)]
struct Manifest {
    #[serde(flatten)]
    copied: Copied,
    has_secret: bool,
}

#[derive(clap::Args)]
#[command(mut_arg("jwt_secret", |arg| arg.hide(true)))]
pub(crate) struct Backup {
    /// The backup's folder
    folder: PathBuf,

    #[command(flatten)]
    data_dir: DataDir,

    #[command(flatten)]
    artifacts: Artifacts,

    #[command(flatten)]
    database: Database,
}

#[derive(clap::Args)]
#[command(mut_arg("jwt_secret", |arg| arg.hide(true)))]
pub(crate) struct UpgradeDatabase {
    #[command(flatten)]
    data_dir: DataDir,

    #[command(flatten)]
    database: Database,
}

impl Backup {
    pub(crate) async fn write(self) -> Result<()> {
        let (schema, shown) = (self.database.private_schema()?, self.folder.display());
        let created = DirBuilder::new().mode(0o700).create(&self.folder);
        created.with_context(|| format!("cannot create {shown} as a new folder"))?;
        // It holds private work and the signing secret, so no run may read it.
        private_list::add(&self.folder);
        let Copied { artifacts, missing, .. } =
            self.fill(schema).await.inspect_err(|_| _ = fs::remove_dir_all(&self.folder))?;
        ensure!(
            missing == 0,
            "the backup in {shown} lacks {missing} artifacts that the database lists. Pass the \
             server's --artifacts, or make another backup if a session was erased meanwhile"
        );
        terminal::print(format_args!("Backed up to {shown}. Artifacts: {artifacts}"))
    }

    async fn fill(&self, schema: &str) -> Result<Copied> {
        let (data_dir, artifacts) =
            (&self.data_dir.path()?, &self.artifacts.place(&self.data_dir)?);
        let folder = &self.folder;
        let copied = baton_storage::Backup { data_dir, schema, artifacts, folder }.write().await?;
        let has_secret = DataDir::copy_secret(data_dir, folder)?;
        fs::write(folder.join(MANIFEST), serde_json::to_string(&Manifest { copied, has_secret })?)?;
        File::open(folder.join(MANIFEST))?.sync_all()?;
        Ok(copied)
    }

    pub(crate) async fn restore(self) -> Result<()> {
        let (schema, folder) = (self.database.private_schema()?, &self.folder);
        let Manifest { copied: written, has_secret } =
            read_manifest(folder).with_context(|| {
                format!("{} is no whole backup: cannot read its {MANIFEST}", folder.display())
            })?;
        ensure!(
            !has_secret || folder.join(SECRET_FILE).exists(),
            "the backup has lost its {SECRET_FILE}; copy the whole folder"
        );
        let (data_dir, artifacts) =
            (&self.data_dir.create()?, &self.artifacts.place(&self.data_dir)?);
        baton_storage::Backup { data_dir, schema, artifacts, folder }.restore(written).await?;
        DataDir::copy_secret(folder, data_dir)?;
        self.data_dir.mark_as_copy()?;
        ensure!(
            written.missing == 0,
            "restored all but {} artifacts, which were missing when the backup was made",
            written.missing
        );
        terminal::print(format_args!(
            "Restored to {}, with the backup's signing secret if it has one. Repeat the erasures and revocations that came after the backup.",
            data_dir.display()
        ))
    }
}

fn read_manifest(folder: &Path) -> Result<Manifest> {
    Ok(serde_json::from_slice(&fs::read(folder.join(MANIFEST))?)?)
}

impl UpgradeDatabase {
    pub(crate) async fn run(self) -> Result<()> {
        self.database.private_schema()?;
        match Cluster::upgrade(&self.data_dir.path()?).await? {
            Some((major, old)) => terminal::print(format_args!(
                "The database now uses Postgres {major}. Once Baton works, delete the old one, \
                 which erasure does not reach: {}",
                old.display()
            )),
            None => {
                terminal::print("The database already uses the newest Postgres that is installed.")
            }
        }
    }
}
