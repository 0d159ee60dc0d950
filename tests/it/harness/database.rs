use baton_storage::Cluster;
use sqlx::{AssertSqlSafe, Connection, PgConnection};
use tempfile::TempDir;

/// A new database on the server at `DATABASE_URL`, or else a private cluster.
pub struct Database {
    pub url: String,
    home: Home,
}

enum Home {
    Given { server: String, name: String },
    Private { _cluster: Cluster, _folder: TempDir },
}

impl Database {
    pub async fn create() -> Self {
        let Some(server) = std::env::var("DATABASE_URL").ok().filter(|url| !url.is_empty()) else {
            let folder = TempDir::new().unwrap();
            let cluster = Cluster::start(folder.path()).await.unwrap_or_else(|it| panic!("{it}"));
            let url = cluster.url();
            return Self { url, home: Home::Private { _cluster: cluster, _folder: folder } };
        };
        let name = format!("baton_test_{:x}", fastrand::u64(..));
        execute(&server, format!("create database {name} encoding 'UTF8' template template0"))
            .await;
        let mut url = url::Url::parse(&server).unwrap();
        url.set_path(&name);
        Self { url: url.into(), home: Home::Given { server, name } }
    }

    pub async fn connect(&self) -> PgConnection {
        PgConnection::connect(&self.url).await.unwrap()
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

async fn execute(url: &str, sql: String) {
    let mut connection = PgConnection::connect(url).await.unwrap();
    sqlx::raw_sql(AssertSqlSafe(sql)).execute(&mut connection).await.unwrap();
}

impl Drop for Database {
    fn drop(&mut self) {
        let Home::Given { server, name } = &self.home else { return };
        let drop = execute(server, format!("drop database {name} with (force)"));
        std::thread::scope(|threads| {
            threads.spawn(|| tokio::runtime::Runtime::new().unwrap().block_on(drop));
        });
    }
}
