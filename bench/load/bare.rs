//! The least that a server can do for its subscribers: it writes the body of each POST to every
//! socket, as it came. It prints its address.

use std::sync::Arc;

use anyhow::Result;
use futures_util::{SinkExt, StreamExt};
use http_body_util::BodyExt;
use hyper::{Request, Response, body::Incoming, server::conn::http1, service::service_fn};
use hyper_util::rt::TokioIo;
use serde_json::json;
use tokio::{
    net::{TcpListener, TcpStream},
    sync::Mutex,
};
use tokio_tungstenite::{
    WebSocketStream, accept_hdr_async,
    tungstenite::{Message, Utf8Bytes, handshake::server},
};

type Sockets = Arc<Mutex<Vec<WebSocketStream<TcpStream>>>>;

pub(crate) async fn serve() -> Result<()> {
    let (listener, sockets) = (TcpListener::bind("127.0.0.1:0").await?, Sockets::default());
    println!("{}", json!(listener.local_addr()?));
    loop {
        tokio::spawn(converse(listener.accept().await?.0, sockets.clone()));
    }
}

async fn converse(stream: TcpStream, sockets: Sockets) -> Result<()> {
    stream.set_nodelay(true)?;
    let mut method = [0];
    stream.peek(&mut method).await?;
    if method == *b"G" {
        let socket = subscribe(stream).await?;
        sockets.lock().await.push(socket);
        return Ok(());
    }
    let service = service_fn(|request| publish(request, sockets.clone()));
    Ok(http1::Builder::new().serve_connection(TokioIo::new(stream), service).await?)
}

async fn subscribe(stream: TcpStream) -> Result<WebSocketStream<TcpStream>> {
    let agree = |request: &server::Request, mut response: server::Response| {
        let name = hyper::header::SEC_WEBSOCKET_PROTOCOL;
        response.headers_mut().insert(&name, request.headers()[&name].clone());
        Ok(response)
    };
    let mut socket = accept_hdr_async(stream, agree).await?;
    socket.next().await;
    socket.send(Message::text(json!({ "type": "connection_ack" }).to_string())).await?;
    socket.next().await;
    Ok(socket)
}

async fn publish(request: Request<Incoming>, sockets: Sockets) -> Result<Response<String>> {
    let text = Utf8Bytes::try_from(request.collect().await?.to_bytes())?;
    for socket in sockets.lock().await.iter_mut() {
        socket.send(Message::Text(text.clone())).await?;
    }
    Ok(Response::default())
}
