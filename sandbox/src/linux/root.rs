//! Builds the tree of mounts that a run sees, and moves into it.

use std::{
    collections::BTreeMap,
    env,
    fs::{self, File, Permissions},
    os::unix::fs::{PermissionsExt, symlink},
    path::{Path, PathBuf},
};

use anyhow::{Context, Result};
use nix::{
    errno::Errno,
    mount::{MntFlags, MsFlags, umount2},
    unistd::{geteuid, pivot_root},
};

use super::{MountTable, overlay::Overlay};
use crate::view::{Access, View};

const DEVICES: [&str; 6] = ["null", "zero", "full", "random", "urandom", "tty"];
const DEVICE_LINKS: [(&str, &str); 5] = [
    ("fd", "/proc/self/fd"),
    ("stdin", "/proc/self/fd/0"),
    ("stdout", "/proc/self/fd/1"),
    ("stderr", "/proc/self/fd/2"),
    ("ptmx", "pts/ptmx"),
];
/// The kernel lets root write its settings here without any capability.
const KERNEL_SETTINGS: [&str; 9] =
    ["sys", "sysrq-trigger", "irq", "bus", "fs", "acpi", "scsi", "asound", "driver"];

/// What is mounted at a path.
#[derive(Clone, Copy, PartialEq)]
enum Content<'a> {
    HostReadOnly,
    HostWritable,
    /// An empty file system in memory, or an empty file.
    Blank,
    /// A folder that belongs to the run. It shows nothing that is hidden.
    Own(&'a Path),
}

pub(super) struct Root<'a> {
    /// Where the tree is put together, before it becomes `/`.
    path: PathBuf,
    temporary: PathBuf,
    mounts: &'a MountTable,
}

impl<'a> Root<'a> {
    pub(super) fn new(scratch: &Path, mounts: &'a MountTable) -> Result<Self> {
        let (path, temporary) = (scratch.join("root"), scratch.join("tmp"));
        [&path, &temporary].into_iter().try_for_each(fs::create_dir)?;
        fs::set_permissions(&temporary, Permissions::from_mode(0o1777))?;
        Ok(Self { path, temporary, mounts })
    }

    pub(super) fn enter(&self, view: &View, overlays: &[Overlay]) -> Result<()> {
        let mut mounted: BTreeMap<&Path, Content<'_>> = BTreeMap::new();
        for (path, content) in self.plan(view, overlays) {
            let outer = path.ancestors().skip(1).find_map(|it| Some((it, *mounted.get(it)?)));
            match (content, outer) {
                (Content::Blank, Some((_, Content::Blank | Content::Own(_)))) => continue,
                (Content::Blank, _) if !path.exists() => continue,
                (_, Some((outer, Content::Blank | Content::Own(_)))) => {
                    self.make_mount_point(outer, path)?
                }
                // A run could move a hidden folder by renaming one of its parents, and the next run
                // would see it. A mount point cannot be renamed, so each parent becomes one.
                (_, Some((outer, Content::HostWritable))) => {
                    let parents = path.ancestors().skip(1).take_while(|parent| *parent != outer);
                    for parent in parents.collect::<Vec<_>>().into_iter().rev() {
                        self.put(parent, Content::HostWritable)?;
                        mounted.insert(parent, Content::HostWritable);
                    }
                }
                _ => {}
            }
            self.put(path, content)?;
            mounted.insert(path, content);
        }
        self.mount_proc().context("cannot mount /proc")?;
        env::set_current_dir(&self.path)?;
        pivot_root(".", ".").context("cannot change the root")?;
        Ok(umount2(".", MntFlags::MNT_DETACH)?)
    }

    fn plan<'v>(
        &'v self,
        view: &'v View,
        overlays: &'v [Overlay],
    ) -> BTreeMap<&'v Path, Content<'v>> {
        let fixed = [("/", Content::HostReadOnly), ("/dev", Content::Blank)];
        let fixed = fixed.map(|(path, content)| (Path::new(path), content));
        let ruled = view.0.iter().map(|(path, access)| {
            let content = match access {
                Access::Hidden => Content::Blank,
                Access::Temporary if path.exists() => Content::Own(&self.temporary),
                Access::Temporary => Content::Blank,
                Access::Readable => Content::HostReadOnly,
                Access::Writable => Content::HostWritable,
            };
            (path.as_path(), content)
        });
        let homes = overlays.iter().map(|it| (it.covers.as_path(), Content::Own(&it.mounted_at)));
        let mut plan = BTreeMap::new();
        plan.extend(fixed.into_iter().chain(ruled).chain(homes));
        plan
    }

    fn put(&self, path: &Path, content: Content<'_>) -> Result<()> {
        let target = self.at(path);
        match content {
            Content::HostReadOnly => self.bind_read_only(path),
            Content::HostWritable => bind(path, &target),
            Content::Own(folder) => bind(folder, &target),
            Content::Blank if path == Path::new("/dev") => self.mount_dev(),
            Content::Blank if path.is_dir() => mount_memory(&target),
            Content::Blank => bind_device(Path::new("/dev/null"), &target),
        }
    }

    /// Where a path of the host will be.
    fn at(&self, path: &Path) -> PathBuf {
        self.path.join(path.strip_prefix("/").unwrap_or(path))
    }

    /// Each mount below the path has flags of its own. One that cannot be reached from here cannot
    /// be reached by the run either.
    fn bind_read_only(&self, path: &Path) -> Result<()> {
        bind(path, &self.at(path))?;
        let source = path.canonicalize()?;
        let top = self.mounts.holding(&source).map(|(_, mount)| (&source, mount));
        for (point, mount) in top.into_iter().chain(self.mounts.under(&source)) {
            let mut flags = MsFlags::MS_NODEV;
            flags.set(MsFlags::MS_NOEXEC, mount.is_noexec);
            let target = self.at(&path.join(point.strip_prefix(&source)?));
            match make_read_only(&target.components().collect::<PathBuf>(), flags) {
                Err(Errno::EACCES | Errno::ENOENT | Errno::EINVAL) if *point != source => {}
                made => {
                    made.with_context(|| format!("cannot make {} read-only", point.display()))?
                }
            }
        }
        Ok(())
    }

    /// An earlier run may have left a link on the way, to make this write outside its own folder.
    fn make_mount_point(&self, own: &Path, path: &Path) -> Result<()> {
        let mut on_the_way = own.to_owned();
        for name in path.strip_prefix(own)? {
            on_the_way.push(name);
            let (point, is_folder) = (self.at(&on_the_way), on_the_way != path || path.is_dir());
            let is_fit = |it: fs::Metadata| if is_folder { it.is_dir() } else { it.is_file() };
            if !point.symlink_metadata().is_ok_and(is_fit) {
                let _ = fs::remove_file(&point);
                let made = if is_folder {
                    fs::create_dir(&point)
                } else {
                    File::create_new(&point).map(drop)
                };
                made.with_context(|| format!("cannot make a place for {}", path.display()))?;
            }
        }
        Ok(())
    }

    fn mount_dev(&self) -> Result<()> {
        let dev = self.at(Path::new("/dev"));
        mount_memory(&dev)?;
        for device in DEVICES.iter().filter(|it| Path::new("/dev").join(it).exists()) {
            File::create_new(dev.join(device))?;
            bind_device(&Path::new("/dev").join(device), &dev.join(device))?;
        }
        DEVICE_LINKS.iter().try_for_each(|(name, target)| symlink(target, dev.join(name)))?;
        ["shm", "pts"].iter().try_for_each(|folder| fs::create_dir(dev.join(folder)))?;
        fs::set_permissions(dev.join("shm"), Permissions::from_mode(0o1777))?;
        let (flags, options) = (MsFlags::MS_NOSUID, "newinstance,ptmxmode=0666,mode=620");
        mount(Some("devpts".as_ref()), &dev.join("pts"), Some("devpts"), flags, Some(options))
    }

    /// It lists the run's own processes alone.
    fn mount_proc(&self) -> Result<()> {
        let proc = self.at(Path::new("/proc"));
        let flags = MsFlags::MS_NOSUID | MsFlags::MS_NODEV | MsFlags::MS_NOEXEC;
        mount(Some("proc".as_ref()), &proc, Some("proc"), flags, None)?;
        let settings = KERNEL_SETTINGS.iter().map(|name| proc.join(name));
        for setting in settings.filter(|it| geteuid().is_root() && it.exists()) {
            bind(&setting, &setting)?;
            make_read_only(&setting, flags)?;
        }
        Ok(())
    }
}

pub(super) fn mount(
    source: Option<&Path>,
    target: &Path,
    kind: Option<&str>,
    flags: MsFlags,
    options: Option<&str>,
) -> Result<()> {
    let what = || source.unwrap_or(target).display();
    nix::mount::mount(source, target, kind, flags, options)
        .with_context(|| format!("cannot mount {}", what()))
}

fn bind(source: &Path, target: &Path) -> Result<()> {
    mount(Some(source), target, None, MsFlags::MS_BIND | MsFlags::MS_REC, None)
}

/// A device on a read-only mount can still be written to, but its owner and mode stay as they are.
fn bind_device(device: &Path, target: &Path) -> Result<()> {
    bind(device, target)?;
    Ok(make_read_only(target, MsFlags::MS_NOEXEC)?)
}

fn mount_memory(target: &Path) -> Result<()> {
    let flags = MsFlags::MS_NOSUID | MsFlags::MS_NODEV;
    mount(Some("tmpfs".as_ref()), target, Some("tmpfs"), flags, Some("mode=755"))
}

/// `flags` must have those that the mount has already, since a user may not clear them.
fn make_read_only(target: &Path, flags: MsFlags) -> nix::Result<()> {
    let flags =
        flags | MsFlags::MS_BIND | MsFlags::MS_REMOUNT | MsFlags::MS_RDONLY | MsFlags::MS_NOSUID;
    nix::mount::mount(None::<&str>, target, None::<&str>, flags, None::<&str>)
}
