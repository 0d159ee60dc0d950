use futures_util::future::join_all;

use crate::harness::*;

#[tokio::test]
async fn the_first_answer_wins_and_reaches_only_its_own_question() {
    let baton = Baton::start().await;
    let (member, (id, claim)) = (baton.member(), baton.running().await);
    let first = claim.ask(json!({ "key": "k" })).await;
    assert_eq!(claim.ask(json!({ "key": "k" })).await, first);
    assert_eq!(member.status(&id).await, "WAITING");
    let at_once = claim.write("runAsk", json!({ "prompt": "and?" }), "").await;
    assert_eq!(refusal(&at_once), "INVALID_TRANSITION");

    let answers = numbered(0..6);
    let replies = join_all(answers.iter().map(|answer| member.answer(&first, answer))).await;
    let (won, lost): (Vec<_>, Vec<_>) = replies.iter().partition(|reply| refusal(reply).is_empty());
    assert!(won.len() == 1 && lost.iter().all(|reply| refusal(reply) == "ALREADY_ANSWERED"));
    let heard = claim.listen(json!({})).await;
    assert_eq!(heard["answered"], json!([{ "id": first, "answer": won[0]["question"]["answer"] }]));

    let second = claim.ask(json!({})).await;
    assert_eq!(refusal(&member.answer(&first, "late").await), "ALREADY_ANSWERED");
    assert_eq!(claim.listen(json!({ "after": heard["cursor"] })).await["answered"], json!([]));
    claim.finish("FAILED").await;
    assert_eq!(refusal(&member.answer(&second, "late").await), "ALREADY_FINISHED");
    let timeline =
        ["ACCEPTED requester", "RUNNING", "WAITING", "RUNNING requester", "WAITING", "FAILED"];
    assert_eq!(member.timeline(&id).await, timeline);
}

#[tokio::test]
async fn a_question_outlives_its_worker_at_no_cost() {
    let baton = Baton::start().await;
    let (member, agent) = (baton.member(), baton.agent());
    let id = member.delegate(json!({ "maxAttempts": 1 })).await;
    let claim = agent.claim(json!({})).await;
    let question = claim.ask(json!({})).await;
    baton.lapse(&claim).await;
    assert_eq!(member.status(&id).await, "WAITING");
    assert!(agent.try_claim(json!({})).await["claim"].is_null());

    let answer = json!({ "key": "k", "id": question, "answer": "that one" });
    for _ in 0..2 {
        assert_eq!(refusal(&member.mutate("questionAnswer", answer.clone(), "").await), "");
    }
    assert_eq!(member.status(&id).await, "RECOVERING");
    let fields = "claim { run { attempt } answered { prompt answer } }";
    let next = agent.mutate("turnClaim", json!({ "agent": "coder" }), fields).await;
    let answered = json!([{ "prompt": "which?", "answer": "that one" }]);
    assert_eq!(next["claim"], json!({ "run": { "attempt": 2 }, "answered": answered }));
}

#[tokio::test]
async fn each_requester_finds_what_waits_for_them() {
    let baton = Baton::start().await;
    let (member, colleague) = (baton.member(), baton.caller("colleague", "member"));
    let (waiting, claim) = baton.running().await;
    baton.running().await;
    let question = claim.ask(json!({ "choices": ["yes", "no"] })).await;
    let query = "{ delegations(filter: { waitingForMe: true }) { nodes { id } } }";
    let list = async |api: &Api| each(&api.get(query, json!({})).await["nodes"], "/id");
    assert_eq!((list(&member).await, list(&colleague).await), (vec![waiting], vec![]));

    assert_eq!(refusal(&colleague.answer(&question, "yes").await), "FORBIDDEN");
    for bad in ["maybe", " "] {
        assert_eq!(refusal(&member.answer(&question, bad).await), "INVALID_INPUT");
    }
    member.answer(&question, "yes").await;
    assert_eq!(list(&member).await, [""; 0]);
}
