//! `actions` lists what the mutations would do.

use crate::{
    collaborations::{create, dispatch, report},
    harness::*,
};

async fn actions(api: &Api, id: &str) -> String {
    let kinds = ["Delegation", "Turn", "Session", "Question", "Collaboration", "Batch", "Archive"];
    let fields = kinds.map(|kind| format!("... on {kind} {{ actions }}")).join(" ");
    each(&api.read("node", id, &fields).await["actions"], "").join(" ")
}

/// Work in one state, in a session of its own.
async fn work_that_is(baton: &Baton, state: &str, visibility: &str) -> String {
    let (member, agent) = (baton.member(), format!("a{}", fastrand::u64(..)));
    let id =
        member.delegate(json!({ "target": { "agent": agent }, "visibility": visibility })).await;
    if state == "accepted" {
        return id;
    }
    let claim = baton.agent().claim(json!({ "agent": agent })).await;
    match state {
        "running" => {}
        "stopping" => _ = member.stop(&id).await,
        "failed" => claim.finish("FAILED").await,
        "superseded" => {
            member.mutate("delegationCorrect", json!({ "id": id, "brief": "other" }), "").await;
            claim.finish("STOPPED").await;
        }
        "offered" | "withdrawing" | "taken" => {
            let steer = member.send_to(&claim.session, "STEER", "more").await;
            let offered = claim.offered().await;
            match state {
                "withdrawing" => _ = member.stop(&steer).await,
                "taken" => _ = claim.consume(&offered).await,
                _ => {}
            }
            return steer;
        }
        _ => unreachable!(),
    }
    id
}

#[tokio::test]
async fn an_action_on_a_delegation_is_listed_exactly_when_its_mutation_changes_something() {
    let baton = Baton::start().await;
    let states = "accepted running stopping failed superseded offered withdrawing taken";
    let mutations = [
        ("STEER", "delegationSteer", json!({ "brief": "more" })),
        ("STOP", "delegationStop", json!({})),
        ("CORRECT", "delegationCorrect", json!({ "brief": "other" })),
        ("RESUME", "delegationResume", json!({})),
        ("PRIORITIZE", "delegationPrioritize", json!({ "priority": 1 })),
        ("ERASE", "sessionErase", json!({})),
    ];
    let callers = [
        (baton.member(), "PRIVATE"),
        (baton.admin(), "PRIVATE"),
        (baton.caller("colleague", "member"), "WORKSPACE"),
    ];
    let checks = states.split(' ').map(async |state| {
        for (index, (caller, visibility)) in callers.iter().enumerate() {
            for (action, mutation, input) in &mutations {
                let id = work_that_is(&baton, state, visibility).await;
                let revision = async || caller.read("delegation", &id, "revision").await;
                let (listed, before) = (actions(caller, &id).await, revision().await);
                let answer =
                    caller.mutate(mutation, merged(json!({ "id": id }), input.clone()), "").await;
                let is_done = refusal(&answer).is_empty()
                    && (*action != "STOP" || revision().await != before);
                assert_eq!(listed.contains(action), is_done, "{action}, {state}, caller {index}");
            }
        }
    });
    futures_util::future::join_all(checks).await;
}

#[tokio::test]
async fn a_question_a_turn_and_a_session_list_what_each_caller_may_do() {
    let baton = Baton::start().await;
    let (member, colleague) = (baton.member(), baton.caller("colleague", "member"));
    let (_, claim) = baton.running().await;
    let question = claim.ask(json!({ "permission": { "tool": "Bash", "command": "ls" } })).await;
    let all = async |api: &Api| {
        [
            actions(api, &question).await,
            actions(api, &claim.turn).await,
            actions(api, &claim.session).await,
        ]
    };
    assert_eq!(all(&member).await, ["ANSWER", "STOP", "DELEGATE"]);
    assert_eq!(all(&colleague).await, ["", "", "DELEGATE"]);
    assert_eq!(all(&baton.caller("guest", "viewer")).await, ["", "", ""]);
    member.answer(&question, "Allow for this conversation").await;
    claim.complete("done").await;
    assert_eq!(all(&member).await, ["WITHDRAW_ALLOWANCE", "", "DELEGATE ERASE"]);

    let (_, private) = baton.running_as(json!({ "visibility": "PRIVATE" })).await;
    assert_eq!(actions(&member, &private.session).await, "DELEGATE START_PRIVATE_WORKER");
}

#[tokio::test]
async fn a_collaboration_a_batch_and_a_version_list_what_each_caller_may_do() {
    let baton = Baton::start().await;
    let callers = [baton.member(), baton.admin(), baton.caller("colleague", "member")];
    let all = async |id: &str| {
        futures_util::future::join_all(callers.iter().map(|api| actions(api, id))).await
    };
    let member = &callers[0];
    let id = create(member, json!({})).await;
    assert_eq!(all(&id).await, ["DISPATCH", "DISPATCH", ""]);
    let round = dispatch(member, &id).await;
    let done = json!({ "outcome": "COMPLETED", "report": { "status": "DONE" } });
    baton.agent().claim(json!({})).await.try_finish(done).await;
    for (next, status) in
        [(" START_REVIEW", "REVIEWING"), (" GIVE_VERDICT", "APPROVED"), ("", "APPROVED")]
    {
        assert_eq!(all(&id).await, [&format!("DISPATCH RESET{next}"), "DISPATCH RESET", ""]);
        report(member, &round, status, "").await;
    }

    let input = json!({ "agent": "coder", "items": [{ "caseName": "a", "brief": "b" }] });
    let batch = text(&member.mutate("batchCreate", input, "batch { id }").await["batch"]["id"]);
    assert_eq!(all(&batch).await, ["STOP", "STOP", ""]);
    let claim = baton.agent().claim(json!({})).await;
    claim.complete("done").await;
    assert_eq!(all(&batch).await, ["", "", ""]);
    let archive = text(&member.read("run", &claim.run, "archive { id }").await["archive"]["id"]);
    assert_eq!(all(&archive).await, ["RERUN DELETE", "RERUN DELETE", "RERUN"]);
}
