//! The `baton` command line.

mod api;
mod command;
mod connection;
mod data_dir;
mod follow;
mod names;
mod pages;
mod private_list;
mod question;
mod server;
mod sign_in;
mod slack;
mod terminal;

use std::{io, process::ExitCode};

use clap::Parser;
use tokio::runtime::Builder;
use tracing_subscriber::EnvFilter;

#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

/// The exit code when Baton itself cannot do what was asked. Lower and higher ones are outcomes.
const TROUBLE: u8 = 2;
/// Resolvers recurse, and the default is too little for the deepest query that is allowed.
const STACK_BYTES: usize = 32 << 20;

/// The system of record for work delegated to AI agents.
#[derive(Parser)]
#[command(version)]
struct Cli {
    #[command(subcommand)]
    command: command::Command,

    /// What to log on standard error, such as `debug` or `warn,baton_storage=info`
    #[arg(long, env = "BATON_LOG", global = true, default_value = "info", value_name = "FILTER")]
    log: String,

    /// How to write the log
    #[arg(long, env = "BATON_LOG_FORMAT", global = true, default_value = "text")]
    #[arg(ignore_case = true, value_name = "FORMAT")]
    log_format: LogFormat,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum LogFormat {
    Text,
    Json,
}

fn main() -> ExitCode {
    baton_sandbox::supervise_if_asked();
    let cli = Cli::parse();
    let runtime = Builder::new_multi_thread().enable_all().thread_stack_size(STACK_BYTES).build();
    match runtime.map_err(Into::into).and_then(|runtime| runtime.block_on(run(cli))) {
        Ok(code) => code,
        Err(error) if is_broken_pipe(&error) => ExitCode::from(TROUBLE),
        Err(error) => {
            eprintln!("baton: {}", terminal::plain(&format!("{error:#}")));
            ExitCode::from(TROUBLE)
        }
    }
}

async fn run(cli: Cli) -> anyhow::Result<ExitCode> {
    // The demo tells of its worker's runs itself.
    let worker =
        if matches!(cli.command, command::Command::Demo(_)) { ",baton_worker=warn" } else { "" };
    // The protocols' libraries log whole messages, with their private text and their tokens.
    let quiet = "sqlx::postgres::notice=warn,rmcp=off,agent_client_protocol=off,tungstenite=off";
    let filter = EnvFilter::try_new(format!("{quiet}{worker},{}", cli.log))?;
    let log = tracing_subscriber::fmt().with_env_filter(filter).with_writer(io::stderr);
    match cli.log_format {
        LogFormat::Text => log.init(),
        LogFormat::Json => log.json().flatten_event(true).with_span_list(false).init(),
    }
    cli.command.run().await
}

/// Whoever read the output has left, as `head` does.
fn is_broken_pipe(error: &anyhow::Error) -> bool {
    error.downcast_ref::<io::Error>().is_some_and(|it| it.kind() == io::ErrorKind::BrokenPipe)
}

#[cfg(test)]
mod tests {
    use clap::{Arg, Command, CommandFactory};

    #[test]
    fn every_flag_has_an_environment_variable() {
        fn flags(command: &Command) -> Vec<&Arg> {
            command.get_arguments().chain(command.get_subcommands().flat_map(flags)).collect()
        }
        let cli = super::Cli::command();
        let flags = flags(&cli).into_iter();
        let bare = flags.filter(|flag| !flag.is_positional() && flag.get_env().is_none());
        assert_eq!(bare.map(ToString::to_string).collect::<Vec<_>>(), [""; 0]);
    }
}
