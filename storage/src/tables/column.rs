//! Between columns and the domain's values.

use std::str::FromStr;

use baton_domain::{
    ArtifactRole, CaseName, CaseSpec, Custody, Digest, Sender, Subject, TurnId, WorkDirId,
    WorkerIdentity, WorkerName,
};
use uuid::Uuid;

use crate::database::{Error, Result};

pub(crate) fn variant<T: FromStr>(name: &str) -> Result<T> {
    name.parse().map_err(|_| Error::internal(format_args!("unknown stored value {name}")))
}

pub(crate) fn custody(state: &str, turn: Option<Uuid>) -> Result<Custody> {
    let custody = Custody::stored(variant(state)?, turn.map(TurnId));
    custody.ok_or_else(|| Error::internal("an owned message has no turn"))
}

pub(crate) fn sender(kind: &str, name: String) -> Result<Sender> {
    Ok(Sender { kind: variant(kind)?, name: Subject::stored(name) })
}

pub(crate) fn worker(name: Option<String>, work_dir: Option<String>) -> Option<WorkerIdentity> {
    Some(WorkerIdentity {
        name: WorkerName::stored(name?),
        work_dir: work_dir.map(WorkDirId::stored),
    })
}

pub(crate) fn case_spec(case: Option<String>, roles: &[String]) -> Result<CaseSpec> {
    Ok(CaseSpec::new(case.map(CaseName::stored), variants::<ArtifactRole>(roles)?))
}

pub(crate) fn variants<T: FromStr>(names: &[String]) -> Result<Vec<T>> {
    names.iter().map(|name| variant(name)).collect()
}

pub(crate) fn names<T: Copy + Into<&'static str>>(variants: &[T]) -> Vec<String> {
    each(variants, |&variant| name(variant).to_owned())
}

/// A list as one text, since the rows of an array cannot be lists of different lengths.
pub(crate) fn spaced<T: Copy + Into<&'static str>>(variants: &[T]) -> String {
    each(variants, |&variant| name(variant)).join(" ")
}

pub(crate) fn name(variant: impl Into<&'static str>) -> &'static str {
    variant.into()
}

pub(crate) fn uuids<T: Copy + Into<Uuid>>(ids: &[T]) -> Vec<Uuid> {
    ids.iter().map(|&id| id.into()).collect()
}

/// One column of some values, to pass to `unnest`. That is cheapest in a select list: in `from`,
/// Postgres first copies each array into a table of its own.
pub(crate) fn each<'a, T, C>(values: &'a [T], column: impl Fn(&'a T) -> C) -> Vec<C> {
    values.iter().map(column).collect()
}

/// `uuid` is Postgres's only 128-bit type of fixed size.
pub(crate) fn from_digest(digest: Digest) -> Uuid {
    Uuid::from_bytes(digest.0)
}

pub(crate) fn to_digest(column: Uuid) -> Digest {
    Digest(column.into_bytes())
}

/// Reads each row that a statement found.
pub(crate) fn read_all<R, T>(rows: Vec<R>, read: impl Fn(R) -> Result<T>) -> Result<Vec<T>> {
    rows.into_iter().map(read).collect()
}
