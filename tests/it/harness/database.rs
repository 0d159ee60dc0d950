use std::{
    fs,
    os::unix::fs::{PermissionsExt, chown},
    sync::{Arc, Weak},
};

use baton_storage::Cluster;
use sqlx::{AssertSqlSafe, Connection, PgConnection, postgres::PgConnectOptions};
use tempfile::TempDir;
use tokio::sync::Mutex;

/// A new database on the server at `DATABASE_URL`, or else on a private cluster.
pub struct Database {
    pub url: String,
    server: String,
    name: String,
    _private: Option<Arc<Private>>,
}

/// It lasts for as long as any test uses it.
struct Private {
    cluster: Cluster,
    _folder: TempDir,
}

impl Private {
    async fn share() -> Arc<Self> {
        static RUNNING: Mutex<Weak<Private>> = Mutex::const_new(Weak::new());
        let mut running = RUNNING.lock().await;
        if let Some(private) = running.upgrade() {
            return private;
        }
        let folder = TempDir::new().unwrap();
        let cluster =
            Cluster::start_scratch(folder.path()).await.unwrap_or_else(|it| panic!("{it}"));
        // In a user namespace root is not let into other users' folders, but its group still counts.
        let sockets = cluster.url().rsplit("host=").next().unwrap().to_owned();
        if nix::unistd::geteuid().is_root() {
            chown(&sockets, None, Some(0)).unwrap();
            fs::set_permissions(&sockets, fs::Permissions::from_mode(0o710)).unwrap();
        }
        let private = Arc::new(Self { cluster, _folder: folder });
        *running = Arc::downgrade(&private);
        private
    }
}

impl Database {
    pub async fn create() -> Self {
        let (server, _private) = match std::env::var("DATABASE_URL") {
            Ok(url) if !url.is_empty() => (url, None),
            _ => {
                let private = Private::share().await;
                (private.cluster.url(), Some(private))
            }
        };
        let name = format!("baton_test_{:x}", fastrand::u64(..));
        execute(&server, format!("create database {name} encoding 'UTF8' template template0"))
            .await;
        let mut url = url::Url::parse(&server).unwrap();
        url.set_path(&name);
        Self { url: url.into(), server, name, _private }
    }

    pub async fn connect(&self) -> PgConnection {
        connect(&self.url).await
    }

    pub async fn execute(&self, sql: &str) {
        execute(&self.url, sql.to_owned()).await;
    }

    /// `rows` is what follows `select count(*) from`.
    pub async fn count(&self, rows: &str) -> i64 {
        let query = sqlx::query_scalar(AssertSqlSafe(format!("select count(*) from {rows}")));
        query.fetch_one(&mut self.connect().await).await.unwrap()
    }

    /// The other connections to this database that meet a condition.
    pub async fn connections(&self, condition: &str) -> i64 {
        let own = "datname = current_database() and pid <> pg_backend_pid()";
        self.count(&format!("pg_stat_activity where {own} and {condition}")).await
    }
}

async fn connect(url: &str) -> PgConnection {
    let options = url.parse::<PgConnectOptions>().unwrap().options([("search_path", "baton")]);
    PgConnection::connect_with(&options).await.unwrap()
}

async fn execute(url: &str, sql: String) {
    sqlx::raw_sql(AssertSqlSafe(sql)).execute(&mut connect(url).await).await.unwrap();
}

impl Drop for Database {
    fn drop(&mut self) {
        let drop = execute(&self.server, format!("drop database {} with (force)", self.name));
        std::thread::scope(|threads| {
            threads.spawn(|| tokio::runtime::Runtime::new().unwrap().block_on(drop));
        });
    }
}
