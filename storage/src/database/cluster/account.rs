use std::{
    ffi::OsStr,
    fs::File,
    io,
    os::unix::{
        fs::{MetadataExt, lchown},
        process::CommandExt,
    },
    path::Path,
    process::Command,
};

use command_fds::{CommandFdExt, FdMapping};
use nix::unistd::{User, geteuid};
use walkdir::WalkDir;

use super::ClusterError;

/// Whom Postgres runs as: Baton's own user, unless that is root, which Postgres refuses.
pub(super) struct Account(Option<User>);

impl Account {
    pub(super) fn choose() -> Result<Self, ClusterError> {
        if !geteuid().is_root() {
            return Ok(Self(None));
        }
        let user = ["postgres", "nobody"].into_iter().find_map(|it| User::from_name(it).ok()?);
        Ok(Self(Some(user.ok_or(ClusterError::NoAccount)?)))
    }

    pub(super) fn own(&self, path: &Path) -> io::Result<()> {
        let Some(user) = &self.0 else { return Ok(()) };
        lchown(path, Some(user.uid.as_raw()), Some(user.gid.as_raw()))
    }

    /// For a folder that was copied, or that another user made.
    pub(super) fn own_all(&self, folder: &Path) -> io::Result<()> {
        let Some(user) = &self.0 else { return Ok(()) };
        if folder.metadata()?.uid() != user.uid.as_raw() {
            // The folder comes last, so an interrupted change is taken up again.
            for entry in WalkDir::new(folder).contents_first(true) {
                self.own(entry?.path())?;
            }
        }
        Ok(())
    }

    /// A command that works on the data folder, and holds it open as descriptor 3.
    pub(super) fn command(
        &self,
        program: impl AsRef<OsStr>,
        data: &Path,
        opened: File,
    ) -> io::Result<Command> {
        let mut command = Command::new(program);
        command.env_clear().env("PATH", "/usr/bin:/bin").env("LC_ALL", "C").current_dir("/");
        command.env("PGDATA", std::path::absolute(data)?);
        let descriptor = FdMapping { parent_fd: opened.into(), child_fd: 3 };
        command.fd_mappings(vec![descriptor]).map_err(io::Error::other)?;
        if let Some(user) = &self.0 {
            command.uid(user.uid.as_raw()).gid(user.gid.as_raw());
            if cfg!(target_os = "linux") {
                // The account cannot walk down through root's home, but it can start from here.
                command.env("PGDATA", "/proc/self/fd/3");
            }
        }
        Ok(command)
    }
}
