//! A home as three layers: the user's own at the bottom, then a mask that blanks out what is
//! hidden, and on top the conversation's folder, which takes every change.

use std::{
    fs::{self, File},
    os::{
        fd::AsRawFd,
        unix::fs::{MetadataExt, chown},
    },
    path::{Path, PathBuf},
};

use anyhow::{Result, ensure};
use nix::{
    mount::MsFlags,
    sys::stat::{Mode, SFlag, mknod},
};

use super::{MountTable, root::mount};
use crate::{
    home::{Home, OVERLAYS},
    protocol::Confinement,
    view::{Access, View},
};

pub(super) struct Overlay {
    /// The user's folder, which it is to stand in for.
    pub(super) covers: PathBuf,
    pub(super) mounted_at: PathBuf,
}

pub(super) fn mount_all(
    paths: &Confinement,
    home: &Home,
    view: &View,
    mounts: &MountTable,
) -> Result<Vec<Overlay>> {
    ensure!(home.roots.first().is_some_and(|it| it.variable == "HOME"), "the user has no home");
    let (layers, mut overlays) = (paths.scratch.join("layers"), Vec::<Overlay>::new());
    fs::create_dir(&layers)?;
    mount(Some("tmpfs".as_ref()), &layers, Some("tmpfs"), MsFlags::empty(), None)?;

    for root in &home.roots {
        let is_covered = overlays.iter().any(|it| root.path.starts_with(&it.covers));
        if is_covered || view.0.get(&root.path) == Some(&Access::Writable) {
            continue;
        }
        ensure!(!view.hides(&root.path), "it is hidden as a whole");
        ensure!(mounts.under(&root.path).all(|(it, _)| *it == root.path), "it holds a mount");
        let [mask, mounted_at] = ["mask", "merged"].map(|it| layers.join(it).join(root.variable));
        let upper = paths.own_home.join(OVERLAYS).join(root.variable);
        let work = paths.scratch.join("overlay-work").join(root.variable);
        [&mask, &mounted_at, &upper, &work].into_iter().try_for_each(fs::create_dir_all)?;
        for hidden in view.hidden().flat_map(|path| path.strip_prefix(&root.path)) {
            blank_out(&root.path, &mask, hidden)?;
        }

        // A path could hold the commas and colons that separate the options.
        let folders = [&mask, &root.path, &upper, &work].map(File::open);
        let folders = folders.into_iter().collect::<Result<Vec<_>, _>>()?;
        let [mask, host, upper, work] =
            [0, 1, 2, 3].map(|index| format!("/proc/self/fd/{}", folders[index].as_raw_fd()));
        // `userxattr` keeps a folder from being renamed out from under its mask. Without
        // `volatile`, the end of each run would wait for the whole disk to be synced.
        let options = format!(
            "lowerdir={mask}:{host},upperdir={upper},workdir={work},userxattr,index=off,volatile"
        );
        let flags = MsFlags::MS_NOSUID | MsFlags::MS_NODEV;
        mount(Some("overlay".as_ref()), &mounted_at, Some("overlay"), flags, Some(&options))?;
        overlays.push(Overlay { covers: root.path.clone(), mounted_at });
    }
    Ok(overlays)
}

/// Puts a whiteout in the mask: a device of number 0, which makes the name absent in lower layers.
fn blank_out(host: &Path, mask: &Path, hidden: &Path) -> Result<()> {
    let (mut host, mut mask, mut names) = (host.to_owned(), mask.to_owned(), hidden.iter());
    while let Some(name) = names.next() {
        host.push(name);
        mask.push(name);
        let is_last = names.clone().next().is_none();
        match (mask.symlink_metadata(), host.metadata()) {
            (Ok(made), _) if made.is_dir() => {}
            (Ok(_), _) => break,
            (_, Ok(folder)) if !is_last && folder.is_dir() => {
                // The run sees the owner and the mode that the mask has.
                fs::create_dir(&mask)?;
                let _ = chown(&mask, Some(folder.uid()), Some(folder.gid()));
                fs::set_permissions(&mask, folder.permissions())?;
            }
            _ => return Ok(mknod(&mask, SFlag::S_IFCHR, Mode::empty(), 0)?),
        }
    }
    Ok(())
}
