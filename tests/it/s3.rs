//! Artifacts in a real S3 server.

use std::net::TcpListener;

use tempfile::TempDir;
use tokio::process::Command;

use crate::{
    artifacts::{large, refused},
    harness::*,
};

/// SeaweedFS on the loopback address, and the URL of its S3 gateway.
fn seaweed(folder: &TempDir) -> (Process, String) {
    // The server signs its requests, and the test looks on without a key.
    let identities = json!({ "identities": [
        { "name": "baton", "credentials": [{ "accessKey": "id", "secretKey": "key" }], "actions": ["Admin"] },
        { "name": "anonymous", "actions": ["Admin"] },
    ] });
    std::fs::write(folder.path().join("s3.json"), identities.to_string()).unwrap();
    let mut weed = Command::new("weed");
    weed.args(["server", "-s3", "-ip=127.0.0.1", "-ip.bind=127.0.0.1", "-master.telemetry=false"]);
    weed.args(["-master.volumeSizeLimitMB=64", "-volume.max=40", "-s3.port.iceberg=0", "-dir=."]);
    weed.arg("-s3.config=s3.json");
    let flags = ["s3", "master", "volume", "filer"]
        .map(|part| [format!("-{part}.port"), format!("-{part}.port.grpc")]);
    let free = [(); 8].map(|()| TcpListener::bind("127.0.0.1:0").unwrap());
    let ports = free.map(|listener| listener.local_addr().unwrap().port());
    weed.args(flags.as_flattened().iter().zip(ports).map(|(flag, port)| format!("{flag}={port}")));
    (
        Process::start(weed.current_dir(folder).kill_on_drop(true)),
        format!("http://127.0.0.1:{}", ports[0]),
    )
}

#[tokio::test]
#[ignore = "needs SeaweedFS's `weed` on the PATH; .ci/run installs it and runs this"]
async fn s3_stores_serves_and_erases_artifacts() {
    let folder = TempDir::new().unwrap();
    let (_weed, endpoint) = seaweed(&folder);
    let http = reqwest::Client::builder().no_proxy().build().unwrap();
    let bucket = format!("{endpoint}/bucket");
    eventually(async || http.put(&bucket).send().await.is_ok_and(|it| it.status().is_success()))
        .await;
    let listed = async |query: &str, tag: &str| {
        let listing = http.get(format!("{bucket}?{query}")).send().await.unwrap();
        listing.error_for_status().unwrap().text().await.unwrap().matches(tag).count()
    };

    let database = Database::create().await;
    let variables = [
        ("AWS_ENDPOINT", &*endpoint),
        ("AWS_ALLOW_HTTP", "true"),
        ("AWS_ACCESS_KEY_ID", "id"),
        ("AWS_SECRET_ACCESS_KEY", "key"),
    ];
    let server =
        Server::in_environment(&database, &["--artifacts", "s3://bucket/kept"], &variables).await;
    let (member, (id, claim), bytes) = (server.member(), server.running().await, large());
    claim.upload("large", "output", bytes.clone()).await;
    claim.upload("small", "log", "abc").await;
    let wrong = claim.put(&[("name", "wrong"), ("sha256", &"0".repeat(64))]).body(large());
    assert_eq!(refused(wrong).await.1, "DIGEST_MISMATCH");
    assert_eq!(listed("list-type=2", "<Key>kept/").await, 2);
    assert_eq!(listed("uploads", "<UploadId>").await, 0);

    let url = &member.artifacts(&claim.run).await[0]["url"];
    assert!(member.fetch(url, &[]).await.bytes().await.unwrap() == bytes);
    let range = member.fetch(url, &[("range", "bytes=5242870-5242889")]).await;
    assert_eq!(range.bytes().await.unwrap(), bytes[5_242_870..5_242_890]);

    claim.finish("COMPLETED").await;
    assert_eq!(refusal(&member.mutate("sessionErase", json!({ "id": id }), "").await), "");
    eventually(async || listed("list-type=2", "<Key>").await == 0).await;
}
