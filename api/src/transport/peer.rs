//! One connection. Until it shows a token it is a stranger's, and may send little.

use std::{
    io::{self, IoSlice},
    pin::Pin,
    sync::Arc,
    task::{Context, Poll, ready},
    time::Duration,
};

use baton_domain::Refusal;
use parking_lot::Mutex;
use tokio::{
    io::{AsyncRead, AsyncWrite, ReadBuf},
    net::TcpStream,
    time::{Instant, Sleep, sleep},
};
use tokio_util::sync::CancellationToken;

use crate::admission::{Admission, Counted, Holder, Reservation};

/// For each request. It is enough for the longest URL, or for a socket's greeting.
pub(super) const STRANGER_BYTES: usize = 128 * 1024;
/// A client that takes no byte for this long has stopped reading.
const WRITE_TIMEOUT: Duration = Duration::from_secs(30);
/// How long input is read and dropped after the last reply, and the pause that ends that early.
const LINGER: Duration = Duration::from_secs(5);
const LINGER_PAUSE: Duration = Duration::from_millis(500);
/// A socket's messages up to this size are part of what any connection costs.
const SMALL_MESSAGE_BYTES: usize = 8 * 1024;

pub(super) struct Peer {
    standing: Mutex<Standing>,
    reading: Mutex<Reading>,
    /// Cancelled to close a stranger's connection.
    pub(super) evicted: CancellationToken,
}

enum Standing {
    Stranger {
        active_at: Instant,
        /// Takes it off the list of strangers when it is dropped.
        _slot: Box<dyn Send>,
    },
    Known {
        _counted: Counted,
    },
}

/// What limits the bytes that it sends. `read` counts from its last request or whole message.
enum Reading {
    /// A stranger's request, or a socket that has not greeted.
    Capped { read: usize },
    /// Each request charges for its own body.
    Requests,
    /// A socket's buffer stays as large as its largest message, so that is what it is charged for.
    Messages { read: usize, buffer: Reservation },
}

/// A connection's bytes, as its [`Peer`] allows them.
pub(super) struct Wire {
    stream: TcpStream,
    peer: Arc<Peer>,
    stalled: Option<Pin<Box<Sleep>>>,
    /// Once it has been shut down: the wait for more input, and when all waiting ends.
    lingering: Option<(Pin<Box<Sleep>>, Instant)>,
}

impl Peer {
    pub(super) fn stranger(slot: impl Send + 'static) -> Self {
        let standing = Standing::Stranger { active_at: Instant::now(), _slot: Box::new(slot) };
        let reading = Mutex::new(Reading::Capped { read: 0 });
        Self { standing: Mutex::new(standing), reading, evicted: CancellationToken::new() }
    }

    /// The connection counts for the first caller who proves itself on it.
    pub(super) fn identify(&self, admission: &Admission, holder: Holder) -> Result<(), Refusal> {
        let mut standing = self.standing.lock();
        if let Standing::Stranger { .. } = *standing {
            let known = Standing::Known { _counted: admission.open_connection(holder)? };
            let stranger = std::mem::replace(&mut *standing, known);
            // Leaving the list takes the list's lock, which must never come after this one.
            drop(standing);
            drop(stranger);
            *self.reading.lock() = Reading::Requests;
        }
        Ok(())
    }

    /// How long a stranger has neither begun a request nor taken any of a reply.
    pub(super) fn idle_for(&self) -> Option<Duration> {
        let Standing::Stranger { active_at, .. } = *self.standing.lock() else { return None };
        Some(active_at.elapsed())
    }

    /// Earlier requests on the connection do not vouch for a socket.
    pub(super) fn await_greeting(&self) {
        *self.reading.lock() = Reading::Capped { read: 0 };
    }

    pub(super) fn charge_messages_to(&self, buffer: Reservation) {
        *self.reading.lock() = Reading::Messages { read: 0, buffer };
    }

    pub(super) fn begin_request(&self) {
        self.note_activity();
        if let Reading::Capped { read } = &mut *self.reading.lock() {
            *read = 0;
        }
    }

    pub(super) fn end_message(&self) {
        if let Reading::Messages { read, .. } = &mut *self.reading.lock() {
            *read = 0;
        }
    }

    fn note_read(&self, bytes: usize) -> io::Result<()> {
        match &mut *self.reading.lock() {
            Reading::Capped { read } => {
                *read += bytes;
                let too_much = || io::Error::other("too much was sent without a token");
                (*read <= STRANGER_BYTES).then_some(()).ok_or_else(too_much)
            }
            Reading::Requests => Ok(()),
            Reading::Messages { read, buffer } => {
                *read += bytes;
                let size = buffer.bytes().max(read.saturating_sub(SMALL_MESSAGE_BYTES));
                buffer.resize(size).map_err(|it| io::Error::new(io::ErrorKind::OutOfMemory, it))
            }
        }
    }

    fn note_activity(&self) {
        if let Standing::Stranger { active_at, .. } = &mut *self.standing.lock() {
            *active_at = Instant::now();
        }
    }
}

impl Wire {
    pub(super) fn new(stream: TcpStream, peer: Arc<Peer>) -> Self {
        // Small deliveries must not wait for the acknowledgement of the one before.
        let _ = stream.set_nodelay(true);
        Self { stream, peer, stalled: None, lingering: None }
    }
}

impl AsyncRead for Wire {
    fn poll_read(
        mut self: Pin<&mut Self>,
        context: &mut Context<'_>,
        buffer: &mut ReadBuf<'_>,
    ) -> Poll<io::Result<()>> {
        let before = buffer.filled().len();
        ready!(Pin::new(&mut self.stream).poll_read(context, buffer))?;
        Poll::Ready(self.peer.note_read(buffer.filled().len() - before))
    }
}

impl AsyncWrite for Wire {
    fn poll_write(
        self: Pin<&mut Self>,
        context: &mut Context<'_>,
        bytes: &[u8],
    ) -> Poll<io::Result<usize>> {
        self.poll_write_vectored(context, &[IoSlice::new(bytes)])
    }

    fn poll_write_vectored(
        mut self: Pin<&mut Self>,
        context: &mut Context<'_>,
        pieces: &[IoSlice<'_>],
    ) -> Poll<io::Result<usize>> {
        let written = match pieces {
            [only] => Pin::new(&mut self.stream).poll_write(context, only),
            _ => Pin::new(&mut self.stream).poll_write_vectored(context, pieces),
        };
        if written.is_ready() {
            self.stalled = None;
            self.peer.note_activity();
            return written;
        }
        let stalled = self.stalled.get_or_insert_with(|| Box::pin(sleep(WRITE_TIMEOUT)));
        stalled.as_mut().poll(context).map(|()| Err(io::ErrorKind::TimedOut.into()))
    }

    fn is_write_vectored(&self) -> bool {
        true
    }

    fn poll_flush(mut self: Pin<&mut Self>, context: &mut Context<'_>) -> Poll<io::Result<()>> {
        Pin::new(&mut self.stream).poll_flush(context)
    }

    /// Closing with unread input resets the connection, so a client that is still sending a refused
    /// body would never read the refusal.
    fn poll_shutdown(mut self: Pin<&mut Self>, context: &mut Context<'_>) -> Poll<io::Result<()>> {
        let Self { stream, lingering, .. } = &mut *self;
        if lingering.is_none() {
            ready!(Pin::new(&mut *stream).poll_shutdown(context))?;
        }
        let (pause, end) = lingering
            .get_or_insert_with(|| (Box::pin(sleep(LINGER_PAUSE)), Instant::now() + LINGER));
        let mut dropped = [0; 16 * 1024];
        while Instant::now() < *end {
            let mut dropped = ReadBuf::new(&mut dropped);
            match Pin::new(&mut *stream).poll_read(context, &mut dropped) {
                Poll::Pending => return pause.as_mut().poll(context).map(Ok),
                Poll::Ready(Ok(())) if !dropped.filled().is_empty() => {
                    pause.as_mut().reset(Instant::now() + LINGER_PAUSE);
                }
                Poll::Ready(_) => break,
            }
        }
        Poll::Ready(Ok(()))
    }
}
