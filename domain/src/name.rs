//! Names that people choose. They are compared exactly, letter case included.

use std::{fmt, str::FromStr, sync::Arc};

use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};
use uuid::Uuid;

use crate::{Refusal, limits::NAME_BYTES, text};

macro_rules! name {
    ($(#[$doc:meta])* $name:ident, $noun:literal) => {
        $(#[$doc])*
        #[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
        pub struct $name(Arc<str>);

        impl $name {
            /// A name that was checked before it was stored.
            pub fn stored(name: String) -> Self {
                Self(name.into())
            }

            pub fn as_str(&self) -> &str {
                &self.0
            }
        }

        impl FromStr for $name {
            type Err = Refusal;

            fn from_str(name: &str) -> Result<Self, Refusal> {
                check($noun, name).map(|()| Self(name.into()))
            }
        }

        impl fmt::Display for $name {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                f.write_str(&self.0)
            }
        }
    };
}

name!(
    /// A tenant. Workspaces never see each other.
    Workspace,
    "a workspace's name"
);
name!(
    /// Whom a token speaks for.
    Subject,
    "a subject"
);
name!(
    /// What work is addressed to, and what workers claim by.
    Agent,
    "an agent's name"
);

name!(
    /// What the runs of a repeatable job are archived under.
    CaseName,
    "a case's name"
);
name!(
    /// A model, as its agent spells it.
    ModelName,
    "a model's name"
);
name!(
    /// What a worker calls itself.
    WorkerName,
    "a worker's name"
);
name!(
    /// Stands for the place where a worker keeps conversations' files.
    WorkDirId,
    "a work directory's id"
);

impl Agent {
    /// Stands for the agent where its name must not outlive an erasure.
    pub fn tag(&self) -> Uuid {
        tag(self.as_str())
    }
}

impl Subject {
    /// The id of its account. A name holds no line break, so no two pairs give the same text.
    pub fn tag(&self, workspace: &Workspace) -> Uuid {
        tag(&format!("{workspace}\n{self}"))
    }
}

pub(crate) fn tag(text: &str) -> Uuid {
    let digest = Sha256::digest(text);
    Uuid::from_bytes(std::array::from_fn(|index| digest[index]))
}

/// A name that is only shown, such as a person's or a device's, made fit for that.
pub fn readable(name: &str) -> Option<String> {
    let name = text::plain(&name[..name.floor_char_boundary(NAME_BYTES)]);
    Some(Vec::from_iter(name.split_whitespace()).join(" ")).filter(|it| !it.is_empty())
}

/// Stands for every agent in a token, so it cannot be a name.
pub(crate) const ANY: &str = "*";

fn check(noun: &str, name: &str) -> Result<(), Refusal> {
    if name.len() > NAME_BYTES {
        return Err(Refusal::over_limit(format!("{noun} is longer than {NAME_BYTES} bytes")));
    }
    let fault = if name.is_empty() {
        "be empty"
    } else if name == ANY {
        "be *"
    } else if name.trim() != name {
        "start or end with white space"
    } else if name.contains(char::is_control) {
        "hold control characters"
    } else {
        return Ok(());
    };
    Err(Refusal::invalid(format!("{noun} must not {fault}")))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn names_from_identity_providers_pass() {
        for name in ["auth0|5f7c", "ada@example.com", "Zoë Ó", "审阅"] {
            assert_eq!(name.parse::<Subject>().unwrap().as_str(), name);
        }
    }

    #[test]
    fn names_that_would_mislead_are_refused() {
        for name in ["", "*", " coder", "coder\n", "co\0der", "\u{1b}[31m", &"x".repeat(257)] {
            assert!(name.parse::<Agent>().is_err(), "{name:?}");
        }
    }
}
