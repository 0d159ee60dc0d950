//! Keeps an agent signed in. When it renews its tokens, the old ones stop working, so the new ones
//! must get from the run's home back to the user's. Nothing else in the file is taken over.

use std::{
    fs::{self, File},
    io::{self, Read, Write},
    os::unix::fs::OpenOptionsExt,
    path::{Path, PathBuf},
};

use nix::fcntl::OFlag;
use serde_json::Value;

use super::{AGENTS, Home};

/// Far more than any real one has.
const FILE_BYTES: u64 = 1 << 20;

pub struct SignIns {
    home: Home,
    own_home: PathBuf,
    files: Vec<SignIn>,
}

struct SignIn {
    host: PathBuf,
    fields: &'static [&'static str],
    /// The tokens that the run had when it was last looked at.
    seen: Option<Vec<Value>>,
}

impl SignIns {
    /// Call this before a run starts. It drops the conversation's old copies, so that the run gets
    /// the user's current tokens.
    pub fn reset(own_home: &Path) -> Self {
        let (home, mut files) = (Home::find(), Vec::new());
        for agent in &AGENTS {
            let (host, fields) = (agent.sign_in(), agent.tokens);
            home.own_versions(own_home, &host).iter().for_each(|old| _ = fs::remove_file(old));
            let seen = fs::read(&host).ok().and_then(|bytes| tokens(&bytes, fields));
            files.push(SignIn { host, fields, seen });
        }
        Self { home, own_home: own_home.to_owned(), files }
    }

    pub fn carry_back(&mut self) -> io::Result<()> {
        for file in self.files.iter_mut().filter(|file| file.seen.is_some()) {
            let copies = self.home.own_versions(&self.own_home, &file.host);
            let held =
                copies.iter().find_map(|copy| tokens(&read_untrusted(copy).ok()?, file.fields));
            if let Some(renewed) = held.filter(|held| Some(held) != file.seen.as_ref()) {
                store(&file.host, file.fields, &renewed)?;
                file.seen = Some(renewed);
            }
        }
        Ok(())
    }
}

/// `None` unless each field has a text or a number. An agent that signs out leaves neither.
fn tokens(file: &[u8], fields: &[&str]) -> Option<Vec<Value>> {
    let file: Value = serde_json::from_slice(file).ok()?;
    let is_token = |it: &&Value| it.is_number() || it.as_str().is_some_and(|it| !it.is_empty());
    fields.iter().map(|field| file.pointer(field).filter(is_token).cloned()).collect()
}

/// The run may have put a link, a pipe or a huge file in its place.
fn read_untrusted(path: &Path) -> io::Result<Vec<u8>> {
    let flags = (OFlag::O_NOFOLLOW | OFlag::O_NONBLOCK).bits();
    let (file, mut bytes) =
        (File::options().read(true).custom_flags(flags).open(path)?, Vec::new());
    file.take(FILE_BYTES).read_to_end(&mut bytes)?;
    Ok(bytes)
}

/// Writes in place, because the overlays of other runs would go on showing a file that was replaced.
fn store(path: &Path, fields: &[&str], tokens: &[Value]) -> io::Result<()> {
    let old = fs::read(path)?;
    let mut content: Value = serde_json::from_slice(&old)?;
    for (field, token) in fields.iter().zip(tokens) {
        content.pointer_mut(field).into_iter().for_each(|it| *it = token.clone());
    }
    // Spaces cover the rest of the old text, so that one write leaves a valid file.
    let mut new = serde_json::to_vec(&content)?;
    new.resize(new.len().max(old.len()), b' ');
    File::options().write(true).open(path)?.write_all(&new)
}
