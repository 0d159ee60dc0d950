//! Runs a query that was checked at compile time with a shorter form of its text.

use futures_util::{future::BoxFuture, stream::BoxStream};
use sqlx::{
    Describe, Either, Execute, Executor, Postgres, SqlSafeStr, SqlStr,
    error::BoxDynError,
    postgres::{PgArguments, PgQueryResult, PgRow, PgStatement, PgTypeInfo},
};

use super::Db;

impl Db {
    /// `text` must take the query's parameters, and answer with its columns.
    pub(crate) fn with_text(&mut self, text: &'static str) -> WithText<&mut Self> {
        WithText(self, text)
    }
}

/// A connection or a query, with the text to use.
#[derive(Debug)]
pub(crate) struct WithText<T>(T, &'static str);

impl<'q, E: Execute<'q, Postgres>> Execute<'q, Postgres> for WithText<E> {
    fn sql(self) -> SqlStr {
        self.1.into_sql_str()
    }

    fn statement(&self) -> Option<&PgStatement> {
        None
    }

    fn take_arguments(&mut self) -> Result<Option<PgArguments>, BoxDynError> {
        self.0.take_arguments()
    }

    fn persistent(&self) -> bool {
        true
    }
}

impl<'c> Executor<'c> for WithText<&'c mut Db> {
    type Database = Postgres;

    fn fetch_many<'e, 'q: 'e, E: 'q + Execute<'q, Postgres>>(
        self,
        query: E,
    ) -> BoxStream<'e, sqlx::Result<Either<PgQueryResult, PgRow>>>
    where
        'c: 'e,
    {
        self.0.fetch_many(WithText(query, self.1))
    }

    fn fetch_optional<'e, 'q: 'e, E: 'q + Execute<'q, Postgres>>(
        self,
        query: E,
    ) -> BoxFuture<'e, sqlx::Result<Option<PgRow>>>
    where
        'c: 'e,
    {
        self.0.fetch_optional(WithText(query, self.1))
    }

    fn prepare_with<'e>(
        self,
        _: SqlStr,
        parameters: &'e [PgTypeInfo],
    ) -> BoxFuture<'e, sqlx::Result<PgStatement>>
    where
        'c: 'e,
    {
        self.0.prepare_with(self.1.into_sql_str(), parameters)
    }

    fn describe<'e>(self, _: SqlStr) -> BoxFuture<'e, sqlx::Result<Describe<Postgres>>>
    where
        'c: 'e,
    {
        self.0.describe(self.1.into_sql_str())
    }
}
