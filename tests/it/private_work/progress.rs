use super::*;

#[tokio::test]
async fn steps_are_sanitized_titles_that_page_and_stream_without_skipping() {
    let baton = Baton::start().await;
    let member = baton.member();
    let (id, worker) = baton.running_as(internal(&conversation(&baton).await.session)).await;
    let titles = numbered(0..7);
    for title in &titles {
        step(&worker, &format!("\u{1b}[31m {title}\n")).await;
        worker.say(&["free-form"]).await;
    }
    let page = "query($id: ID!, $after: String) { delegation(id: $id) { workProgress {
        steps(first: 3, after: $after) { nodes { title } pageInfo { hasNextPage endCursor } streamCursor }
    } } }";
    let (mut paged, mut steps) = (Vec::new(), Value::Null);
    while steps["pageInfo"]["hasNextPage"] != false {
        let variables = json!({ "id": id, "after": steps["pageInfo"]["endCursor"] });
        steps = member.get(page, variables).await["workProgress"]["steps"].take();
        paged.push(each(&steps["nodes"], "/title"));
    }
    assert_eq!(paged, titles.chunks(3).collect::<Vec<_>>());

    let (replica, after) = (baton.replica().await, &steps["streamCursor"]);
    let mut rest = replica.member().subscribe(STEPS, json!({ "id": id, "after": after })).await;
    step(&worker, "password=hunter2hunter2").await;
    assert_eq!(rest.next().await["steps"], json!([{ "title": "password=[redacted]" }]));
    worker.complete(&"é".repeat(2000)).await;
    let last = rest.next().await;
    assert_eq!((&last["ending"], &last["report"]), (&json!("COMPLETED"), &json!("é".repeat(2000))));
    let read = member.read("delegation", &id, "workProgress { reportTruncated }").await;
    assert_eq!(read["workProgress"]["reportTruncated"], false);
}

#[tokio::test]
async fn what_a_worker_says_or_fails_with_is_no_report() {
    let baton = Baton::start().await;
    let (id, worker) = working(&baton, &conversation(&baton).await.session).await;
    worker.say(&["free-form"]).await;
    worker.try_finish(json!({ "outcome": "FAILED", "error": "a private cause" })).await;
    assert_eq!(
        baton.member().read("delegation", &id, "error result workProgress { report }").await,
        json!({ "error": null, "result": null, "workProgress": { "report": null } })
    );
}

#[tokio::test]
async fn any_other_person_conversation_or_channel_gets_what_unknown_work_gives() {
    let baton = Baton::start().await;
    let chat = direct_chat(&baton).await;
    let (id, worker) = working(&baton, &chat.id).await;
    let (ordinary, _) =
        baton.running_as(json!({ "visibility": "PRIVATE", "originSessionId": chat.id })).await;
    let follow = async |caller: &Api, id: &str| {
        caller.subscribe(STEPS, json!({ "id": id })).await.message().await
    };
    let unknown = follow(&baton.member(), &format!("dlg_{:032}", 0)).await;
    assert_eq!(follow(&baton.member(), &ordinary).await, unknown);
    for caller in
        [baton.caller("admin", "admin"), conversation(&baton).await.api, chat.channel, worker.api]
    {
        assert!(!reads(&caller, &id).await);
        assert_eq!(follow(&caller, &id).await, unknown);
    }
    assert_eq!(baton.database.count("runs where read_under is not null").await, 0);
}

#[tokio::test]
async fn the_requester_in_person_and_under_proof_reads_and_answers_its_questions() {
    let baton = Baton::start().await;
    let (member, chat) = (baton.member(), direct_chat(&baton).await);
    let (id, worker) = working(&baton, &chat.id).await;
    chat.send(json!({})).await;
    let (main, question) = (main_run(&baton).await, worker.ask(json!({})).await);
    let asked = async |caller: &Api| {
        caller.read("delegation", &id, "turn { question { prompt } questions { id } }").await["turn"].take()
    };
    let waiting = async || {
        let list = "{ delegations(filter: { waitingForMe: true }) { nodes { id } } }";
        each(&member.get(list, json!({})).await["nodes"], "/id")
    };
    let nothing = json!({ "question": null, "questions": null });
    assert_eq!(asked(&main.api).await, nothing);
    assert_eq!(refusal(&main.api.answer(&question, "a").await), "FORBIDDEN");

    chat.attest("SHARED").await;
    assert_eq!((asked(&member).await, waiting().await), (nothing, vec![]));
    assert_eq!(refusal(&member.answer(&question, "a").await), "NOT_FOUND");

    chat.attest_direct().await;
    assert_eq!(
        (&asked(&member).await["question"]["prompt"], waiting().await),
        (&json!("which?"), vec![id.clone()])
    );
    assert_eq!(member.answer(&question, "a").await["question"]["answer"], "a");
    assert_eq!(worker.listen(json!({})).await["answered"][0]["answer"], "a");
}
