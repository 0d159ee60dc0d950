use anyhow::{Result, ensure};
use baton_storage::{Address, BlobLocation, Cluster};

use crate::data_dir::DataDir;

#[derive(clap::Args)]
#[command(next_help_heading = "Database")]
pub(crate) struct Database {
    /// The Postgres to use [default: a private one in the data directory]
    #[arg(long, env = "DATABASE_URL", hide_env_values = true, value_name = "URL")]
    database_url: Option<String>,

    /// The schema that holds Baton's tables. Nothing outside it is touched
    #[arg(long, env = "BATON_DATABASE_SCHEMA", default_value = "baton", value_name = "NAME")]
    database_schema: String,
}

#[derive(clap::Args)]
pub(crate) struct Artifacts {
    /// Where artifacts are kept: a folder, or s3://bucket/prefix [default: artifacts in the data
    /// directory]
    #[arg(long, env = "BATON_ARTIFACTS", value_name = "PLACE")]
    artifacts: Option<BlobLocation>,
}

impl Artifacts {
    pub(crate) fn place(&self, data_dir: &DataDir) -> Result<BlobLocation> {
        let usual = || Ok(BlobLocation::Folder(data_dir.path()?.join("artifacts")));
        self.artifacts.clone().map_or_else(usual, Ok)
    }
}

impl Database {
    /// For a command that works on the private cluster alone.
    pub(crate) fn private_schema(&self) -> Result<&str> {
        ensure!(
            self.database_url.as_ref().is_none_or(|url| url.trim().is_empty()),
            "this command is for the private database, but DATABASE_URL names another; use \
             Postgres's own tools for that one"
        );
        Ok(self.database_schema.trim())
    }

    /// With the private cluster, if that is the one. It runs until it is dropped.
    pub(crate) async fn find(&self, data_dir: &DataDir) -> Result<(Address, Option<Cluster>)> {
        let (url, cluster) = match self.database_url.as_deref().map(str::trim) {
            None | Some("") => {
                let cluster = Cluster::start(&data_dir.create()?).await?;
                (cluster.url(), Some(cluster))
            }
            Some(url) => (url.to_owned(), None),
        };
        Ok((Address::new(&url, self.database_schema.trim())?, cluster))
    }
}
