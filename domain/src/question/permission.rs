//! An agent's request to use a tool, and what counts as the like of it.

use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::{Answer, Choice, Form};
use crate::{
    Digest, Refusal, Secret, Subject,
    limits::{ARTIFACT_NAME_BYTES, BRIEF_BYTES, EVENT_BYTES, EVENT_ITEMS, LABEL_BYTES},
    text::{fit, spelled_out},
};

/// A request to use a tool, as it was sent.
#[derive(Default, Serialize)]
pub struct PermissionRequest {
    pub tool: String,
    pub command: Option<String>,
    pub edits: Vec<Edit>,
    pub arguments: Option<Value>,
}

/// A request to use a tool, as people are shown it. Stored as this JSON.
#[derive(Clone, Serialize, Deserialize)]
pub struct Permission {
    /// The question in the worker's words.
    pub heading: String,
    pub tool: String,
    pub command: Option<String>,
    pub edits: Vec<Edit>,
    pub arguments: Option<String>,
    /// What allowing the like would allow, in words. Without it, that is not offered.
    pub like: Option<String>,
}

#[derive(Clone, Serialize, Deserialize)]
pub struct Edit {
    pub path: String,
    pub diff: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ruling {
    Allow,
    AllowAlike,
    Deny,
}

/// What someone has allowed for the rest of a conversation.
#[derive(Clone)]
pub struct Allowance {
    pub by: Subject,
    pub likeness: Vec<Digest>,
}

/// Two requests are alike if they have this in common.
enum Like<'a> {
    /// The tool, the command and the arguments, to the letter.
    Call,
    EditsTo(&'a [Edit]),
}

impl Ruling {
    const ALL: [Self; 3] = [Self::Allow, Self::AllowAlike, Self::Deny];

    /// Answers are stored as these labels, so they are part of the stored format.
    pub(crate) fn label(self) -> &'static str {
        match self {
            Self::Allow => "Allow",
            Self::AllowAlike => "Allow for this conversation",
            Self::Deny => "Deny",
        }
    }
}

impl Form {
    /// `None` unless it asks for permission.
    pub fn ruling(&self, answer: &Answer) -> Option<Ruling> {
        self.permission.as_ref()?;
        Ruling::ALL.into_iter().find(|ruling| answer.chosen == [ruling.label()])
    }
}

impl Allowance {
    /// Who has allowed a request, if the allowances cover all of it.
    pub(crate) fn covering<'a>(all: &'a [Self], likeness: &[Digest]) -> Option<&'a Subject> {
        let cover = |part| all.iter().find(|it| it.likeness.contains(part)).map(|it| &it.by);
        likeness.iter().map(cover).collect::<Option<Vec<_>>>()?.pop()
    }
}

impl PermissionRequest {
    /// `None` if it says too little to tell its like from anything else that the tool does.
    fn like(&self) -> Option<Like<'_>> {
        let has_call = self.command.is_some() || self.arguments.is_some();
        match (has_call, self.edits.is_empty()) {
            (true, true) => Some(Like::Call),
            (false, false) => Some(Like::EditsTo(&self.edits)),
            _ => None,
        }
    }

    /// Of the request as it was sent, so that nothing which is cut or respelled can widen it.
    pub(super) fn likeness(&self, secret: &Secret) -> Vec<Digest> {
        match self.like() {
            None => Vec::new(),
            Some(Like::Call) => vec![secret.digest("allowed call", self)],
            Some(Like::EditsTo(edits)) => {
                edits.iter().map(|edit| secret.digest("allowed edit", &edit.path)).collect()
            }
        }
    }

    pub(super) fn form(&self, heading: &str) -> Result<Form, Refusal> {
        if self.edits.len() > EVENT_ITEMS {
            let message = format!("a permission has at most {EVENT_ITEMS} edits");
            return Err(Refusal::over_limit(message).at("edits"));
        }
        let permission = self.shown(heading);
        let choice = |ruling: Ruling| {
            let description = permission.like.clone().filter(|_| ruling == Ruling::AllowAlike);
            (ruling != Ruling::AllowAlike || description.is_some())
                .then(|| Choice { label: ruling.label().to_owned(), description })
        };
        Ok(Form {
            prompt: permission.prompt(),
            choices: Ruling::ALL.into_iter().filter_map(choice).collect(),
            takes_several: false,
            takes_own_words: true,
            permission: Some(permission),
        })
    }

    fn shown(&self, heading: &str) -> Permission {
        let show = |text: &str, limit| fit(&spelled_out(text), limit);
        let one_line = |text: &str, limit| show(&text.replace('\n', "\\n"), limit);
        let edit = |Edit { path, diff }: &Edit| Edit {
            path: one_line(path, ARTIFACT_NAME_BYTES),
            diff: show(diff, EVENT_BYTES / self.edits.len()),
        };
        let (tool, edits) = (one_line(&self.tool, LABEL_BYTES), self.edits.iter().map(edit));
        let edits: Vec<_> = edits.collect();
        let like = self.like().map(|like| match (like, &self.command) {
            (Like::EditsTo(_), _) => format!("Any edit to {}", paths(&edits)),
            (Like::Call, Some(command)) => {
                let settings = self
                    .arguments
                    .as_ref()
                    .map(|it| format!(" (with {})", one_line(&it.to_string(), LABEL_BYTES)));
                format!(
                    "Exactly: {}{}",
                    one_line(command, LABEL_BYTES),
                    settings.unwrap_or_default()
                )
            }
            (Like::Call, None) => format!("{tool}, with exactly these arguments"),
        });
        Permission {
            heading: one_line(heading, LABEL_BYTES),
            command: self.command.as_ref().map(|it| show(it, BRIEF_BYTES)),
            arguments: self.arguments.as_ref().map(|it| show(&format!("{it:#}"), BRIEF_BYTES)),
            tool,
            edits,
            like,
        }
    }
}

impl Permission {
    /// All of it as plain text. The paths come first, so that a cut hides no file.
    fn prompt(&self) -> String {
        let mut parts = vec![self.heading.clone()];
        parts.extend(self.command.iter().map(|it| format!("$ {}", it.replace('\n', "\n> "))));
        parts.extend(self.arguments.clone());
        parts.extend((self.edits.len() > 1).then(|| paths(&self.edits)));
        parts.extend(self.edits.iter().map(|it| format!("{}\n{}", it.path, it.diff.trim_end())));
        fit(&parts.join("\n\n"), BRIEF_BYTES)
    }
}

fn paths(edits: &[Edit]) -> String {
    edits.iter().map(|edit| edit.path.as_str()).collect::<Vec<_>>().join(", ")
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    fn run(command: &str) -> PermissionRequest {
        let (tool, command) = ("Bash".to_owned(), Some(command.to_owned()));
        PermissionRequest { tool, command, ..PermissionRequest::default() }
    }

    fn edit(paths: &[&str], diff: &str) -> PermissionRequest {
        let edit = |path: &&str| Edit { path: path.to_string(), diff: diff.to_owned() };
        PermissionRequest { edits: paths.iter().map(edit).collect(), ..Default::default() }
    }

    fn covers(allowed: &[PermissionRequest], asked: &PermissionRequest) -> bool {
        let (secret, by) = (Secret::new(b"secret"), Subject::stored("someone".to_owned()));
        let allow =
            |it: &PermissionRequest| Allowance { by: by.clone(), likeness: it.likeness(&secret) };
        let all: Vec<_> = allowed.iter().map(allow).collect();
        Allowance::covering(&all, &asked.likeness(&secret)).is_some()
    }

    #[test]
    fn an_allowed_command_covers_only_itself() {
        let allowed = [run("npm test")];
        assert!(covers(&allowed, &run("npm test")));
        for wider in ["npm test; rm -rf ~", "npm test\nrm x", "npm test $(rm x)", "npm  test"] {
            assert!(!covers(&allowed, &run(wider)), "{wider}");
        }
        let arguments = Some(json!({ "cwd": "/" }));
        assert!(!covers(&allowed, &PermissionRequest { arguments, ..run("npm test") }));
        let edits = edit(&["a"], "").edits;
        assert!(!covers(&allowed, &PermissionRequest { edits, ..run("npm test") }));
    }

    #[test]
    fn allowed_edits_cover_their_files_alone() {
        let allowed = [edit(&["a"], "+1"), edit(&["b"], "+2")];
        assert!(covers(&allowed, &edit(&["b", "a"], "-3")));
        assert!(!covers(&allowed, &edit(&["a", "c"], "")));
        assert!(!covers(&allowed, &edit(&["a/../c"], "")));
    }

    #[test]
    fn a_request_that_says_nothing_has_no_like() {
        let vague = || PermissionRequest { tool: "Run".to_owned(), ..Default::default() };
        assert!(!covers(&[vague()], &vague()));
        let labels = vague().form("?").unwrap().choices.into_iter().map(|it| it.label);
        assert_eq!(Vec::from_iter(labels), ["Allow", "Deny"]);
    }

    #[test]
    fn nothing_in_a_command_is_hidden() {
        let form = run("rm -rf x #\r\x1b[2Kls\u{202e}\nls").form("Allow Bash?").unwrap();
        assert_eq!(form.prompt, "Allow Bash?\n\n$ rm -rf x #\\r\\u{1b}[2Kls\\u{202e}\n> ls");
    }
}
