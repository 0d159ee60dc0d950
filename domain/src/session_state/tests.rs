use std::{
    collections::BTreeMap,
    sync::{
        Arc,
        atomic::{AtomicU64, Ordering},
    },
    time::Duration,
};

use uuid::Uuid;

use crate::{
    DelegationStatus::{Aborted, Accepted, Completed, Failed, Recovering, Running, Waiting},
    Placement::{FollowUp, Steer},
    limits::{CHILDREN, QUEUED_MESSAGES, TREE_DEPTH},
    *,
};

const LONG_UP: Duration = Duration::from_secs(3600);
const LEASE: Duration = Duration::from_secs(10);

fn new_id() -> Uuid {
    static NEXT: AtomicU64 = AtomicU64::new(1);
    Uuid::from_u128(NEXT.fetch_add(1, Ordering::Relaxed).into())
}

fn member(name: &str) -> Caller {
    Caller::Principal(Arc::new(Principal {
        name: None,
        proof: crate::Proof::Token,
        workspace: "default".parse().unwrap(),
        subject: name.parse().unwrap(),
        roles: vec![Role::Member],
        agents: vec![],
    }))
}

fn work(placement: Placement) -> Work {
    Work { placement, max_attempts: 2, ..Work::follow_up("work".to_owned()) }
}

/// One session, which keeps what each decision changes as the store would.
struct Desk {
    scope: Scope,
    head: i64,
    now: Timestamp,
    turn: Option<Turn>,
    run: Option<Run>,
    messages: BTreeMap<i64, ActiveMessage>,
    standings: BTreeMap<DelegationId, Standing>,
}

impl Desk {
    fn new(visibility: Visibility) -> Self {
        let (workspace, owner) = ("default".parse().unwrap(), "owner".parse().unwrap());
        Self {
            scope: Scope::new(workspace, SessionId(new_id()), visibility, owner),
            head: 0,
            now: Timestamp::UNIX_EPOCH,
            turn: None,
            run: None,
            messages: BTreeMap::new(),
            standings: BTreeMap::new(),
        }
    }

    fn decide<T>(&mut self, decide: impl FnOnce(&mut SessionState) -> T) -> T {
        let live = self.turn.clone().filter(|turn| !turn.state.is_ending());
        let in_play = |active: &&ActiveMessage| {
            active.custody.is_waiting()
                || live.as_ref().is_some_and(|it| active.custody.turn() == Some(it.id))
        };
        let messages = self.messages.values().filter(in_play).cloned().collect();
        let log = Log::new(self.scope.clone(), self.head.into(), self.now, new_id);
        let mut session = SessionState::new(log, live, messages, None);
        let answer = decide(&mut session);

        let mut changes = session.into_changes();
        self.head += changes.events.len() as i64;
        self.turn = changes.turns.pop().or(self.turn.take());
        self.run = changes.run.or(self.run.take());
        self.messages.extend(changes.messages.into_iter().map(|active| (active.position, active)));
        self.standings.extend(changes.revisions.iter().map(|it| (it.delegation, it.standing)));
        answer
    }

    fn try_add_delegation(
        &mut self,
        sender: &str,
        placement: Placement,
    ) -> Result<DelegationId, Refusal> {
        let (author, id) = (Author::person(&member(sender))?, DelegationId(new_id()));
        self.decide(|session| session.add_delegation(author, id, work(placement))).map(|()| id)
    }

    fn add_delegation(&mut self, sender: &str, placement: Placement) -> DelegationId {
        self.try_add_delegation(sender, placement).unwrap()
    }

    fn claim(&mut self) -> Option<Run> {
        self.claim_as(None, None)
    }

    fn claim_as(
        &mut self,
        worker: Option<crate::WorkerIdentity>,
        files_on: Option<&crate::WorkerIdentity>,
    ) -> Option<Run> {
        let (agent, lease_seconds) = ("coder".parse().unwrap(), LEASE.as_secs() as u16);
        let terms = crate::ClaimTerms {
            keyed: None,
            token: None,
            agent,
            lease_seconds,
            worker,
            wait: Duration::ZERO,
        };
        self.decide(|session| session.claim(RunId(new_id()), &terms, files_on))
    }

    fn run(&self) -> Run {
        self.run.clone().unwrap()
    }

    fn finish(&mut self, outcome: RunOutcome) -> Result<Run, Refusal> {
        let (run, request) = (
            self.run(),
            FinishRequest { is_markdown: None, outcome, result: None, error: None, report: None },
        );
        self.decide(|session| session.finish(run, request.fit(&Secret::new(b"secret"))))
    }

    fn lapse(&mut self) {
        self.now += LEASE;
        let run = self.run();
        self.decide(|session| session.lapse(run, LONG_UP, LONG_UP));
    }

    fn offer(&mut self) -> Vec<MessageId> {
        let run = self.run();
        self.decide(|session| session.heartbeat(run, 0, true)).unwrap().steering
    }

    fn consume(&mut self, messages: &[MessageId]) {
        let run = self.run();
        self.decide(|session| session.consume(run, messages)).unwrap();
    }

    fn stop(&mut self, id: DelegationId) {
        let stop = Stop { by: "owner".parse().unwrap(), path: Vec::new(), limit: None };
        self.decide(|session| session.stop_child(id, stop));
    }

    fn statuses<const N: usize>(&self, ids: [DelegationId; N]) -> [DelegationStatus; N] {
        ids.map(|id| self.standings[&id].status)
    }
}

#[test]
fn a_run_names_the_worker_whose_files_it_lacks() {
    let worker = |name: &str, work_dir: Option<&str>| crate::WorkerIdentity {
        name: name.parse().unwrap(),
        work_dir: work_dir.map(|it| it.parse().unwrap()),
    };
    let holder = worker("first", Some("disk"));
    for (claimer, files_on, lacks) in [
        (Some(worker("restarted", Some("disk"))), Some(&holder), false),
        (Some(worker("first", Some("other disk"))), Some(&holder), true),
        (Some(worker("keeps nothing", None)), Some(&holder), true),
        (None, Some(&holder), true),
        (Some(worker("second", Some("other disk"))), None, false),
    ] {
        let mut desk = Desk::new(Visibility::Workspace);
        desk.add_delegation("ada", Placement::FollowUp);
        let run = desk.claim_as(claimer.clone(), files_on).unwrap();
        assert_eq!(run.worker, claimer);
        assert_eq!(run.took_over_from, lacks.then(|| holder.name.clone()));
    }
}

#[test]
fn steering_that_no_agent_took_folds_ahead_of_follow_ups() {
    let mut desk = Desk::new(Visibility::Workspace);
    let all =
        [FollowUp, FollowUp, Steer, Steer].map(|placement| desk.add_delegation("owner", placement));
    let first = desk.claim().unwrap();
    assert!(desk.claim().is_none());
    assert_eq!(desk.offer().len(), 2);
    desk.finish(RunOutcome::Completed).unwrap();
    assert_eq!(desk.statuses(all), [Completed, Accepted, Accepted, Accepted]);

    assert_ne!(desk.claim().unwrap().turn, first.turn);
    desk.finish(RunOutcome::Failed).unwrap();
    assert_eq!(desk.claim().unwrap().attempt, 1);
    assert_eq!(desk.statuses(all), [Completed, Running, Failed, Failed]);
}

#[test]
fn a_withdrawal_loses_only_to_an_agent_that_takes_the_message() {
    let mut desk = Desk::new(Visibility::Workspace);
    let all = [FollowUp, Steer, Steer].map(|placement| desk.add_delegation("owner", placement));
    desk.claim();
    let offered = desk.offer();
    desk.stop(all[1]);
    desk.stop(all[2]);
    assert_eq!(desk.offer(), []);
    desk.consume(&offered[..1]);
    desk.finish(RunOutcome::Completed).unwrap();
    assert_eq!(desk.statuses(all), [Completed, Completed, Aborted]);
    assert!(desk.claim().is_none());
}

#[test]
fn a_stop_spares_a_turn_that_holds_someone_elses_message() {
    for (steerer, expected) in [("owner", [Aborted; 2]), ("colleague", [Recovering; 2])] {
        let mut desk = Desk::new(Visibility::Workspace);
        let both = [desk.add_delegation("owner", FollowUp), desk.add_delegation(steerer, Steer)];
        desk.claim();
        let offered = desk.offer();
        desk.consume(&offered);
        desk.stop(both[1]);
        assert_eq!(desk.standings[&both[1]].reason, None, "the steer did not start the turn");
        desk.stop(both[0]);
        desk.lapse();
        assert_eq!(desk.statuses(both), expected);
    }
}

#[test]
fn a_run_has_one_ending() {
    let mut desk = Desk::new(Visibility::Workspace);
    desk.add_delegation("owner", FollowUp);
    desk.claim();
    desk.finish(RunOutcome::Completed).unwrap();
    let head = desk.head;
    assert!(desk.finish(RunOutcome::Completed).is_ok());
    assert_eq!(desk.finish(RunOutcome::Failed).unwrap_err().code, Code::AlreadyFinished);
    desk.lapse();
    assert_eq!(desk.head, head);
}

#[test]
fn a_lapse_recovers_the_same_turn_until_attempts_run_out() {
    let mut desk = Desk::new(Visibility::Workspace);
    let id = desk.add_delegation("owner", FollowUp);
    let turn = desk.standings[&id].turn;
    for (status, reason) in [(Recovering, Reason::LeaseLapsed), (Failed, Reason::AttemptsExhausted)]
    {
        desk.claim().unwrap();
        desk.lapse();
        assert_eq!(desk.standings[&id], Standing { status, reason: Some(reason), turn });
        assert_eq!(desk.finish(RunOutcome::Completed).unwrap_err().code, Code::LeaseLost);
    }
    assert!(desk.claim().is_none());
}

#[test]
fn a_lapse_leaves_a_waiting_turn_waiting() {
    let mut desk = Desk::new(Visibility::Workspace);
    let id = desk.add_delegation("owner", FollowUp);
    let run = desk.claim().unwrap();
    desk.decide(|session| session.ask(&run, QuestionId(new_id()), Ask::default(), &[])).unwrap();
    desk.lapse();
    assert_eq!(desk.statuses([id]), [Waiting]);
    assert!(desk.claim().is_none());
}

#[test]
fn a_lease_lapses_only_when_its_worker_could_have_renewed_it() {
    let mut desk = Desk::new(Visibility::Workspace);
    desk.add_delegation("owner", FollowUp);
    let (mut run, now) = (desk.claim().unwrap(), desk.now + 50 * LEASE);
    let almost = LEASE - Duration::from_secs(1);
    assert!(!run.has_lapsed(now, almost));
    assert!(run.has_lapsed(now, LEASE));
    run.renew(now).unwrap();
    assert!(!run.has_lapsed(now + almost, LONG_UP));
}

#[test]
fn the_queue_is_bounded() {
    let mut desk = Desk::new(Visibility::Workspace);
    for placement in [FollowUp, Steer].into_iter().cycle().take(QUEUED_MESSAGES + 1) {
        desk.add_delegation("owner", placement);
    }
    assert_eq!(desk.try_add_delegation("owner", Steer).unwrap_err().code, Code::LimitExceeded);
}

#[test]
fn the_tree_is_bounded() {
    let mut desk = Desk::new(Visibility::Workspace);
    desk.add_delegation("owner", FollowUp);
    for depth in 0..=TREE_DEPTH {
        let run = desk.claim().unwrap();
        assert!(desk.decide(|session| session.author_of_child(&run, CHILDREN)).is_err());
        let child = desk.decide(|session| {
            session.add_delegation(
                session.author_of_child(&run, 0)?,
                DelegationId(new_id()),
                work(FollowUp),
            )
        });
        assert_eq!(child.is_ok(), depth < TREE_DEPTH);
        desk.finish(RunOutcome::Completed).unwrap();
    }
}

#[test]
fn a_private_session_takes_messages_from_its_owner_alone() {
    let mut desk = Desk::new(Visibility::Private);
    desk.add_delegation("owner", FollowUp);
    assert_eq!(desk.try_add_delegation("colleague", Steer).unwrap_err().code, Code::NotFound);
    assert_eq!(desk.messages.len(), 1);
}

#[test]
fn the_right_to_read_needs_a_first_attempt_at_one_direct_message_in_a_private_session() {
    for visibility in [Visibility::Workspace, Visibility::Private] {
        for (folded, attempt) in [(1, 1), (2, 1), (1, 2)] {
            let mut desk = Desk::new(visibility);
            desk.add_delegation("owner", FollowUp);
            desk.claim();
            (0..folded).for_each(|_| _ = desk.add_delegation("owner", Steer));
            desk.finish(RunOutcome::Completed).unwrap();
            desk.claim();
            if attempt == 2 {
                desk.lapse();
                desk.claim();
            }
            let has_right = (visibility, folded, attempt) == (Visibility::Private, 1, 1);
            assert_eq!(desk.run().may_read_progress, has_right);
        }
    }
}
