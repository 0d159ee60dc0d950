//! What the coding agents keep in the user's home.

use std::{
    fs,
    path::{Path, PathBuf},
};

use super::folder;

pub(super) struct Agent {
    /// Its folder, as a variable and a path below that.
    home: (&'static str, &'static str),
    /// The folders in it that hold set-up. A new version may record conversations in any other.
    set_up: &'static [&'static str],
    /// Where it saves sessions. These are hidden even before they exist.
    sessions: &'static [&'static str],
    sign_in_file: &'static str,
    /// The fields of that file that a renewal changes, if it makes the old ones worthless.
    pub(super) tokens: &'static [&'static str],
}

pub(super) const AGENTS: [Agent; 3] = [
    Agent {
        home: ("CLAUDE_CONFIG_DIR", ""),
        set_up: &[
            "agents",
            "bin",
            "commands",
            "hooks",
            "local",
            "output-styles",
            "plugins",
            "rules",
            "scripts",
            "skills",
        ],
        sessions: &["projects", "history.jsonl"],
        sign_in_file: ".credentials.json",
        tokens: &[
            "/claudeAiOauth/accessToken",
            "/claudeAiOauth/refreshToken",
            "/claudeAiOauth/expiresAt",
        ],
    },
    Agent {
        home: ("CODEX_HOME", ""),
        set_up: &["agents", "bin", "hooks", "packages", "plugins", "prompts", "rules", "skills"],
        sessions: &["sessions", "history.jsonl"],
        sign_in_file: "auth.json",
        tokens: &[
            "/tokens/id_token",
            "/tokens/access_token",
            "/tokens/refresh_token",
            "/last_refresh",
        ],
    },
    Agent {
        home: ("GEMINI_CLI_HOME", ".gemini"),
        set_up: &["agents", "commands", "extensions", "hooks", "policies", "skills"],
        sessions: &["tmp", "history", "projects.json"],
        sign_in_file: "oauth_creds.json",
        tokens: &[],
    },
];

/// Parts of the names of files that hold logs or databases.
const RECORD_FILES: [&str; 4] = [".jsonl", ".sqlite", ".db", ".log"];

impl Agent {
    fn folder(&self) -> PathBuf {
        folder(self.home.0).join(self.home.1)
    }

    pub(super) fn sign_in(&self) -> PathBuf {
        self.folder().join(self.sign_in_file)
    }

    /// Whatever may hold the words of the user's own sessions, or of runs that were not confined.
    pub(super) fn records(&self) -> Vec<PathBuf> {
        let folder = self.folder();
        let is_record = |path: &Path| {
            let name = path.file_name().unwrap_or_default().to_string_lossy();
            match path.is_dir() {
                // A link to a folder is the user's own set-up, and may lead anywhere.
                true => !self.set_up.contains(&&*name) && !path.is_symlink(),
                false => RECORD_FILES.iter().any(|part| name.contains(part)),
            }
        };
        let found = fs::read_dir(&folder).into_iter().flatten().flatten().map(|it| it.path());
        let sessions = self.sessions.iter().map(|name| folder.join(name));
        found.filter(|path| is_record(path)).chain(sessions).collect()
    }
}
