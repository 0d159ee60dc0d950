//! Files that go with a message.

use std::fs;

use tempfile::TempDir;

use crate::{harness::*, worker::shell};

const ATTACHED: &str = "attachments { name mediaType size url }";

#[tokio::test]
async fn an_upload_is_attached_once_by_its_uploader_and_is_erased_with_its_session() {
    let baton = Baton::start().await;
    let (member, admin) = (baton.member(), baton.admin());
    let upload = member.stage("notes.txt", "for you").await;
    let input = json!({ "attachments": [upload], "visibility": "PRIVATE" });
    assert_eq!(refusal(&admin.try_delegate(input.clone()).await), "NOT_FOUND");
    let id = member.delegate(input.clone()).await;
    assert_eq!(refusal(&member.try_delegate(input).await), "NOT_FOUND");
    assert_eq!(admin.read("delegation", &id, ATTACHED).await["attachments"], Value::Null);

    let corrected = member
        .mutate(
            "delegationCorrect",
            json!({ "id": id, "target": { "agent": "other" } }),
            "delegation { id }",
        )
        .await;
    let fields = format!("session {{ id }} {ATTACHED}");
    let first = member.read("delegation", &id, &fields).await;
    member.mutate("sessionErase", json!({ "id": first["session"]["id"] }), "").await;
    assert_eq!(member.fetch(&first["attachments"][0]["url"], &[]).await.status(), 404);

    let copy = member.read("delegation", &text(&corrected["delegation"]["id"]), &fields).await;
    assert_eq!(
        member.fetch(&copy["attachments"][0]["url"], &[]).await.text().await.unwrap(),
        "for you"
    );
    member.stop(&text(&corrected["delegation"]["id"])).await;
    member.mutate("sessionErase", json!({ "id": copy["session"]["id"] }), "").await;
    eventually(async || {
        baton.stored_files().is_empty() && baton.database.count("files").await == 0
    })
    .await;
}

#[tokio::test]
async fn a_command_finds_attached_files_and_piped_text_is_never_dropped_in_silence() {
    let (baton, folder) = (Baton::start().await, TempDir::new().unwrap());
    let _worker = shell(&baton, &[]);
    for name in ["a", "b"] {
        fs::create_dir(folder.path().join(name)).unwrap();
        fs::write(folder.path().join(name).join("the log.txt"), format!("{name}\n")).unwrap();
    }
    let delegate = async |flags: &[&str], input: &[u8]| {
        let all = [&["delegate", "--agent", "coder", "--wait"], flags].concat();
        run(baton.command(&all).current_dir(&folder), input).await
    };
    let list = r#"ls; cd "$BATON_ATTACHMENTS"; LC_ALL=C; grep . *"#;
    let flags = [
        "--attach",
        "a/the log.txt",
        "--attach",
        "b/the log.txt",
        "--attach",
        "-",
        "--key",
        "k",
        list,
    ];
    for _ in 0..2 {
        let ran = delegate(&flags, b"piped\n").await;
        assert_eq!(ran.stdout, "2-the log.txt:b\nstdin:piped\nthe log.txt:a\n", "{ran:?}");
        assert!(!ran.stderr.contains("warning"), "{ran:?}");
    }
    assert!(delegate(&["true"], b"lost").await.stderr.contains("standard input was not sent"));
    delegate(&["--attach", "-"], b"which").await.assert_refused("not both");
    delegate(&["--attach", "none", "true"], b"").await.assert_refused("cannot attach none");
    delegate(&["--attach", "a", "true"], b"").await.assert_refused("cannot attach a");
}

#[tokio::test]
async fn a_key_covers_what_the_files_hold_and_not_their_ids() {
    let baton = Baton::start().await;
    let member = baton.member();
    let send =
        async |id: &str| member.try_delegate(json!({ "key": "k", "attachments": [id] })).await;
    let upload = member.stage("notes", "one").await;
    let first = send(&upload).await;
    assert_eq!(refusal(&first), "");
    assert_eq!(send(&upload).await, first);
    assert_eq!(send(&member.stage("notes", "one").await).await, first);
    assert_eq!(refusal(&send(&member.stage("notes", "two").await).await), "KEY_REUSED");
}
