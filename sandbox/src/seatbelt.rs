//! Confinement on macOS, by the system's `sandbox-exec`. It is compiled on Linux too, so that its
//! profile is tested there.
#![cfg_attr(target_os = "linux", allow(dead_code))]

use std::{
    fs,
    path::{Path, PathBuf},
    process::Command,
};

use anyhow::Result;

use crate::{
    home::Home,
    protocol::Confinement,
    view::{Access, View, resolved},
};

/// A later rule overrides an earlier one. Apple events and launchd would start a program outside.
const BASE: &str = r#"(version 1)
(allow default)
(deny file-write* appleevent-send job-creation lsopen signal process-info*)
(allow signal process-info* (target same-sandbox))
(deny network-outbound (remote unix-socket))
(allow network-outbound (remote unix-socket (path-literal "/private/var/run/mDNSResponder")))
(allow file-write* (regex #"^/dev/(null|zero|fd/[0-9]+|stdout|stderr|ptmx|dtracehelper)$"))
"#;

pub(crate) fn confine(paths: &Confinement, program: &Path) -> Result<Command> {
    let (home, temporary) = (Home::find(), paths.scratch.join("tmp"));
    fs::create_dir(&temporary)?;
    let mut view = View::new(paths, &home, program);
    let variables = home.link(&paths.own_home, &view)?;
    // Each user has a temporary folder outside `/tmp` too.
    view.0.insert(resolved(&std::env::temp_dir()), Access::Hidden);
    let own = variables.iter().map(|(_, folder)| folder).chain([&temporary]);
    view.0.extend(own.map(|folder| (resolved(folder), Access::Writable)));

    let (profile, parameters) = profile(&view);
    let mut command = Command::new("/usr/bin/sandbox-exec");
    for (number, path) in parameters.iter().enumerate() {
        command.arg("-D").arg(format!("P{number}={}", path.display()));
    }
    command.arg("-p").arg(profile).arg(program).envs(variables).env("TMPDIR", temporary);
    Ok(command)
}

/// Paths go in as parameters, so no name can be read as part of the profile.
fn profile(view: &View) -> (String, Vec<&PathBuf>) {
    let rule = |(number, access): (usize, &Access)| {
        let path = format!("(subpath (param \"P{number}\"))");
        match access {
            // Metadata stays readable, since a path through the folder is resolved with it.
            Access::Hidden | Access::Temporary => {
                format!("(deny file-read-data file-read-xattr file-write* {path})\n")
            }
            Access::Readable => {
                format!(
                    "(allow file-read-data file-read-xattr {path})\n(deny file-write* {path})\n"
                )
            }
            Access::Writable => format!(
                "(allow file-read-data file-read-xattr file-write* {path})\n\
                 (allow network-outbound (remote unix-socket {path}))\n"
            ),
        }
    };
    let rules: String = view.0.values().enumerate().map(rule).collect();
    (BASE.to_owned() + &rules, view.0.keys().collect())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_deeper_path_comes_later_and_no_name_enters_the_profile() {
        let (data, own) = (PathBuf::from("/data"), PathBuf::from("/data/\")) (allow default"));
        let view = View([(own.clone(), Access::Writable), (data.clone(), Access::Hidden)].into());
        let (profile, parameters) = profile(&view);
        assert_eq!(parameters, [&data, &own]);
        let rules: Vec<_> = profile.strip_prefix(BASE).unwrap().lines().collect();
        assert!(rules[0].starts_with("(deny file-read-data") && rules[0].contains("\"P0\""));
        assert!(rules[1].starts_with("(allow file-read-data") && rules[1].contains("\"P1\""));
        assert!(!profile.contains("/data"));
    }
}
