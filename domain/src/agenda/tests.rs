use std::sync::{
    Arc,
    atomic::{AtomicU64, Ordering},
};

use uuid::Uuid;

use super::*;
use crate::*;

const LONG_UP: Duration = Duration::from_secs(3600);

fn mint() -> Uuid {
    static NEXT: AtomicU64 = AtomicU64::new(1);
    Uuid::from_u128(NEXT.fetch_add(1, Ordering::Relaxed).into())
}

fn member(name: &str) -> Caller {
    Caller::Principal(Arc::new(Principal {
        workspace: "acme".parse().unwrap(),
        subject: name.parse().unwrap(),
        roles: vec![Role::Member],
        agents: vec![],
    }))
}

struct Desk {
    session: Session,
    agenda: Agenda,
}

impl Desk {
    fn new(visibility: Visibility) -> Self {
        let (workspace, owner) = ("acme".parse().unwrap(), "ada".parse().unwrap());
        let scope = Scope::new(workspace, SessionId(mint()), visibility, owner);
        let now = Timestamp::UNIX_EPOCH;
        let agenda = Agenda::new(Log::new(scope.clone(), 0, now, mint), None, vec![]);
        Self {
            session: Session { scope, agent: "coder".parse().unwrap(), created_at: now },
            agenda,
        }
    }

    fn admit(&mut self, sender: &str) -> Result<Delegation, Refusal> {
        let request = DelegationRequest {
            key: None,
            target: Target::Session(self.session.id()),
            brief: "work".into(),
            title: None,
            visibility: None,
            max_attempts: Some(2),
        };
        let work = request.check(&member(sender), &Secret::new(b"secret"))?;
        self.agenda.admit(&member(sender), &self.session, DelegationId(mint()), work)
    }

    fn claim(&mut self) -> Option<Run> {
        self.agenda.claim(RunId(mint()), 10)
    }

    fn finish(&mut self, run: &Run, outcome: RunOutcome) -> Result<Run, Refusal> {
        let request = FinishRequest { outcome, result: None, error: None };
        self.agenda.finish(run.clone(), request.fit(&Secret::new(b"secret")))
    }

    fn wait(&mut self, seconds: u64) {
        self.agenda.log.now += Duration::from_secs(seconds);
    }

    /// What was decided since the last look.
    fn changes(&mut self) -> Changes {
        let events = std::mem::take(&mut self.agenda.log.added);
        Changes { events, ..std::mem::take(&mut self.agenda.changes) }
    }
}

#[test]
fn follow_ups_get_fresh_turns_in_the_order_they_came() {
    let mut desk = Desk::new(Visibility::Workspace);
    let [first, second, third] = ["ada", "bob", "ada"].map(|sender| desk.admit(sender).unwrap());
    assert_eq!(first.turn.as_ref().unwrap().id, first.admission_turn);
    assert!(second.turn.is_none());
    assert_eq!(second.admission_turn, first.admission_turn);

    let run = desk.claim().unwrap();
    assert!(desk.claim().is_none());
    desk.changes();
    desk.finish(&run, RunOutcome::Failed).unwrap();

    let statuses = [(first.id, DelegationStatus::Failed), (second.id, DelegationStatus::Accepted)];
    assert_eq!(desk.changes().delegations, statuses.into());
    let next = desk.claim().unwrap();
    assert_ne!(next.turn, run.turn);
    assert_eq!(next.attempt, 1);
    assert!(!desk.changes().delegations.contains_key(&third.id));
}

#[test]
fn a_run_has_one_ending() {
    let mut desk = Desk::new(Visibility::Workspace);
    desk.admit("ada").unwrap();
    desk.admit("ada").unwrap();
    let run = desk.claim().unwrap();
    let run = desk.finish(&run, RunOutcome::Completed).unwrap();
    desk.changes();

    assert!(desk.finish(&run, RunOutcome::Completed).is_ok());
    assert_eq!(desk.finish(&run, RunOutcome::Failed).unwrap_err().code, Code::AlreadyFinished);
    desk.wait(60);
    desk.agenda.lapse(run, LONG_UP);
    assert!(desk.changes().events.is_empty());
}

#[test]
fn a_lapse_recovers_the_same_turn_until_attempts_run_out() {
    let mut desk = Desk::new(Visibility::Workspace);
    let turn = desk.admit("ada").unwrap().admission_turn;
    let steps = [
        (TurnState::Recovering, Reason::LeaseLapsed),
        (TurnState::Failed, Reason::AttemptsExhausted),
    ];
    for (attempt, (state, reason)) in (1..).zip(steps) {
        let run = desk.claim().unwrap();
        assert_eq!((run.turn, run.attempt), (turn, attempt));
        desk.changes();
        desk.wait(10);
        desk.agenda.lapse(run, LONG_UP);

        let changes = desk.changes();
        let changed = EventContent::TurnChanged { turn, state, reason: Some(reason) };
        assert_eq!(changes.events[0].content, changed);
        let refusal = desk.finish(&changes.run.unwrap(), RunOutcome::Completed).unwrap_err();
        assert_eq!(refusal.code, Code::LeaseLost);
    }
    assert!(desk.claim().is_none());
}

#[test]
fn a_lease_lapses_only_when_its_worker_could_have_renewed_it() {
    let mut desk = Desk::new(Visibility::Workspace);
    desk.admit("ada").unwrap();
    let mut run = desk.claim().unwrap();
    desk.wait(500);
    let now = desk.agenda.log.now;

    assert!(!run.has_lapsed(now, Duration::from_secs(9)));
    assert!(run.has_lapsed(now, Duration::from_secs(10)));
    run.renew(now).unwrap();
    assert!(!run.has_lapsed(now + Duration::from_secs(9), LONG_UP));
}

#[test]
fn the_queue_is_bounded() {
    let mut desk = Desk::new(Visibility::Workspace);
    for _ in 0..=QUEUED_MESSAGES {
        desk.admit("ada").unwrap();
    }
    assert_eq!(desk.admit("ada").unwrap_err().code, Code::LimitExceeded);
}

#[test]
fn a_private_session_takes_messages_from_its_owner_alone() {
    let mut desk = Desk::new(Visibility::Private);
    assert_eq!(desk.admit("bob").unwrap_err().code, Code::NotFound);
    assert!(desk.changes().events.is_empty());
    assert!(desk.admit("ada").is_ok());
}
