//! Accepts connections. Only so many may be strangers' at once. The oldest of those makes way for
//! a new one, so a flood cannot keep out a client that shows its token promptly.

use std::{
    collections::BTreeMap,
    pin::pin,
    sync::{Arc, Weak},
    time::Duration,
};

use axum::{Router, http::Request};
use hyper::{
    body::Incoming,
    server::conn::http1,
    service::{Service, service_fn},
};
use hyper_util::{
    rt::{TokioIo, TokioTimer},
    service::TowerToHyperService,
};
use parking_lot::Mutex;
use tokio::{
    net::{TcpListener, TcpStream},
    time::{Instant, sleep},
};
use tokio_util::sync::CancellationToken;

use super::{
    App,
    peer::{Peer, STRANGER_BYTES, Wire},
};

const MOST_STRANGERS: usize = 1024;
/// How long a stranger keeps its place, however many others wait.
const GRACE: Duration = Duration::from_millis(250);
const STRANGER_IDLE: Duration = Duration::from_secs(10);
/// Longer than the minute after which most proxies and clients close an idle connection themselves.
const IDLE: Duration = Duration::from_secs(75);
const RETRY: Duration = Duration::from_millis(10);

/// By the order of their arrival.
type Strangers = Arc<Mutex<BTreeMap<u64, (Weak<Peer>, Instant)>>>;

/// A connection's entry among the strangers.
struct Slot(Strangers, u64);

impl Drop for Slot {
    fn drop(&mut self) {
        self.0.lock().remove(&self.1);
    }
}

/// Never returns. Each connection is a task of `app.connections`.
pub(super) async fn accept(app: &App, listener: TcpListener, router: Router, open_files: usize) {
    let (strangers, most) = (Strangers::default(), MOST_STRANGERS.min(open_files / 4));
    let accept = async {
        for number in 0.. {
            let stream = match listener.accept().await {
                Ok((stream, _)) => stream,
                Err(cause) => {
                    tracing::debug!(%cause, "cannot accept a connection");
                    sleep(RETRY).await;
                    continue;
                }
            };
            while !evict_oldest_if_full(&strangers, most) {
                sleep(RETRY).await;
            }
            let peer = Arc::new(Peer::stranger(Slot(strangers.clone(), number)));
            strangers.lock().insert(number, (Arc::downgrade(&peer), Instant::now()));
            app.connections.spawn(serve(stream, peer, router.clone(), app.closing.clone()));
        }
    };
    tokio::join!(accept, evict_idle(&strangers));
}

/// Answers whether another stranger fits.
fn evict_oldest_if_full(strangers: &Strangers, most: usize) -> bool {
    let mut all = strangers.lock();
    if all.len() < most {
        return true;
    }
    let oldest = all.first_entry().filter(|oldest| oldest.get().1.elapsed() >= GRACE);
    let Some((oldest, _)) = oldest.map(|it| it.remove()) else { return false };
    // Dropping a peer takes the lock.
    drop(all);
    oldest.upgrade().inspect(|peer| peer.evicted.cancel());
    true
}

async fn evict_idle(strangers: &Strangers) {
    loop {
        sleep(STRANGER_IDLE / 10).await;
        let all: Vec<_> = strangers.lock().values().map(|(peer, _)| peer.clone()).collect();
        for peer in all.iter().filter_map(Weak::upgrade) {
            if peer.idle_for() > Some(STRANGER_IDLE) {
                peer.evicted.cancel();
            }
        }
    }
}

async fn serve(stream: TcpStream, peer: Arc<Peer>, router: Router, closing: CancellationToken) {
    let (routes, wire) = (TowerToHyperService::new(router), Wire::new(stream, peer.clone()));
    let service = service_fn(|mut request: Request<Incoming>| {
        peer.begin_request();
        request.extensions_mut().insert(peer.clone());
        routes.call(request)
    });
    let mut http = http1::Builder::new();
    http.timer(TokioTimer::new()).header_read_timeout(IDLE).max_buf_size(STRANGER_BYTES);
    let mut connection = pin!(http.serve_connection(TokioIo::new(wire), service).with_upgrades());
    let converse = async {
        if closing.run_until_cancelled(connection.as_mut()).await.is_none() {
            connection.as_mut().graceful_shutdown();
            let _ = connection.await;
        }
    };
    peer.evicted.run_until_cancelled(converse).await;
}
