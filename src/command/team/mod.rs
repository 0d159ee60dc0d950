//! The commands that let people and workers in, and put them out.

pub(super) mod audit;
pub(super) mod invite;
pub(super) mod key;
pub(super) mod link;
pub(super) mod login;
pub(super) mod pass;
pub(super) mod people;
pub(super) mod revoke;
pub(super) mod token;

use anyhow::Result;
use baton_domain::Role;
use serde::de::DeserializeOwned;

use crate::api::recast;

/// The roles as an operation's own type.
fn roles<T: DeserializeOwned>(roles: &[Role]) -> Result<Vec<T>> {
    Ok(recast(Vec::from_iter(roles.iter().map(|role| role.to_string().to_uppercase())))?)
}
