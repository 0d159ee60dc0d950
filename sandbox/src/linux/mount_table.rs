//! The host's mounts, from `/proc/self/mountinfo`.

use std::{
    collections::BTreeMap,
    ffi::OsString,
    fs,
    os::unix::{ffi::OsStringExt, fs::MetadataExt},
    path::{Path, PathBuf},
};

use anyhow::{Context, Result};

/// By mount point. Where several mounts are stacked, it has the one on top.
pub(super) struct MountTable(BTreeMap<PathBuf, Mount>);

pub(super) struct Mount {
    device: Vec<u8>,
    /// The folder of its file system that it shows.
    root: PathBuf,
    pub(super) is_noexec: bool,
}

impl MountTable {
    pub(super) fn read() -> Result<Self> {
        let text = fs::read("/proc/self/mountinfo").context("cannot list the mounts")?;
        Ok(Self(text.split(|&byte| byte == b'\n').filter_map(parse).collect()))
    }

    /// The mounts at this path or inside it.
    pub(super) fn under(&self, path: &Path) -> impl Iterator<Item = (&PathBuf, &Mount)> {
        self.0.range(path.to_owned()..).take_while(move |(point, _)| point.starts_with(path))
    }

    pub(super) fn holding<'a>(&self, path: &'a Path) -> Option<(&'a Path, &Mount)> {
        path.ancestors().find_map(|point| Some((point, self.0.get(point)?)))
    }

    /// The other paths at which the same file can be reached, as under WSL or OSTree.
    pub(super) fn aliases(&self, path: &Path) -> Vec<PathBuf> {
        let identity = |path: &Path| path.metadata().ok().map(|it| (it.dev(), it.ino()));
        let Some((point, own)) = self.holding(path) else { return Vec::new() };
        let within = own.root.join(path.strip_prefix(point).unwrap_or(path));
        let others = self.0.iter().filter(|(it, mount)| *it != point && mount.device == own.device);
        let aliases = others
            .flat_map(|(it, mount)| within.strip_prefix(&mount.root).map(|rest| it.join(rest)));
        aliases
            .filter(|alias| identity(alias).is_some_and(|it| Some(it) == identity(path)))
            .collect()
    }
}

fn parse(line: &[u8]) -> Option<(PathBuf, Mount)> {
    let mut fields = line.split(|&byte| byte == b' ').skip(2);
    let (device, root, point) = (fields.next()?.to_vec(), fields.next()?, fields.next()?);
    let is_noexec = fields.next()?.split(|&byte| byte == b',').any(|option| option == b"noexec");
    Some((unescape(point), Mount { device, root: unescape(root), is_noexec }))
}

/// The kernel writes a space, a tab, a line break or a backslash as three octal digits.
fn unescape(field: &[u8]) -> PathBuf {
    let mut parts = field.split(|&byte| byte == b'\\');
    let mut path = parts.next().unwrap_or_default().to_vec();
    for (digits, rest) in parts.filter_map(|part| part.split_at_checked(3)) {
        path.extend(str::from_utf8(digits).ok().and_then(|it| u8::from_str_radix(it, 8).ok()));
        path.extend(rest);
    }
    OsString::from_vec(path).into()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_mount_point_may_hold_spaces_and_backslashes() {
        let line = br"36 35 98:0 /a /My\040Disk/x\134y rw,noexec master:1 - ext4 /dev/root rw";
        let (point, mount) = parse(line).unwrap();
        assert_eq!((point.to_str(), mount.is_noexec), (Some(r"/My Disk/x\y"), true));
    }
}
