//! The worker's end of the pipes to a supervisor. Dropping it kills the run.

use std::{io, os::fd::OwnedFd, process::Stdio};

use baton_sandbox::protocol::{Launch, ORDERS_FD, Order, REPORTS_FD, Report};
use command_fds::{CommandFdExt, FdMapping};
use serde::Serialize;
use tokio::{
    io::{AsyncBufReadExt, AsyncWriteExt, BufReader, Lines},
    net::unix::pipe::{Receiver, Sender},
    process::{ChildStderr, ChildStdin, ChildStdout, Command},
};
use tokio_util::task::TaskTracker;

use super::environment::Environment;

pub(super) struct Supervisor {
    pub(super) orders: Orders,
    pub(super) reports: Reports,
    pub(super) stdin: ChildStdin,
    pub(super) stdout: ChildStdout,
    pub(super) stderr: ChildStderr,
}

pub(super) struct Orders(Sender);

pub(super) struct Reports(Lines<BufReader<Receiver>>);

impl Supervisor {
    /// A task in `alive` lasts until every process of the run has gone.
    pub(super) async fn start(
        launch: &Launch,
        environment: Environment,
        alive: &TaskTracker,
    ) -> io::Result<Self> {
        let ((its_orders, orders), (reports, its_reports)) = (io::pipe()?, io::pipe()?);
        let mut command = baton_sandbox::command(launch.confinement.is_some())?;
        let pipes: [(_, OwnedFd); 2] =
            [(ORDERS_FD, its_orders.into()), (REPORTS_FD, its_reports.into())];
        let pipes = pipes.map(|(child_fd, parent_fd)| FdMapping { parent_fd, child_fd });
        command.fd_mappings(pipes.into()).map_err(io::Error::other)?;
        command.env_clear().envs(environment).current_dir("/");
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());

        let mut child = Command::from(command).spawn()?;
        let (Some(stdin), Some(stdout), Some(stderr)) =
            (child.stdin.take(), child.stdout.take(), child.stderr.take())
        else {
            unreachable!("all three are piped");
        };
        alive.spawn(async move { child.wait().await });
        let mut orders = Orders(Sender::from_owned_fd(orders.into())?);
        let reports = Reports(BufReader::new(Receiver::from_owned_fd(reports.into())?).lines());
        orders.write(launch).await?;
        Ok(Self { orders, reports, stdin, stdout, stderr })
    }
}

impl Orders {
    pub(super) async fn send(&mut self, order: Order) {
        let _ = self.write(&order).await;
    }

    async fn write(&mut self, message: &impl Serialize) -> io::Result<()> {
        let line = serde_json::to_string(message)? + "\n";
        // If the supervisor has gone, its reports say why.
        let _ = self.0.write_all(line.as_bytes()).await;
        Ok(())
    }
}

impl Reports {
    /// `None` once the supervisor has ended.
    pub(super) async fn next(&mut self) -> Option<Report> {
        serde_json::from_str(&self.0.next_line().await.ok()??).ok()
    }
}
