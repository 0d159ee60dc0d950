//! The variables that a run gets of its worker's.

use std::{collections::HashMap, env, ffi::OsString};

use crate::Client;

pub(super) type Environment = HashMap<OsString, OsString>;

const NO_PROXY: [&str; 2] = ["no_proxy", "NO_PROXY"];

/// `defaults` count unless the worker has those variables itself.
pub(super) fn inherited(defaults: &[(&str, &str)], client: &Client) -> Environment {
    let own = env::vars_os().filter(|(name, value)| {
        !is_withheld(&name.to_string_lossy()) && !client.is_token_in(&value.to_string_lossy())
    });
    let defaults = defaults.iter().map(|(name, value)| (name.into(), value.into()));
    let mut environment: Environment = defaults.chain(own).collect();

    // The agent calls Baton's tools itself, and would send its token to the proxy.
    let is_proxy = |name: &OsString| name.to_string_lossy().to_lowercase().ends_with("_proxy");
    if let Some(host) = client.local_host().filter(|_| environment.keys().any(is_proxy)) {
        let listed = NO_PROXY.iter().filter_map(|name| env::var(name).ok());
        let mut hosts: Vec<_> = listed.filter(|list| !list.is_empty()).collect();
        // A star counts only if it stands alone.
        if !hosts.iter().any(|list| list == "*") {
            hosts.dedup();
            hosts.push(host.trim_matches(['[', ']']).to_owned());
            environment.extend(NO_PROXY.map(|name| (name.into(), hosts.join(",").into())));
        }
    }
    environment
}

/// Baton's own settings, which hold its tokens, and whatever leads to its database.
fn is_withheld(variable: &str) -> bool {
    variable.starts_with("BATON_") || variable.starts_with("PG") || variable == "DATABASE_URL"
}
