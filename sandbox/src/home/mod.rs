//! A run's home. It starts as the user's, less the secrets in it. What the run changes there is
//! kept with its conversation, so an agent's saved sessions belong to that conversation alone.

mod agents;
mod links;
mod sign_in;

use std::{
    env,
    path::{Path, PathBuf},
};

use self::agents::AGENTS;
pub use self::sign_in::SignIns;
use crate::view::{is_temporary, resolved};

/// The two ways to give a run its home, each with a folder of this name in the conversation's own.
/// An overlay shows the user's files, and takes any change. Links need nothing of the system.
pub(crate) const OVERLAYS: &str = "overlays";
pub(crate) const LINKS: &str = "links";

/// Folders that tools write to, each with the variable that can move it out of the home.
const TOOL_HOMES: [(&str, &str); 11] = [
    ("CLAUDE_CONFIG_DIR", ".claude"),
    ("CODEX_HOME", ".codex"),
    ("GEMINI_CLI_HOME", ""),
    ("CARGO_HOME", ".cargo"),
    ("npm_config_cache", ".npm"),
    ("NPM_CONFIG_CACHE", ".npm"),
    ("PIP_CACHE_DIR", ".cache/pip"),
    ("GOPATH", "go"),
    ("XDG_CACHE_HOME", ".cache"),
    ("XDG_CONFIG_HOME", ".config"),
    ("XDG_STATE_HOME", ".local/state"),
];

/// What can be fetched again, as the variable of a folder and a path in it.
const CACHES: [(&str, &str); 8] = [
    ("CARGO_HOME", "registry"),
    ("CARGO_HOME", "git"),
    ("CARGO_HOME", ".package-cache"),
    ("CARGO_HOME", ".package-cache-mutate"),
    ("CARGO_HOME", ".global-cache"),
    ("npm_config_cache", ""),
    ("XDG_CACHE_HOME", ""),
    ("HOME", "Library/Caches"),
];

/// Each leads to Baton's database or to the host, or can hold a token that someone typed.
const SECRETS: [&str; 16] = [
    ".ssh",
    ".gnupg",
    ".pgpass",
    ".pg_service.conf",
    ".postgresql",
    ".psql_history",
    ".bash_history",
    ".zsh_history",
    ".local/share/fish/fish_history",
    ".local/share/keyrings",
    ".mozilla",
    ".config/chromium",
    ".config/google-chrome",
    "Library/Application Support/Firefox",
    "Library/Application Support/Google/Chrome",
    "Library/Safari",
];

/// The user's home, and the tools' folders that lie apart from it.
pub(crate) struct Home {
    /// Empty if the user has no home that is theirs alone.
    pub(crate) roots: Vec<Root>,
}

pub(crate) struct Root {
    /// The variable that names it. It also names the conversation's folder for it.
    pub(crate) variable: &'static str,
    pub(crate) path: PathBuf,
}

impl Home {
    pub(crate) fn find() -> Self {
        let is_own = |path: &Path| path.is_dir() && path.parent().is_some() && !is_temporary(path);
        let home = folder("HOME");
        let moved = TOOL_HOMES.iter().filter(|(variable, usual)| {
            env::var_os(variable).is_some() || folder(variable) != home.join(usual)
        });
        let variables = ["HOME"].into_iter().chain(moved.map(|(variable, _)| *variable));
        let roots = variables.map(|variable| Root { variable, path: folder(variable) });
        Self { roots: roots.filter(|root| is_own(&root.path)).collect() }
    }

    pub(crate) fn secrets(&self) -> Vec<PathBuf> {
        let home = folder("HOME");
        let mut secrets = Vec::from(SECRETS.map(|secret| home.join(secret)));
        // Claude Code logs its calls of MCP tools here.
        secrets.push(folder("XDG_CACHE_HOME").join("claude-cli-nodejs"));
        secrets.push(home.join("Library/Caches/claude-cli-nodejs"));
        secrets.extend(AGENTS.iter().flat_map(|agent| agent.records()));
        secrets
    }

    /// Where a conversation may have its own version of one of the user's files. A run can put a
    /// link anywhere in its home, so a path that leads through one is left out.
    fn own_versions(&self, own_home: &Path, path: &Path) -> Vec<PathBuf> {
        let own_home = resolved(own_home);
        let versions = self.roots.iter().flat_map(|root| {
            let rest = path.strip_prefix(&root.path).ok()?;
            Some([OVERLAYS, LINKS].map(|way| own_home.join(way).join(root.variable).join(rest)))
        });
        let is_direct = |it: &PathBuf| it.parent().is_some_and(|parent| resolved(parent) == parent);
        versions.flatten().filter(is_direct).collect()
    }
}

/// The caches in a conversation's home. Removing them loses nothing.
pub fn caches(own_home: &Path) -> Vec<PathBuf> {
    let home = Home::find();
    users_caches().iter().flat_map(|cache| home.own_versions(own_home, cache)).collect()
}

fn users_caches() -> [PathBuf; CACHES.len()] {
    CACHES.map(|(variable, rest)| folder(variable).join(rest).components().collect())
}

/// Where a variable points, or else the usual place of its folder.
fn folder(variable: &str) -> PathBuf {
    let set = env::var_os(variable).map(PathBuf::from).filter(|path| path.is_absolute());
    let usual = TOOL_HOMES.iter().find(|(name, _)| *name == variable).map_or("", |it| it.1);
    resolved(&set.unwrap_or_else(|| env::home_dir().unwrap_or_default().join(usual)))
}
