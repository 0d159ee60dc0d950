//! What people read. Text from users and agents passes through [`plain`] on its way here.

use std::{
    fmt::Debug,
    io::{self, Write},
};

use anyhow::Result;
use baton_domain::Timestamp;
pub(crate) use baton_domain::text::plain;
use comfy_table::{Table, presets};
use serde::Serialize;

use crate::{
    api::{Access, Asked, Content, Detail, Facts, Summary, events::TurnState, recast},
    follow::Update,
    question,
};

pub(crate) fn one_line(text: &str) -> String {
    plain(text).replace(['\t', '\n'], " ")
}

/// Prints a line. Unlike `println!`, it does not panic when the reader has left.
pub(crate) fn print(line: impl std::fmt::Display) -> Result<()> {
    Ok(writeln!(io::stdout(), "{line}")?)
}

pub(crate) fn print_json(value: &impl Serialize) -> Result<()> {
    print(serde_json::to_string(value)?)
}

/// The address is printed too, so a machine without a browser needs no message.
pub(crate) fn open_in_browser(url: &str) {
    // The address may come from a server, and other schemes start other programs.
    if url.starts_with("http://") || url.starts_with("https://") {
        let _ = open::that_detached(url);
    }
}

/// A guarded field, told apart from one that is absent.
pub(crate) fn guarded(of: &Summary, field: Option<&str>) -> String {
    match field {
        Some(text) => one_line(text),
        None if of.access == Access::CONTENT => "-".to_owned(),
        None if of.erased_at.is_some() => "(erased)".to_owned(),
        None => "(private)".to_owned(),
    }
}

pub(crate) fn with_reason(status: &impl Debug, reason: Option<&impl Debug>) -> String {
    reason.map_or_else(|| format!("{status:?}"), |reason| format!("{status:?} ({reason:?})"))
}

pub(crate) fn status(of: &Summary) -> String {
    with_reason(&of.status, of.reason.as_ref())
}

/// Why a worker takes no work, if it takes none.
pub(crate) fn fault(name: &str, fault: Option<&str>, until: Option<Timestamp>) -> Option<String> {
    let until = until.map(|it| format!(" until {}", time(it))).unwrap_or_default();
    Some(one_line(&format!("the worker {name} takes no work{until}, because {}", fault?)))
}

pub(crate) fn row(of: &Summary) -> [String; 6] {
    let [agent, requester, title] =
        [&of.agent, &of.requester, &of.name].map(|field| guarded(of, field.as_deref()));

    [of.id.clone(), status(of), agent, requester, time(of.created_at), title]
}

/// A run's five facts: lifecycle, artifacts, gate, evidence and archival.
pub(crate) fn facts(run: &Facts) -> [String; 5] {
    let archival = run.archive.as_ref().map_or_else(
        || format!("none ({})", names(&run.archival.reason)),
        |archive| one_line(&archive.label),
    );
    let (artifacts, evidence) = (&run.artifact_completeness, &run.evidence_completeness);
    let complete = || "complete".to_owned();
    [
        names([&run.lifecycle]),
        if artifacts.complete { complete() } else { format!("no {}", names(&artifacts.missing)) },
        names([&run.gate_outcome]),
        if evidence.complete { complete() } else { names(&evidence.gaps) },
        archival,
    ]
}

pub(crate) fn changed(files: i64, additions: i64, deletions: i64) -> String {
    format!("{files} file{}, +{additions} -{deletions}", if files == 1 { "" } else { "s" })
}

/// In cents, unless that would round it to nothing or hide most of it.
pub(crate) fn dollars(amount: f64) -> String {
    format!("${amount:.*}", if amount > 0.0 && amount < 0.1 { 4 } else { 2 })
}

/// A sum, with `+` if it lacks some runs.
pub(crate) fn partial(sum: Option<String>, runs_lacking: i64) -> String {
    sum.map_or_else(|| "unknown".to_owned(), |sum| sum + if runs_lacking > 0 { "+" } else { "" })
}

pub(crate) fn cost(amount: Option<f64>, runs_without: i64) -> String {
    partial(amount.map(dollars), runs_without)
}

pub(crate) fn seconds(seconds: f64) -> String {
    match seconds.round() as u64 {
        ..60 => format!("{seconds:.1}s"),
        whole @ ..3600 => format!("{}m{:02}s", whole / 60, whole % 60),
        whole => format!("{}h{:02}m", whole / 3600, whole / 60 % 60),
    }
}

pub(crate) fn verdict(passed: bool, author: &str) -> String {
    format!("{} by {}", if passed { "pass" } else { "fail" }, one_line(author))
}

pub(crate) fn names(values: impl IntoIterator<Item: Debug>) -> String {
    values.into_iter().map(|value| format!("{value:?}")).collect::<Vec<_>>().join(",")
}

pub(crate) fn time(time: Timestamp) -> String {
    time.format("%Y-%m-%d %H:%M:%SZ").to_string()
}

pub(crate) fn columns<const N: usize>(
    header: [&str; N],
    rows: impl Iterator<Item = [String; N]>,
) -> String {
    grid(header.map(String::from).into(), rows.map(Vec::from))
}

/// The same, where the number of columns varies.
pub(crate) fn grid(header: Vec<String>, rows: impl Iterator<Item = Vec<String>>) -> String {
    let mut table = Table::new();
    table.load_style(presets::NOTHING);
    table.set_header(header).add_rows(rows);
    table.column_iter_mut().for_each(|column| _ = column.set_padding((0, 2)));
    table.trim_fmt()
}

/// An update as people read it: the agent's answer, or a remark beside it.
pub(crate) enum Shown {
    Answer(String),
    /// A coding agent's text, of which only the last part is its answer.
    Talk(String),
    Diagnostic(String),
    Remark(String),
}

impl Shown {
    pub(crate) fn of(update: Update<'_>) -> Option<Self> {
        let remark = match update {
            Update::Delegation(Detail { summary, error: Some(error), .. }) => {
                format!("{}: {error}", status(summary))
            }
            Update::Delegation(state) => {
                match state.turn.as_ref().and_then(|it| it.question.as_ref()) {
                    Some(asked) => return Some(Self::asking(&status(&state.summary), asked)),
                    None => status(&state.summary),
                }
            }
            Update::Step(step) => step.title.clone(),
            Update::Event(event) => match &event.content {
                Content::AssistantText(it) if it.markdown == Some(true) => {
                    return Some(Self::Talk(plain(&it.text)));
                }
                Content::TextAbandoned(_) => "the agent abandoned that text".to_owned(),
                Content::AssistantText(it) => return Some(Self::Answer(plain(&it.text))),
                Content::Diagnostic(it) => return Some(Self::Diagnostic(plain(&it.text))),
                Content::Progress(it) => it.title.clone(),
                Content::ToolCall(it) => format!("calls {}", it.tool),
                Content::EpochStarted(it) => {
                    let goal =
                        it.goal.as_ref().map_or_else(String::new, |goal| format!(": {goal}"));
                    format!("epoch {}{goal}", it.number)
                }
                Content::GateVerdict(it) => {
                    let score =
                        it.score.map_or_else(String::new, |score| format!(", score {score}"));
                    format!("gate {}{score}", if it.accepted { "accepted" } else { "rejected" })
                }
                Content::RunError(it) => format!("error: {}", it.text),
                Content::QuestionAsked(it) if it.question.automatic => {
                    "already allowed for this conversation".to_owned()
                }
                Content::QuestionAsked(it) => {
                    return Some(Self::asking("the agent asks", &recast(&it.question).ok()?));
                }
                Content::QuestionWithdrawn(_) => "the agent withdrew its question".to_owned(),
                Content::TurnChanged(it) => match (&it.state, &it.reason) {
                    (TurnState::RUNNING | TurnState::WAITING | TurnState::RECOVERING, reason) => {
                        let retry = it.turn.retry_at.filter(|_| it.state == TurnState::RECOVERING);
                        let until = retry.map(|it| format!(" until {}", time(it)));
                        with_reason(&it.state, reason.as_ref()) + &until.unwrap_or_default()
                    }
                    _ => return None,
                },
                _ => return None,
            },
        };
        Some(Self::Remark(format!("[{}]\n", one_line(&remark))))
    }

    fn asking(heading: &str, asked: &Asked) -> Self {
        Self::Remark(format!("[{heading}]\n{}\n", question::describe(asked)))
    }

    /// The answer alone goes to standard output, so that it can be piped.
    pub(crate) fn print(&self) -> Result<()> {
        let (mut stream, text): (Box<dyn Write>, _) = match self {
            Self::Answer(text) => (Box::new(io::stdout()), text),
            Self::Talk(text) | Self::Diagnostic(text) | Self::Remark(text) => {
                (Box::new(io::stderr()), text)
            }
        };
        stream.write_all(text.as_bytes())?;
        Ok(stream.flush()?)
    }
}
