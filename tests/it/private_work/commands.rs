use super::*;
use crate::worker::shell;

#[tokio::test]
async fn the_command_line_shows_a_private_workers_steps_and_report_and_nothing_else() {
    let baton = Baton::start().await;
    let (_worker, own) = (shell(&baton, &[]), conversation(&baton).await);
    // Until then, the first line of standard error is a warning, and not the id.
    let served = r#"{ agent(name: "coder") { served } }"#;
    eventually(async || baton.member().get(served, json!({})).await["served"] == true).await;
    let as_member = async |arguments: &[&str]| {
        run(baton.command(arguments).env("BATON_TOKEN", baton.member().token), b"").await
    };
    let script = r#"echo '{"progress": {"title": "Looking"}}' > "$BATON_EVENTS"; echo aside >&2; echo found"#;
    let delegate = ["delegate", "--agent", "coder", "--internal", "--wait", script];
    as_member(&delegate).await.assert_refused("--origin");
    let waited = as_member(&[&delegate[..], &["--origin", &own.session]].concat()).await;
    assert_eq!((waited.code, &*waited.stdout), (0, "found\n"), "{waited:?}");
    assert!(
        waited.stderr.contains("[Looking]\n") && waited.stderr.ends_with("[COMPLETED]\n"),
        "{waited:?}"
    );

    let id = waited.stderr.lines().next().unwrap().trim_matches(['[', ']']);
    let (shown, to_admin) = (
        as_member(&["show", id]).await.stdout,
        run(&mut baton.command(&["show", id]), b"").await.stdout,
    );
    assert!(
        shown.contains("Step        Looking\n") && shown.ends_with("Report\n  found\n"),
        "{shown}"
    );
    assert!(
        to_admin.contains("COMPLETED")
            && !to_admin.contains("Looking")
            && !to_admin.contains("found")
    );
    assert!(!(waited.stderr + &shown).contains("aside"));
}
