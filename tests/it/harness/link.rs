use tokio::{
    io::copy_bidirectional,
    net::{TcpListener, TcpStream},
};
use tokio_util::{sync::CancellationToken, task::AbortOnDropHandle};

/// A way to a server that can be cut. From then on it swallows whatever is sent.
pub struct Link {
    pub url: String,
    cut: CancellationToken,
    _relay: AbortOnDropHandle<()>,
}

impl Link {
    pub async fn to(server: &str) -> Self {
        let listener = TcpListener::bind("127.0.0.1:0").await.unwrap();
        let (url, cut) =
            (format!("http://{}", listener.local_addr().unwrap()), CancellationToken::new());
        let (server, is_cut) = (server.trim_start_matches("http://").to_owned(), cut.clone());
        let relay = tokio::spawn(async move {
            while let Ok((mut near, _)) = listener.accept().await {
                let (mut far, is_cut) =
                    (TcpStream::connect(&server).await.unwrap(), is_cut.clone());
                tokio::spawn(async move {
                    is_cut.run_until_cancelled(copy_bidirectional(&mut near, &mut far)).await;
                    let _ = tokio::io::copy(&mut near, &mut tokio::io::sink()).await;
                });
            }
        });
        Self { url, cut, _relay: AbortOnDropHandle::new(relay) }
    }

    pub fn cut(&self) {
        self.cut.cancel();
    }
}
