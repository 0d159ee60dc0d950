//! An agent's life in one run, whichever protocol it speaks: it starts in time, ends when it is
//! told to, and leaves a true reason if it does neither.

use std::{future::pending, time::Duration};

use tokio::time::sleep;
use tokio_util::sync::CancellationToken;

use super::{
    AgentTerms, Outcome, Protocol, Stage, acp, claude,
    dialog::{Dialog, Fault},
    memory::Memory,
    wire::{Ends, Wire},
};
use crate::{Error, process::Exit};

pub(super) async fn drive(
    protocol: Protocol,
    terms: &AgentTerms,
    stage: &Stage<'_>,
) -> Result<Outcome, Error> {
    loop {
        let dialog = Dialog::new(stage, terms, Memory::recall(stage).await?);
        let outcome = attend(protocol, &dialog).await;
        dialog.close(matches!(outcome, Outcome::Failed(_))).await;
        match outcome {
            // The bookmark has gone, so the next start is from the history.
            Outcome::Failed(cause)
                if dialog.memory.session.is_some() && !dialog.opened.is_cancelled() =>
            {
                dialog
                    .note(&format!("the agent's own session could not be continued: {cause}"))
                    .await;
            }
            outcome => return Ok(outcome),
        }
    }
}

/// Starts the agent, and returns once it has gone.
async fn attend(protocol: Protocol, dialog: &Dialog<'_>) -> Outcome {
    let (stage, terminate) = (dialog.stage, CancellationToken::new());
    let program = stage.run.program;
    let (wire, Ends { input, output, reader }) = Wire::new();
    let mut task = stage.task(input, output, terminate.clone());
    if let Protocol::StreamJson = protocol {
        claude::prepare(&mut task, dialog);
    }
    let gone = CancellationToken::new();
    let live = async {
        let _at_the_end = gone.drop_guard_ref();
        program.run(task).await
    };
    let talk = async {
        let (talked, grace) = tokio::select! {
            biased;
            talked = talk(protocol, wire, dialog) => (talked, program.grace),
            outcome = overdue(dialog) => (Ok(outcome), Duration::ZERO),
        };
        if matches!(talked, Ok(Outcome::Completed { .. })) {
            dialog.answered.cancel();
        }
        // Its input has closed. It may still be saving its session.
        gone.run_until_cancelled(sleep(grace)).await;
        terminate.cancel();
        talked
    };
    let (exit, talked, last_words) = tokio::join!(live, talk, reader.read(dialog));

    let cause = match (talked, exit) {
        (_, Exit::NotStarted(cause)) => return Outcome::NotStarted(cause),
        (Ok(outcome), _) => return outcome,
        (Err(_), _) if stage.run.halt.is_cancelled() => return Outcome::Halted,
        (Err(Fault::Outage(report)), _) => return Outcome::Outage(report),
        (Err(Fault::Failed(cause)), _) => cause,
        (Err(Fault::Silent), exit) => match (last_words, exit) {
            (Err(unreadable), _) => unreadable,
            (Ok(words), exit) => crash(exit, &words),
        },
    };
    // An agent's own words for a model that does not exist may not say which.
    Outcome::Failed(match stage.run.claim.model().filter(|model| !cause.contains(model)) {
        Some(model) => format!("with the model {model}, {cause}"),
        None => cause,
    })
}

async fn talk(protocol: Protocol, wire: Wire, dialog: &Dialog<'_>) -> Result<Outcome, Fault> {
    match protocol {
        Protocol::Acp => acp::talk(wire, dialog).await,
        Protocol::StreamJson => claude::talk(wire, dialog).await,
    }
}

/// Ends when the agent has had its time to start, or to obey a cancel.
async fn overdue(dialog: &Dialog<'_>) -> Outcome {
    let (run, limit) = (dialog.stage.run, dialog.terms.startup_limit);
    let unopened = async {
        if dialog.opened.run_until_cancelled(run.signals.sleep_connected(limit)).await.is_none() {
            pending().await
        }
        let limit = humantime::format_duration(limit);
        Outcome::Failed(format!("the agent did not start a session within {limit}"))
    };
    let deaf = async {
        run.halt.cancelled().await;
        if dialog.opened.is_cancelled() {
            sleep(run.program.grace).await;
        }
        Outcome::Halted
    };
    tokio::select! {
        outcome = unopened => outcome,
        outcome = deaf => outcome,
    }
}

fn crash(exit: Exit, last_words: &str) -> String {
    let how = match &exit {
        Exit::Success => "exited",
        Exit::Failure(how) | Exit::NotStarted(how) => how,
        Exit::Terminated => "closed its output",
    };
    let cause = format!("the agent's turn did not end: it {how}");
    if last_words.is_empty() { cause } else { format!("{cause}. It last wrote:\n{last_words}") }
}
