//! A fresh database for one test: SQLite, or PostgreSQL when `TEST_DATABASE_URL` names a server.

use sqlx::{AssertSqlSafe, Connection, PgConnection};

pub struct Database {
    pub url: String,
    /// Also the test's scratch folder.
    #[allow(dead_code)]
    pub folder: tempfile::TempDir,
}

impl Database {
    pub async fn new() -> Self {
        match std::env::var("TEST_DATABASE_URL") {
            Ok(server) => Self::postgres(&server).await,
            Err(_) => Self::sqlite(),
        }
    }

    pub fn sqlite() -> Self {
        let folder = tempfile::tempdir().unwrap();
        Self { url: format!("sqlite://{}", folder.path().join("test.db").display()), folder }
    }

    /// Makes a database on a throw-away server, and leaves it there.
    pub async fn postgres(server: &str) -> Self {
        let name = format!("whowins_{:016x}", rand::random::<u64>());
        let mut admin = PgConnection::connect(server).await.unwrap();
        sqlx::raw_sql(AssertSqlSafe(format!("CREATE DATABASE {name}")))
            .execute(&mut admin)
            .await
            .unwrap();
        Self { url: format!("{}/{name}", server.rsplit_once('/').unwrap().0), ..Self::sqlite() }
    }
}
