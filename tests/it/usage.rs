//! Reports, against sums over the events themselves.

use std::collections::BTreeMap;

use crate::harness::*;

const USAGE: &str = "query($by: [UsageKey!], $from: String, $to: String, $timeZone: String, $filter: UsageFilter) {
    usage(by: $by, from: $from, to: $to, timeZone: $timeZone, filter: $filter) {
        rows { day agent person model label totals { ...Sums } } withheld { ...Sums } total { ...Sums }
    }
}
fragment Sums on Totals { runs completed failed lost costUsd runsWithoutCost tokens queuedSeconds runningSeconds }";

/// From a day that has passed, so that a test may run over the end of a month.
async fn report(api: &Api, variables: Value) -> Value {
    let from = baton_domain::Timestamp::from_timestamp(unix_time() as i64 - 86_400, 0).unwrap();
    api.get(USAGE, merged(json!({ "from": from.date_naive().to_string() }), variables)).await
}

/// Runs, tokens and dollars.
fn figures(totals: &Value) -> (i64, i64, f64) {
    let number = |name| totals[name].as_f64().unwrap_or_default();
    (number("runs") as i64, number("tokens") as i64, number("costUsd"))
}

fn by(report: &Value, key: &str) -> BTreeMap<String, (i64, i64, f64)> {
    let row = |it: &Value| (it[key].as_str().unwrap_or("-").to_owned(), figures(&it["totals"]));
    items(&report["rows"]).iter().map(row).collect()
}

/// The same figures, from the log of a session whose runs have all ended.
async fn sum_of_log(api: &Api, session: &str) -> (i64, i64, f64) {
    let log = api.log(session, "content { __typename ... on Usage { inputTokens costUsd } }").await;
    let contents = || items(&log).iter().map(|event| &event["content"]);
    (
        contents().filter(|it| it["__typename"] == "RunEnded").count() as i64,
        contents().filter_map(|it| it["inputTokens"].as_i64()).sum(),
        contents().filter_map(|it| it["costUsd"].as_f64()).sum(),
    )
}

#[tokio::test]
async fn totals_equal_the_sum_of_the_events_through_recoveries_folds_and_erasures() {
    let baton = Baton::start().await;
    let (_replica, member, worker) = (baton.replica().await, baton.member(), baton.agent());
    let colleague = baton.caller("colleague", "member");
    let labels = json!([{ "key": "team", "value": "web" }, { "key": "ticket", "value": "7" }]);
    let (recovered, lost) = baton.running_as(json!({ "labels": labels, "model": "asked" })).await;
    lost.spend(100, 0.5).await;
    // A live run is counted, and then counted again under the model that it goes on to report.
    baton.indexed().await;
    lost.emit(json!([{ "runMetadata": { "model": "used" } }])).await;
    lost.spend(20, 0.25).await;
    baton.lapse(&lost).await;
    let second = worker.claim(json!({})).await;
    second.spend(3, 0.125).await;
    for brief in ["one", "two"] {
        member.send_to(&second.session, "STEER", brief).await;
    }
    second.complete("done").await;
    let fold = worker.claim(json!({})).await;
    assert_eq!(fold.messages, ["one", "two"]);
    fold.spend(4000, 2.0).await;
    fold.finish("FAILED").await;

    let mut others = Vec::new();
    for (requester, agent, visibility) in
        [(&colleague, "secret", "PRIVATE"), (&member, "gone", "WORKSPACE")]
    {
        requester.delegate(json!({ "target": { "agent": agent }, "visibility": visibility })).await;
        let run = worker.claim(json!({ "agent": agent })).await;
        run.spend(50_000, 8.0).await;
        run.complete("done").await;
        others.push((sum_of_log(requester, &run.session).await, run.session));
    }
    // Before the indexer has seen its end.
    member.mutate("sessionErase", json!({ "id": others[1].1 }), "").await;
    member.delegate(json!({ "target": { "agent": "silent" } })).await;
    worker.claim(json!({ "agent": "silent" })).await.complete("done").await;
    baton.indexed().await;

    let (own, [(private, _), (erased, _)]) =
        (sum_of_log(&member, &fold.session).await, &others[..])
    else {
        panic!()
    };
    let add = |a: (i64, i64, f64), b: (i64, i64, f64)| (a.0 + b.0, a.1 + b.1, a.2 + b.2);
    let (silent, agents) = ((1, 0, 0.0), report(&member, json!({ "by": ["AGENT"] })).await);
    assert_eq!(own, (3, 4123, 2.875));
    assert_eq!(by(&agents, "agent"), [("coder".into(), own), ("silent".into(), silent)].into());
    assert_eq!(figures(&agents["withheld"]), add(*private, *erased));
    assert_eq!(figures(&agents["total"]), [own, *private, *erased].into_iter().fold(silent, add));
    let [coder, unknown] = [0, 1].map(|row| &agents["rows"][row]["totals"]);
    assert_eq!(["completed", "failed", "lost"].map(|it| &coder[it]), [1; 3]);
    assert!(
        coder["queuedSeconds"].as_f64() > Some(0.0) && coder["runningSeconds"].as_f64() > Some(0.5)
    );
    assert_eq!([&unknown["costUsd"], &unknown["runsWithoutCost"]], [&Value::Null, &json!(1)]);

    let models = by(&report(&member, json!({ "by": ["MODEL"] })).await, "model");
    assert_eq!([models["used"], models["asked"]], [(1, 120, 0.75), (1, 3, 0.125)]);
    let labelled = report(&member, json!({ "by": ["LABEL"] })).await;
    assert_eq!(Vec::from_iter(by(&labelled, "label").into_values()), [(2, 123, 0.875); 2]);
    assert_eq!(labelled["total"], agents["total"]);
    let totals = member.read("delegation", &recovered, "totals { runs tokens costUsd }").await;
    assert_eq!(figures(&totals["totals"]), (2, 123, 0.875));

    // A filter gives nothing of private work but to its owner.
    let secret = json!({ "filter": { "agent": "secret" } });
    let (blind, seen) =
        (report(&baton.admin(), secret.clone()).await, report(&colleague, secret).await);
    assert_eq!((figures(&blind["total"]), &blind["withheld"]), ((0, 0, 0.0), &Value::Null));
    assert_eq!(figures(&seen["total"]), *private);

    member.mutate("sessionErase", json!({ "id": recovered }), "").await;
    baton.indexed().await;
    let after = report(&member, json!({ "by": ["AGENT"] })).await;
    assert_eq!((&after["total"], by(&after, "agent").len()), (&agents["total"], 1));
    assert_eq!(
        baton.database.count("usage_totals where has_label or agent in ('coder', 'gone')").await,
        0
    );
}

#[tokio::test]
async fn no_time_zone_narrows_down_when_private_work_ran() {
    let baton = Baton::start().await;
    let (_, run) = baton.running_as(json!({ "visibility": "PRIVATE" })).await;
    baton.database.execute("update runs set created_at = '2020-01-31T18:20:00Z'").await;
    run.complete("done").await;
    baton.indexed().await;
    let colleague = baton.caller("colleague", "member");
    for zone in ["UTC", "Asia/Kolkata", "Asia/Kathmandu", "Pacific/Kiritimati"] {
        for (day, runs) in [("2020-01-31", 1), ("2020-02-01", 0)] {
            let asked = json!({ "from": day, "to": day, "timeZone": zone });
            assert_eq!(report(&colleague, asked).await["withheld"]["runs"], runs, "{zone} {day}");
        }
    }
}

#[tokio::test]
async fn days_are_the_callers_and_a_name_stays_text_in_a_spreadsheet() {
    let baton = Baton::start().await;
    let (member, agent) = (baton.member(), "=SUM(1,2)");
    let id = member.delegate(json!({ "target": { "agent": agent } })).await;
    let run = baton.agent().claim(json!({ "agent": agent })).await;
    baton.database.execute("update runs set created_at = '2020-01-31T18:20:00Z'").await;
    run.spend(7, 1.5).await;
    run.complete("done").await;
    baton.indexed().await;
    for (zone, day) in [("Asia/Kathmandu", "2020-02-01"), ("Asia/Kolkata", "2020-01-31")] {
        let asked =
            json!({ "from": "2020-01-01", "to": "2020-02-01", "timeZone": zone, "by": ["DAY"] });
        assert_eq!(each(&report(&member, asked).await["rows"], "/day"), [day]);
    }
    let backwards = member.send(USAGE, json!({ "from": "2020-01-02", "to": "2020-01-01" })).await;
    assert_eq!(error_code(&backwards), "INVALID_INPUT");

    let csv = baton
        .cli(&["usage", "--to", "2020-01-31", "--time-zone", "UTC", "--by", "day,agent", "--csv"])
        .await;
    let row = csv.stdout.lines().nth(1).unwrap();
    assert!(row.starts_with("2020-01-31,\"'=SUM(1,2)\",1,1,0,0,0,7,0,1.5,0,"), "{csv:?}");
    for command in
        [&["usage", "--from", "2020-01-30", "--to", "2020-02-02"][..], &["list"], &["show", &id]]
    {
        assert!(baton.cli(command).await.stdout.contains("$1.50"), "{command:?}");
    }
}
