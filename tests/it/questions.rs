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

fn command(line: &str) -> Value {
    json!({ "prompt": "Allow Bash?", "permission": { "tool": "Bash", "command": line } })
}

#[tokio::test]
async fn an_allowance_holds_on_later_turns_for_its_like_alone_until_it_is_withdrawn() {
    let baton = Baton::start().await;
    let (member, (_, first)) = (baton.member(), baton.running().await);
    let allowance = first.ask(command("npm test")).await;
    member.answer(&allowance, "allow for this conversation").await;
    first.finish("COMPLETED").await;

    let id = member.send_to(&first.session, "FOLLOW_UP", "again").await;
    let claim = baton.agent().claim(json!({})).await;
    let is_asked = async |claim: &Claim, line: &str| {
        let asked = claim.write("runAsk", command(line), "question { id open }").await;
        claim.write("runQuestionWithdraw", json!({ "id": asked["question"]["id"] }), "").await;
        asked["question"]["open"] == true
    };
    assert!(!is_asked(&claim, "npm test").await);
    assert_eq!(member.timeline(&id).await, ["ACCEPTED requester", "RUNNING"]);
    assert_eq!(each(&claim.listen(json!({})).await["answered"], "/answer"), ["Allow"]);
    assert!(is_asked(&claim, "npm test; rm -rf ~").await);
    assert!(is_asked(&baton.running().await.1, "npm test").await);

    let shown = run(&mut baton.command(&["show", &id]), b"").await.stdout;
    assert!(shown.contains(&format!("{allowance} by requester. Exactly: npm test")), "{shown}");
    let colleague = baton.caller("colleague", "member");
    let refused = colleague.mutate("allowanceWithdraw", json!({ "id": allowance }), "").await;
    assert_eq!(refusal(&refused), "FORBIDDEN");
    for _ in 0..2 {
        let ran = run(&mut baton.command(&["disallow", &allowance]), b"").await;
        assert_eq!(ran.stdout, "withdrawn: the agent must ask again\n");
    }
    assert!(is_asked(&claim, "npm test").await);
    assert_eq!(
        member.read("session", &claim.session, "allowances { id }").await["allowances"],
        json!([])
    );
}

#[tokio::test]
async fn a_withdrawn_question_closes_and_takes_no_answer() {
    let baton = Baton::start().await;
    let (member, (id, claim)) = (baton.member(), baton.running().await);
    let question = claim.ask(json!({})).await;
    let (_, stranger) = baton.running().await;
    let input = json!({ "id": question });
    assert_eq!(
        refusal(&stranger.write("runQuestionWithdraw", input.clone(), "").await),
        "NOT_FOUND"
    );
    let closed = claim.write("runQuestionWithdraw", input, "question { open withdrawn }").await;
    assert_eq!(closed["question"], json!({ "open": false, "withdrawn": true }));
    assert_eq!(member.status(&id).await, "RUNNING");
    assert_eq!(refusal(&member.answer(&question, "late").await), "ALREADY_FINISHED");
}

#[tokio::test]
async fn the_sessions_owner_answers_a_question_in_a_colleagues_turn() {
    let baton = Baton::start().await;
    let (_, first) = baton.running().await;
    first.finish("COMPLETED").await;
    baton.caller("colleague", "member").send_to(&first.session, "FOLLOW_UP", "more").await;
    let question = baton.agent().claim(json!({})).await.ask(json!({})).await;
    assert_eq!(refusal(&baton.caller("third", "member").answer(&question, "a").await), "FORBIDDEN");
    assert_eq!(refusal(&baton.member().answer(&question, "a").await), "");
}

#[tokio::test]
async fn the_command_line_and_the_tools_show_and_answer_a_whole_question() {
    let baton = Baton::start().await;
    let (mcp, (id, claim)) = (baton.member().mcp().await, baton.running().await);
    let options = json!([{ "label": "Reset", "description": "drops the orders table" }, { "label": "Seed", "description": null }]);
    let form = json!({ "options": options, "takesSeveral": true, "takesOwnWords": true });
    let given = async |id: &str| {
        baton.member().read("node", id, "... on Question { chosen ownWords }").await
    };

    let question = claim.ask(form.clone()).await;
    let shown = run(&mut baton.command(&["show", &id]), b"").await.stdout;
    assert!(shown.contains("* Reset\n      drops the orders table"), "{shown}");
    let mistyped = run(&mut baton.command(&["answer", &question, "Rest", "Seed"]), b"").await;
    assert!(
        mistyped.stderr.contains("* Seed") && mistyped.stderr.contains("not one of the choices")
    );
    run(&mut baton.command(&["answer", &question, "seed", "reset", "--text", "back up"]), b"")
        .await;
    assert_eq!(
        given(&question).await,
        json!({ "chosen": ["Reset", "Seed"], "ownWords": "back up" })
    );

    let question = claim.ask(form).await;
    let status = mcp.call("get_status", json!({ "delegation_id": id })).await;
    assert_eq!(status["turn"]["question"]["options"], options);
    let answer = json!({ "question_id": question, "choices": ["Seed"], "answer": "twice" });
    let agents_own = baton.bearing(&claim.mcp_token).mcp().await;
    assert_eq!(agents_own.refusal("answer", answer.clone()).await, "FORBIDDEN");
    mcp.call("answer", answer).await;
    assert_eq!(given(&question).await, json!({ "chosen": ["Seed"], "ownWords": "twice" }));
}
