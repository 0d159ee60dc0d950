//! The sending half of a socket. It has no queue, so a slow client makes its subscriptions wait and
//! not pile up.

use std::{future::poll_fn, sync::Arc};

use axum::body::Bytes;
use futures_util::{SinkExt, stream::SplitSink};
use hyper::upgrade::Upgraded;
use hyper_util::rt::TokioIo;
use tokio::sync::Mutex;
use tokio_tungstenite::{
    WebSocketStream,
    tungstenite::{
        Message, Result,
        protocol::frame::{
            Frame,
            coding::{Data, OpCode},
        },
    },
};

/// The library's buffer stays as large as the largest frame, so a long message goes in several.
const FRAME_BYTES: usize = 32 * 1024;

pub(super) type Socket = WebSocketStream<TokioIo<Upgraded>>;

#[derive(Clone)]
pub(super) struct Outlet(Arc<Mutex<Sending>>);

struct Sending {
    sink: SplitSink<Socket, Message>,
    /// What is left of a message, and the kind of its next frame. If its operation is stopped
    /// midway, the next sender completes it.
    rest: Option<(Bytes, Data)>,
}

impl Outlet {
    pub(super) fn new(sink: SplitSink<Socket, Message>) -> Self {
        Self(Arc::new(Mutex::new(Sending { sink, rest: None })))
    }

    pub(super) async fn send(&self, json: Bytes) -> Result<()> {
        let mut sending = self.0.lock().await;
        sending.complete().await?;
        sending.rest = Some((json, Data::Text));
        sending.complete().await
    }

    /// Sends what a stopped operation has left of its message.
    pub(super) async fn complete(&self) -> Result<()> {
        self.0.lock().await.complete().await
    }

    /// A ping or a close.
    pub(super) async fn control(&self, message: Message) -> Result<()> {
        let mut sending = self.0.lock().await;
        sending.complete().await?;
        sending.sink.send(message).await
    }
}

impl Sending {
    async fn complete(&mut self) -> Result<()> {
        while self.rest.is_some() {
            poll_fn(|context| self.sink.poll_ready_unpin(context)).await?;
            let Some((mut rest, kind)) = self.rest.take() else { break };
            let piece = rest.split_to(rest.len().min(FRAME_BYTES));
            let frame = Frame::message(piece, OpCode::Data(kind), rest.is_empty());
            self.rest = (!rest.is_empty()).then_some((rest, Data::Continue));
            self.sink.start_send_unpin(Message::Frame(frame))?;
            self.sink.flush().await?;
        }
        Ok(())
    }
}
