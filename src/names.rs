//! People are shown by the names that their identity provider gives them.

use std::collections::{HashMap, HashSet};

use baton_worker::Client;
use futures_util::{StreamExt, stream};

use crate::api::{self, name::Variables};

const AT_ONCE: usize = 8;

/// Replaces each subject with its name. One that has none, or whose name cannot be read, stays.
pub(crate) async fn show(client: &Client, subjects: impl IntoIterator<Item = &mut String>) {
    let subjects = Vec::from_iter(subjects);
    let distinct: HashSet<String> = subjects.iter().map(|it| it.to_string()).collect();
    let look_up = async |subject: String| {
        let found = client.send::<api::Name>(Variables { subject: subject.clone() }).await;
        (subject, found.ok().and_then(|it| it.person?.name))
    };
    let names: HashMap<_, _> =
        stream::iter(distinct).map(look_up).buffer_unordered(AT_ONCE).collect().await;
    for subject in subjects {
        if let Some(name) = &names[subject] {
            subject.clone_from(name);
        }
    }
}

/// For a command that takes any name, so that a slip in typing one does not pass in silence.
pub(crate) async fn warn_if_unknown(client: &Client, subject: &str) {
    let found = client.send::<api::Name>(Variables { subject: subject.to_owned() }).await;
    if found.is_ok_and(|it| it.person.is_none()) {
        eprintln!("warning: `baton people` lists nobody of that name; check its spelling");
    }
}
