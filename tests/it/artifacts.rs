//! Uploads and downloads.

use futures_util::{StreamExt, stream};
use reqwest::{Body, RequestBuilder};
use tokio::{io::AsyncWriteExt, net::TcpStream};

use crate::harness::*;

const SHA256_OF_ABC: &str = "ba7816bf8f01cfea414140de5dae2223b00361a396177a9cb410ff61f20015ad";

/// Enough for three parts of a multipart upload.
pub fn large() -> Vec<u8> {
    let mut bytes = vec![0; 11 << 20];
    fastrand::Rng::with_seed(5).fill(&mut bytes);
    bytes
}

pub async fn refused(request: RequestBuilder) -> (u16, String) {
    let response = request.send().await.unwrap();
    (response.status().as_u16(), error_code(&response.json().await.unwrap()).to_owned())
}

/// An upload that has sent these bytes, and promises as many again.
async fn half_sent(baton: &Baton, claim: &Claim, bytes: &[u8]) -> TcpStream {
    let mut socket = TcpStream::connect(baton.url.trim_start_matches("http://")).await.unwrap();
    let head = format!(
        "PUT /artifacts?name=half HTTP/1.1\r\nhost: baton\r\nauthorization: Bearer {}\r\n\
         content-length: {}\r\n\r\n",
        claim.api.token,
        2 * bytes.len()
    );
    socket.write_all(&[head.as_bytes(), bytes].concat()).await.unwrap();
    eventually(async || baton.database.count("uploads").await == 1).await;
    socket
}

#[tokio::test]
async fn each_run_serves_its_own_bytes_and_never_as_a_page() {
    let baton = Baton::start().await;
    let (member, mut runs) = (baton.member(), Vec::new());
    for svg in ["<svg>one</svg>", "<svg><script>two</script></svg>"] {
        let (_, claim) = baton.running().await;
        let request = claim.put(&[("name", "../a \"b\".svg"), ("role", "render")]);
        request.header("content-type", "image/svg+xml").body(svg).send().await.unwrap();
        runs.push((claim, svg));
    }
    for (claim, svg) in &runs {
        let listed = &member.artifacts(&claim.run).await[0];
        assert_eq!([&listed["name"], &listed["role"]], ["../a \"b\".svg", "RENDER"]);
        let response = member.fetch(&listed["url"], &[]).await;
        let header = |name: &str| response.headers()[name].to_str().unwrap();
        assert_eq!(header("content-type"), "image/svg+xml");
        assert!(header("content-security-policy").starts_with("sandbox; default-src 'none'"));
        assert!(header("content-disposition").starts_with("attachment;"));
        assert_eq!(header("x-content-type-options"), "nosniff");
        assert_eq!(response.text().await.unwrap(), *svg);
    }
    assert_eq!(baton.stored_files().len(), 2);
}

#[tokio::test]
async fn a_download_takes_a_range_and_needs_its_exact_url() {
    let baton = Baton::start().await;
    let (member, (_, claim), bytes) = (baton.member(), baton.running().await, large());
    claim.upload("large", "output", bytes.clone()).await;
    claim.upload("empty", "log", "").await;
    let listed = member.artifacts(&claim.run).await;
    let (url, size) = (&listed[0]["url"], bytes.len());
    assert_eq!(listed[0]["size"].as_f64(), Some(size as f64));
    assert_eq!(member.fetch(&listed[1]["url"], &[]).await.text().await.unwrap(), "");

    for (range, status, expected) in [
        ("bytes=2-4", 206, &bytes[2..5]),
        ("bytes=-3", 206, &bytes[size - 3..]),
        ("bytes=11534000-99999999", 206, &bytes[11_534_000..]),
        ("bytes=99999999-", 416, &[]),
        ("bytes=0-1,4-5", 200, &bytes),
    ] {
        let response = member.fetch(url, &[("range", range)]).await;
        assert_eq!(response.status(), status, "{range}");
        assert!(response.bytes().await.unwrap() == expected, "{range}");
    }
    let stale = [("range", "bytes=2-4"), ("if-range", "\"other\"")];
    assert_eq!(member.fetch(url, &stale).await.status(), 200);
    let url = text(url);
    assert!(member.fetch(&json!(url[..url.len() - 2]), &[]).await.status().is_client_error());
}

#[tokio::test]
async fn a_bad_upload_is_refused_by_name_and_leaves_nothing() {
    let baton = Baton::with(&["--max-artifact-bytes", "8000000"]).await;
    let (member, (_, claim)) = (baton.member(), baton.running().await);
    let named = || claim.put(&[("name", "a")]);
    let unsized_body = Body::wrap_stream(stream::iter([large()]).map(Ok::<_, std::io::Error>));
    let as_member = Claim { api: member.clone(), ..claim.clone() };
    let forged = Claim { api: baton.bearing(&claim.api.token[..60]), ..claim.clone() };
    for (request, status, code) in [
        (named().body(large()), 413, "LIMIT_EXCEEDED"),
        (named().body(unsized_body), 413, "LIMIT_EXCEEDED"),
        (
            claim.put(&[("name", "a"), ("sha256", SHA256_OF_ABC)]).body("abd"),
            400,
            "DIGEST_MISMATCH",
        ),
        (claim.put(&[("name", "a"), ("role", "poster")]), 400, "INVALID_INPUT"),
        (claim.put(&[("name", "")]), 400, "INVALID_INPUT"),
        (claim.put(&[]), 400, "INVALID_INPUT"),
        (named().header("content-type", "image"), 400, "INVALID_INPUT"),
        (as_member.put(&[("name", "a")]), 403, "FORBIDDEN"),
        (forged.put(&[("name", "a")]), 401, "UNAUTHENTICATED"),
    ] {
        assert_eq!(refused(request).await, (status, code.to_owned()));
    }

    let mut socket = half_sent(&baton, &claim, &large()[..3_000_000]).await;
    socket.shutdown().await.unwrap();
    let mut answer = String::new();
    tokio::io::AsyncReadExt::read_to_string(&mut socket, &mut answer).await.unwrap();
    assert!(answer.contains("UPLOAD_TRUNCATED"), "{answer}");

    claim.finish("COMPLETED").await;
    assert_eq!(refused(named().body("late")).await, (409, "ALREADY_FINISHED".to_owned()));
    assert_eq!(member.artifacts(&claim.run).await, json!([]));
    assert_eq!(baton.stored_files(), [""; 0].map(std::path::PathBuf::from));
}

#[tokio::test]
async fn a_repeated_upload_is_stored_once_and_a_name_keeps_its_bytes() {
    let baton = Baton::start().await;
    let (_, claim) = baton.running().await;
    let id = claim.upload("a", "output", "abc").await;
    assert_eq!(claim.upload("a", "output", "abc").await, id);
    let other = claim.put(&[("name", "a"), ("role", "output")]).body("abd");
    assert_eq!(refused(other).await, (409, "KEY_REUSED".to_owned()));
    assert_eq!(each(&baton.member().artifacts(&claim.run).await, "/sha256"), [SHA256_OF_ABC]);
    assert_eq!(baton.stored_files().len(), 1);
}

#[tokio::test]
async fn an_upload_that_a_crash_cut_short_is_swept() {
    let mut baton = Baton::start().await;
    let (_, claim) = baton.running().await;
    let _socket = half_sent(&baton, &claim, &large()).await;
    eventually(async || !baton.stored_files().is_empty()).await;
    baton.server.crash_and_restart().await;
    claim.finish("FAILED").await;
    eventually(async || baton.database.count("uploads").await == 0).await;
    assert!(baton.stored_files().is_empty());
    assert_eq!(baton.member().artifacts(&claim.run).await, json!([]));
}

#[tokio::test]
async fn an_event_shows_its_own_frame_or_the_last_one_before_it() {
    let baton = Baton::start().await;
    let (member, (_, claim)) = (baton.member(), baton.running().await);
    let step = |frame: Option<&str>| json!({ "frame": frame, "content": { "progress": { "title": "step" } } });
    claim.upload("1", "frame", "").await;
    claim.append(json!([step(None), step(Some("1")), step(None)])).await;
    claim.upload("2", "frame", "").await;
    claim.append(json!([step(Some("3")), step(Some("3")), step(None)])).await;
    claim.upload("3", "frame", "").await;
    claim.upload("notes", "log", "").await;

    let fields = "events(kinds: [PROGRESS]) { nodes { frame { name } } }
                  artifacts(role: FRAME) { nodes { name cursor } }";
    let run = member.read("run", &claim.run, fields).await;
    let frames = items(&run["events"]["nodes"]).iter().map(|it| it["frame"]["name"].clone());
    assert_eq!(frames.collect::<Value>(), json!([null, "1", "1", "3", "3", "3"]));
    assert_eq!(each(&run["artifacts"]["nodes"], "/name"), ["1", "2", "3"]);

    // A frame that no event carries is reached from the one before it.
    let cursor = &run["artifacts"]["nodes"][0]["cursor"];
    let next = format!("artifacts(role: FRAME, first: 1, after: {cursor}) {{ nodes {{ name }} }}");
    let next = member.read("run", &claim.run, &next).await;
    assert_eq!(each(&next["artifacts"]["nodes"], "/name"), ["2"]);
}

#[tokio::test]
async fn a_download_honours_its_conditions() {
    let baton = Baton::start().await;
    let ((_, claim), member) = (baton.running().await, baton.member());
    claim.upload("notes", "OTHER", "kept").await;
    let run = member.read("run", &claim.run, "artifacts { nodes { url sha256 } }").await;
    let artifact = &run["artifacts"]["nodes"][0];
    let (tag, weak) = (artifact["sha256"].to_string(), format!("\"a\", W/{}", artifact["sha256"]));
    for (header, status) in [
        (("if-none-match", &*tag), 304),
        (("if-none-match", &*weak), 304),
        (("if-none-match", "\"other\""), 200),
        (("if-match", &*tag), 200),
        (("if-match", "\"other\""), 412),
    ] {
        assert_eq!(member.fetch(&artifact["url"], &[header]).await.status(), status, "{header:?}");
    }
}
