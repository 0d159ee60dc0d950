//! Reads a job as one line of JSON, and prints what it measured as another. It knows no server's
//! schema, and runs on one thread, to leave the machine to the server. Two jobs measure nothing,
//! and serve until they are killed.

mod bare;
mod distance;
mod http;
mod repeat;
mod watch;

use std::{io::stdin, time::Duration};

use serde::Deserialize;
use serde_json::{Value, json};

#[derive(Deserialize)]
#[serde(tag = "job", rename_all = "camelCase")]
enum Job {
    Repeat(repeat::Job),
    Watch(watch::Job),
    Bare,
    Distance { port: u16 },
}

#[tokio::main(flavor = "current_thread")]
async fn main() -> anyhow::Result<()> {
    let measured = match serde_json::from_str(&read_line()?)? {
        Job::Repeat(job) => job.run().await?,
        Job::Watch(job) => job.run().await?,
        Job::Bare => return bare::serve().await,
        Job::Distance { port } => return Ok(distance::serve(port)?),
    };
    println!("{measured}");
    Ok(())
}

fn read_line() -> anyhow::Result<String> {
    Ok(stdin().lines().next().transpose()?.unwrap_or_default())
}

/// In milliseconds.
fn percentiles(mut times: Vec<Duration>) -> Value {
    times.sort_unstable();
    let at = |percent: usize| Some(times.get(times.len() * percent / 100)?.as_secs_f64() * 1e3);
    json!({ "p50": at(50), "p99": at(99) })
}
