//! Takes one lane's jobs from the queue, and carries them out side by side.

use std::{collections::HashMap, time::Duration};

use baton_domain::Workspace;
use futures_util::{FutureExt, StreamExt, stream::FuturesUnordered};
use tokio::time::{sleep, timeout};

use crate::{
    database::{Error, Result},
    tables::job::{self, Job, JobId, Lane, TakenJob},
    use_cases::Store,
};

/// How often it looks for retries, and for jobs that another replica has left.
const POLL: Duration = Duration::from_secs(1);
const DEADLINE: Duration = Duration::from_secs(30);
const SHORTEST_RETRY: Duration = Duration::from_millis(250);
const LONGEST_RETRY: Duration = Duration::from_secs(15);

pub(super) async fn run(store: Store, lane: Lane) {
    // How many jobs a workspace may have under way before it gets no more.
    let share = match lane {
        Lane::Urgent => 100,
        Lane::Slow => 2,
        Lane::Webhooks => 25,
    };
    let (mut running, mut tasks) = (HashMap::<JobId, Workspace>::new(), FuturesUnordered::new());
    loop {
        // A failure is logged, and the next look makes up for it.
        for job in take(&store, lane, &running, share).await.unwrap_or_default() {
            let id = job.id;
            running.insert(id, job.workspace.clone());
            let work = store
                .tasks
                .closing
                .clone()
                .run_until_cancelled_owned(carry_out(store.clone(), job));
            tasks.push(tokio::spawn(work).map(move |_| id));
        }
        tokio::select! {
            () = store.jobs_added(lane).notified() => {}
            () = sleep(POLL) => {}
            Some(id) = tasks.next() => drop(running.remove(&id)),
        }
        while let Some(Some(id)) = tasks.next().now_or_never() {
            running.remove(&id);
        }
    }
}

async fn take(
    store: &Store,
    lane: Lane,
    running: &HashMap<JobId, Workspace>,
    share: i64,
) -> Result<Vec<TakenJob>> {
    let mut counts: HashMap<_, i64> = HashMap::new();
    running.values().for_each(|workspace| *counts.entry(workspace).or_default() += 1);
    let busy = counts
        .into_iter()
        .filter(|(_, count)| *count >= share)
        .map(|(workspace, _)| workspace.to_string());
    let busy: Vec<_> = busy.collect();
    let running: Vec<_> = running.keys().copied().collect();
    job::take(&mut store.database.own_connection().await?, lane, &busy, &running, share).await
}

async fn carry_out(store: Store, TakenJob { id, workspace, kind, attempts, job }: TakenJob) {
    // It answers whether the job is done. One that is not has made progress.
    let work = async {
        match job? {
            Job::Stop(child, stop) => store.pass_stop_on(&workspace, id, child, stop).await?,
            Job::Wake(notice) => store.notify_origin(&workspace, id, notice).await?,
            Job::FillSlots(batch) => store.fill_slots(&workspace, id, batch).await?,
            Job::CheckDependencies(work) => store.check_dependencies(&workspace, id, work).await?,
            Job::Charge(charge) => store.charge(&workspace, id, charge).await?,
            Job::Tell(news) => store.tell_webhooks(&workspace, id, news).await?,
            Job::Erase(session) => return store.erase_some(&workspace, id, session).await,
        }
        Ok(true)
    };
    let (delay, error) = match timeout(DEADLINE, work).await.unwrap_or(Err(Error::Unavailable)) {
        Ok(true) => return,
        Ok(false) => (Duration::ZERO, None),
        Err(error) => {
            if attempts.unsigned_abs().is_power_of_two() {
                tracing::warn!(job = id.0, kind, attempts, cause = %error, "a job failed, and will be tried again");
            }
            // A notice is refused while its origin's queue is full, which can change at any moment.
            let longest =
                if matches!(error, Error::Refused(_)) { SHORTEST_RETRY } else { LONGEST_RETRY };
            (longest.min(SHORTEST_RETRY * (1 << (attempts - 1).min(10))), Some(error.to_string()))
        }
    };
    // If this fails too, the job comes round again as if its replica had died.
    if let Ok(mut db) = store.database.own_connection().await {
        let _ = job::put_back(&mut db, id, delay, error.as_deref()).await;
    }
}
