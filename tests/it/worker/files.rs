//! What a plain command reports beside its output: typed events and files.

use tempfile::TempDir;

use super::shell;
use crate::harness::*;

/// The id of the run that a script has completed.
async fn execute(baton: &Baton, input: Value) -> String {
    let (member, fields) = (baton.member(), "turn { runs { id } }");
    let id = member.delegate(input).await;
    member.await_status(&id, "COMPLETED").await;
    text(&member.read("delegation", &id, fields).await["turn"]["runs"][0]["id"])
}

async fn errors(api: &Api, run: &str) -> Vec<String> {
    let fields = "events(kinds: [RUN_ERROR]) { nodes { content { ... on RunError { text } } } }";
    each(&api.read("run", run, fields).await["events"]["nodes"], "/content/text")
}

#[tokio::test]
async fn a_command_emits_typed_events_and_a_bad_line_costs_no_other() {
    let baton = Baton::start().await;
    let _worker = shell(&baton, &[]);
    let script = r#"
        printf '\357\273\277{"epochStarted": {"number": 1}}\r\n\n' > "$BATON_EVENTS"
        echo 'not JSON' >> "$BATON_EVENTS"
        echo '{"epochEnded": {"number": -1}}' >> "$BATON_EVENTS"
        echo '{"progress": {"title": "drawn"}, "frame": "./frames/1.txt"}' >> "$BATON_EVENTS"
        printf '{"gateVerdict": {"accepted": false, "checks": []}}' >> "$BATON_EVENTS"
        mkdir "$BATON_OUTPUT/frames"; echo one > "$BATON_OUTPUT/frames/1.txt"
    "#;
    let (member, run) = (baton.member(), execute(&baton, json!({ "brief": script })).await);
    let fields = "gateOutcome events(kinds: [PROGRESS]) { nodes { epoch frame { name } } }";
    let read = member.read("run", &run, fields).await;
    assert_eq!(read["gateOutcome"], "REJECTED");
    assert_eq!(
        read["events"]["nodes"],
        json!([{ "epoch": 1, "frame": { "name": "frames/1.txt" } }])
    );
    let errors = errors(&member, &run).await;
    assert!(errors.len() == 2 && errors.iter().all(|it| it.contains("BATON_EVENTS")), "{errors:?}");
}

#[tokio::test]
async fn the_output_folder_is_uploaded_and_what_cannot_be_is_named() {
    let baton = Baton::with(&["--max-artifact-bytes", "100"]).await;
    let _worker = shell(&baton, &[]);
    let script = r#"
        echo secret > outside; ln -s "$PWD/outside" "$BATON_OUTPUT/link"; cd "$BATON_OUTPUT"
        mkdir Frames misc; touch answer.json Frames/10.png Frames/9.png 'misc/a b'
        seq 1000 > large; mkfifo pipe
    "#;
    let (member, run) = (baton.member(), execute(&baton, json!({ "brief": script })).await);
    let listed = member.artifacts(&run).await;
    let describe =
        |it: &Value| ["name", "role", "mediaType"].map(|field| text(&it[field])).join(" ");
    let mut described: Vec<_> = items(&listed).iter().map(describe).collect();
    described.sort_by_key(|it| it.split(['/', ' ']).next().map(str::to_lowercase));
    assert_eq!(
        described,
        [
            "answer.json OUTPUT application/json",
            "Frames/9.png FRAME image/png",
            "Frames/10.png FRAME image/png",
            "misc/a b OTHER application/octet-stream",
        ]
    );
    let errors = errors(&member, &run).await;
    assert_eq!(errors.len(), 3, "{errors:?}");
    for name in ["large", "link", "pipe"] {
        assert!(errors.iter().any(|it| it.contains(name)), "{name} in {errors:?}");
    }
}

#[tokio::test]
async fn each_run_of_a_case_starts_clean_and_what_it_leaves_is_kept() {
    let (baton, folder) = (Baton::start().await, TempDir::new().unwrap());
    let _worker = shell(&baton, &["--work-dir", folder.path().to_str().unwrap()]);
    for number in 1..=5 {
        let brief = format!("[ -z \"$(ls -A . )\" ] && touch trace{number} && echo done");
        execute(&baton, json!({ "caseName": "../case9", "brief": brief })).await;
    }
    let private =
        json!({ "caseName": "../case9", "visibility": "PRIVATE", "brief": "touch trace9" });
    execute(&baton, private).await;
    eventually(async || {
        let files = files_under(folder.path());
        let mut names: Vec<_> = files.iter().filter_map(|it| it.file_name()?.to_str()).collect();
        names.retain(|name| name.starts_with("trace"));
        names.sort_unstable();
        names == ["trace1", "trace2", "trace3", "trace4", "trace5", "trace9"]
    })
    .await;
}

#[tokio::test]
async fn an_output_folder_that_became_a_link_is_named_and_not_followed() {
    let baton = Baton::start().await;
    let _worker = shell(&baton, &[]);
    let script = r#"touch a; rmdir "$BATON_OUTPUT"; ln -s "$PWD" "$BATON_OUTPUT""#;
    let (member, run) = (baton.member(), execute(&baton, json!({ "brief": script })).await);
    assert_eq!(errors(&member, &run).await, ["BATON_OUTPUT is no longer a folder"]);
    assert_eq!(member.artifacts(&run).await, json!([]));
}

#[tokio::test]
async fn every_file_that_is_legal_on_disk_is_stored_and_comes_back_as_it_was() {
    let (baton, folder) = (Baton::start().await, TempDir::new().unwrap());
    let _worker = shell(&baton, &[]);
    let make = r#"
        echo 'export {}' > index.ts; printf 'G@\0\20' > clip.ts; echo 1 > रिपोर्ट.txt; echo 2 > '*'
        echo 3 > ' edges '; echo 4 > "$(printf 'two\nlines')"; echo 5 > "$(printf 'caf\351')"
        long=$(seq -s . 60)/$(seq -s _ 60)/$(seq -s - 60); mkdir -p $long frames; echo 6 > $long/Makefile
        echo 7 > frames/1.svg; echo 8 > closed
    "#;
    let script = format!(
        r#"cd "$BATON_OUTPUT"; {make} chmod 0 closed
           for frame in "$BATON_OUTPUT/frames/1.svg" misc/..//frames/./1.svg; do
               echo '{{"progress": {{"title": "drawn"}}, "frame": "'$frame'"}}' > "$BATON_EVENTS"
           done"#
    );
    let (member, id) = (baton.member(), execute(&baton, json!({ "brief": script })).await);
    assert_eq!(errors(&member, &id).await, [""; 0]);
    let listed = member.artifacts(&id).await;
    let media_type = |name: &str| {
        text(&items(&listed).iter().find(|it| it["name"] == name).unwrap()["mediaType"])
    };
    assert_eq!(["index.ts", "clip.ts"].map(media_type), ["text/plain", "video/vnd.dlna.mpeg-tts"]);
    let read =
        member.read("run", &id, "events(kinds: [PROGRESS]) { nodes { frame { name } } }").await;
    assert_eq!(each(&read["events"]["nodes"], "/frame/name"), ["frames/1.svg"; 2]);

    assert_eq!(run(baton.command(&["export", &id, "out"]).current_dir(&folder), b"").await.code, 0);
    let compare = format!("mkdir made; cd made; {make} diff -r . ../out/files");
    let compared =
        run(tokio::process::Command::new("sh").args(["-ec", &compare]).current_dir(&folder), b"")
            .await;
    assert_eq!(compared.code, 0, "{compared:?}");
}
