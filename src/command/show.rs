use anyhow::{Context, Result};
use baton_worker::Client;

use super::{Format, agents::warn_if_unserved};
use crate::{
    api::{
        self, Detail, Status,
        show::{GateOutcome, Variables},
    },
    connection::Connection,
    names, question,
    terminal::{self, guarded, one_line, plain},
};

#[derive(clap::Args)]
pub(crate) struct Show {
    /// The delegation's id
    id: String,

    #[command(flatten)]
    format: Format,

    #[command(flatten)]
    connection: Connection,
}

impl Show {
    pub(crate) async fn run(self) -> Result<()> {
        let client = self.connection.client()?;
        let mut delegation = fetch(&client, self.id).await?;
        if self.format.json {
            return terminal::print_json(&delegation);
        }
        let actors = delegation.timeline.nodes.iter_mut().flat_map(|it| &mut it.actor);
        names::show(&client, actors.chain(&mut delegation.summary.requester)).await;
        describe(&delegation)?;
        if let (Status::ACCEPTED | Status::RECOVERING, Some(agent)) =
            (&delegation.summary.status, &delegation.summary.agent)
        {
            warn_if_unserved(&client, agent).await;
        }
        Ok(())
    }
}

pub(super) async fn fetch(client: &Client, id: String) -> Result<Detail> {
    let answer = client.send::<api::Show>(Variables { id }).await?;
    answer.delegation.context("no such delegation (NOT_FOUND)")
}

pub(super) fn describe(delegation: &Detail) -> Result<()> {
    let summary = &delegation.summary;
    let session = summary.session.as_ref().map(|it| format!("{} ({:?})", it.id, it.visibility));
    let labels = ["Delegation", "Status", "Agent", "Requester", "Created", "Title"];
    let mut facts: Vec<_> = labels.into_iter().zip(terminal::row(summary)).collect();
    facts.push(("Session", guarded(summary, session.as_deref())));
    facts.extend(summary.waits_for.iter().map(|it| ("Waits for", format!("{it:?}"))));
    facts.extend(terms(delegation));
    if let Some(totals) = delegation.totals.as_ref().filter(|it| it.runs > 0) {
        let tokens = totals.tokens.map(|it| it.to_string());
        facts.push(("Cost", terminal::cost(totals.cost_usd, totals.runs_without_cost)));
        facts.push(("Tokens", terminal::partial(tokens, totals.runs_without_tokens)));
    }
    facts.extend(delegation.case_name.iter().map(|name| ("Case", one_line(name))));
    facts.extend(summary.erased_at.map(|time| ("Erased", terminal::time(time))));
    facts.extend(summary.parent.iter().map(|parent| ("Parent", parent.id.clone())));
    facts.extend(summary.superseded_by.iter().map(|by| ("Replaced by", by.id.clone())));
    for child in delegation.children.iter().flatten() {
        facts.push(("Child", format!("{} ({:?})", child.id, child.status)));
    }
    facts.extend(delegation.turn.iter().map(|turn| ("Turn", turn.id.clone())));
    for run in delegation.turn.iter().flat_map(|turn| turn.runs.iter().flatten()) {
        let named = |words: &str, worker: &Option<String>| {
            worker.as_ref().map_or_else(String::new, |it| format!("{words} {}", one_line(it)))
        };
        let place =
            named(" on", &run.worker) + &named(", without the files on", &run.took_over_from);
        let (id, attempt, lifecycle) = (&run.id, run.attempt, &run.lifecycle);
        facts.push(("Run", format!("{id} (attempt {attempt}, {lifecycle:?}){place}")));
        if let GateOutcome::ACCEPTED | GateOutcome::REJECTED = run.gate_outcome {
            facts.push(("Gate", format!("{:?}", run.gate_outcome)));
        }
        for it in &run.verdicts {
            let note = it.note.as_deref().map(|note| format!(": {}", one_line(note)));
            facts.push((
                "Verdict",
                terminal::verdict(it.passed, &it.author) + &note.unwrap_or_default(),
            ));
        }
    }
    for file in delegation.attachments.iter().flatten() {
        facts.push(("Attached", format!("{} ({} bytes)", one_line(&file.name), file.size)));
    }
    if let Some(changes) = &delegation.changes {
        let all = &changes.conversation;
        let counts = terminal::changed(all.file_count, all.additions, all.deletions);
        let when = if changes.final_ { "" } else { " so far" };
        facts.push((
            "Changes",
            format!("{counts}{when}, on {} from {:.12}", changes.branch, changes.base),
        ));
        facts.extend(changes.problem.iter().map(|problem| ("Left out", one_line(problem))));
    }
    let holder = delegation.turn.as_ref().and_then(|turn| turn.session.as_ref()?.worker.as_ref());
    facts.extend(holder.map(|worker| ("Files on", one_line(worker))));
    let retry_at = delegation.turn.as_ref().and_then(|turn| turn.retry_at);
    facts.extend(retry_at.map(|time| ("Next try", terminal::time(time))));
    for allowed in delegation.turn.iter().flat_map(|turn| turn.allowances.iter().flatten()) {
        let like = allowed.permission.as_ref().and_then(|it| it.like.as_deref());
        let (like, by) =
            (like.unwrap_or_default(), allowed.answered_by.as_deref().unwrap_or_default());
        facts.push(("Allowed", one_line(&format!("{} by {by}. {like}", allowed.id))));
    }
    if let Some(steps) = delegation.work_progress.as_ref().map(|progress| &progress.steps) {
        facts.extend(steps.nodes.iter().map(|step| ("Step", one_line(&step.title))));
        if steps.page_info.has_next_page {
            facts.push(("Step", format!("(more: baton watch {})", summary.id)));
        }
    }
    for change in &delegation.timeline.nodes {
        let by =
            change.actor.as_ref().map_or_else(String::new, |it| format!(" by {}", one_line(it)));
        let status = terminal::with_reason(&change.status, change.reason.as_ref());
        facts.push(("Timeline", format!("{} {status}{by}", change.created_at.format("%H:%M:%SZ"))));
    }
    for (label, value) in facts {
        terminal::print(format_args!("{label:<11} {value}"))?;
    }
    let Detail { brief, result, error, .. } = delegation;
    for (label, text) in
        [("Brief", brief), ("Result", result), ("Report", &delegation.report()), ("Error", error)]
    {
        if let Some(text) = text.as_deref().filter(|text| !text.is_empty()) {
            let indented = plain(text).trim_end().replace('\n', "\n  ");
            terminal::print(format_args!("\n{label}\n  {indented}"))?;
        }
    }
    for asked in delegation.turn.iter().flat_map(|turn| &turn.question) {
        terminal::print(format_args!("\nQuestion\n{}", question::describe(asked)))?;
    }
    Ok(())
}

fn terms(work: &Detail) -> Vec<(&'static str, String)> {
    let priority = work.priority.filter(|it| *it != 0);
    let mut facts = Vec::from_iter(priority.map(|it| ("Priority", it.to_string())));
    for other in work.dependencies.iter().flatten().map(|it| &it.delegation) {
        facts.push(("Depends on", format!("{} ({:?})", other.id, other.status)));
    }
    facts.extend(work.not_before.map(|time| ("Not before", terminal::time(time))));
    let limits = work.limits.iter().flat_map(|it| {
        let (tokens, seconds) =
            (it.tokens.map(|it| format!("{it} tokens")), it.seconds.map(|it| format!("{it} s")));
        [it.cost_usd.map(terminal::dollars), tokens, seconds]
    });
    facts.extend(limits.flatten().map(|limit| ("Limit", limit)));
    if let Some(spent) = &work.spent {
        facts.push((
            "Spent",
            format!("{}, {} tokens", terminal::dollars(spent.cost_usd), spent.tokens),
        ));
    }
    facts.extend(work.model.iter().map(|model| ("Model", one_line(model))));
    let labels = work.labels.iter().flatten();
    facts.extend(labels.map(|it| ("Label", one_line(&format!("{}={}", it.key, it.value)))));
    facts
}
