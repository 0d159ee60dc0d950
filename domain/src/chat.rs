//! Sessions that mirror an outside chat, and what their channel does with them.

use std::time::Duration;

use serde::Serialize;

use crate::{
    Agent, Attestation, Audience, Author, Caller, Code, DelegationId, EventContent, Form, Keyed,
    Log, NewSession, Placement, Private, Question, QuestionId, Refusal, Report, Run, RunLifecycle,
    Scope, Secret, Sender, SenderKind, Session, SessionId, Subject, Timestamp, Visibility, Work,
    limits::ATTESTATION_SECONDS, message::check_text, parse_at, policy::guarded,
};

/// A session as its channel knows it.
#[derive(Clone, Debug)]
pub struct Chat {
    pub scope: Scope,
    pub agent: Agent,
    pub attestation: Attestation,
    pub created_at: Timestamp,
}

impl Chat {
    pub fn of(Session { scope, agent, created_at, .. }: &Session) -> Option<Self> {
        let attestation = scope.attestation()?.clone();
        Some(Self {
            scope: scope.clone(),
            agent: agent.clone(),
            attestation,
            created_at: *created_at,
        })
    }

    pub fn unknown() -> Refusal {
        Refusal::not_found("chat").at("sessionId")
    }

    pub fn id(&self) -> SessionId {
        self.scope.session
    }

    pub fn requester(&self) -> &Subject {
        &self.scope.owner
    }

    pub fn has_proof(&self) -> bool {
        self.scope.has_proof()
    }
}

/// What one run of a chat's agent answered.
#[derive(Clone, Debug)]
pub struct Reply {
    pub scope: Scope,
    pub delegation: DelegationId,
    pub lifecycle: RunLifecycle,
    pub text: Private<Option<String>>,
    pub is_withheld: bool,
    pub created_at: Timestamp,
}

impl Reply {
    /// `run` must have been read after `report`, so that its proof is the newer.
    pub fn of(run: &Run, report: Option<&Report>) -> Option<Self> {
        let is_withheld = !run.may_publish();
        // Another attempt answers for one that was lost.
        let report = report.filter(|_| !is_withheld && run.lifecycle != RunLifecycle::Lost);
        Some(Self {
            scope: run.scope.clone(),
            delegation: run.delegation,
            lifecycle: run.lifecycle,
            text: report.and_then(|report| report.result.peek().clone()).into(),
            is_withheld,
            created_at: run.ended_at?,
        })
    }
}

/// An open question, as far as the chat that waits for it may show it.
#[derive(Clone, Debug)]
pub struct ChatQuestion {
    /// The chat's.
    pub scope: Scope,
    /// `None` if it is to be read in Baton alone.
    pub shown: Private<Option<(QuestionId, Form)>>,
    pub created_at: Timestamp,
}

impl ChatQuestion {
    /// That a private worker waits is told only under proof, and nothing more is. `run` is the
    /// one that asked, and must have been read last, so that its proof is the newest.
    pub fn of(chat: &Chat, question: &Question, run: &Run) -> Option<Self> {
        let is_own = run.scope.session == chat.id();
        let is_proved_worker = run.scope.origin() == Some(chat.id()) && run.scope.has_proof();
        let is_shown = is_own && run.may_publish();
        (question.is_open && (is_own || is_proved_worker)).then(|| Self {
            scope: chat.scope.clone(),
            shown: is_shown.then(|| (question.id, question.form.peek().clone())).into(),
            created_at: question.created_at,
        })
    }

    /// A channel passes on the answer of the chat's requester, to a question that the chat shows.
    /// `person` is whom the user who answered is linked to.
    pub fn answerer(&self, channel: &Caller, person: Option<Caller>) -> Result<Caller, Refusal> {
        channel.may_speak_for(&self.scope)?;
        self.shown.peek().as_ref().ok_or_else(Self::closed)?;
        let requester = person.filter(|it| it.acts_for() == Some(&self.scope.owner));
        requester.ok_or_else(|| {
            Refusal::new(Code::Forbidden, "only the chat's requester may answer").at("user")
        })
    }

    pub fn closed() -> Refusal {
        Refusal::not_found("open question in this chat").at("id")
    }
}

guarded!(Chat: Chat, Reply, ChatQuestion);

#[derive(Serialize)]
pub struct ChatRequest {
    #[serde(skip)]
    pub key: Option<String>,
    pub agent: String,
    pub requester: String,
}

/// A chat to store.
pub struct NewChat {
    pub keyed: Option<Keyed>,
    pub agent: Agent,
    pub session: NewSession,
    pub channel: Subject,
}

impl ChatRequest {
    pub fn check(
        &self,
        caller: &Caller,
        secret: &Secret,
        id: SessionId,
    ) -> Result<NewChat, Refusal> {
        let channel = caller.may_open_chats()?.clone();
        let owner = parse_at("requester", &self.requester)?;
        Ok(NewChat {
            agent: parse_at("agent", &self.agent)?,
            session: NewSession::new(id, Visibility::Private, owner),
            channel,
            keyed: caller.key(secret, self.key.as_deref(), "open chat", self)?,
        })
    }
}

#[derive(Clone, Serialize)]
pub struct AttestRequest {
    #[serde(skip)]
    pub key: Option<String>,
    pub session: SessionId,
    pub audience: Audience,
    pub direct_with: Option<String>,
    pub valid_seconds: Option<i32>,
}

impl AttestRequest {
    pub fn check(&self, caller: &Caller, secret: &Secret) -> Result<Option<Keyed>, Refusal> {
        caller.may_open_chats()?;
        caller.key(secret, self.key.as_deref(), "attest", self)
    }

    fn direct_with(&self) -> Result<Option<Subject>, Refusal> {
        if self.direct_with.is_some() != (self.audience == Audience::Direct) {
            return Err(Refusal::invalid("a DIRECT audience names its person, and no other does"));
        }
        self.direct_with.as_deref().map(str::parse).transpose()
    }
}

impl Log {
    /// A chat's audience is unknown until its channel says.
    pub fn open_chat(&mut self, channel: Subject) -> Attestation {
        let audience = Audience::Pending;
        self.record(EventContent::AudienceChanged { audience });
        Attestation { channel, audience, direct_with: None, expires_at: self.now, revision: 1 }
    }

    pub fn attest(
        &mut self,
        caller: &Caller,
        request: &AttestRequest,
    ) -> Result<Attestation, Refusal> {
        let Attestation { channel, mut revision, audience: was, direct_with: was_with, .. } =
            caller.may_speak_for(&self.scope)?.clone();
        let direct_with = request.direct_with().map_err(|refusal| refusal.at("directWith"))?;
        let life = Duration::from_secs(ATTESTATION_SECONDS.choose(request.valid_seconds)?.into());
        let audience = request.audience;
        if (audience, &direct_with) != (was, &was_with) {
            revision += 1;
            self.record(EventContent::AudienceChanged { audience });
        }
        Ok(Attestation { channel, audience, direct_with, expires_at: self.now + life, revision })
    }
}

/// Something that was said in the chat, as its channel sent it.
#[derive(Serialize)]
pub struct ChatMessageRequest {
    #[serde(skip)]
    pub key: Option<String>,
    pub session: SessionId,
    pub sender: String,
    pub is_app: bool,
    pub text: String,
    pub placement: Option<Placement>,
}

impl ChatMessageRequest {
    pub fn check(&self, caller: &Caller, secret: &Secret) -> Result<Work, Refusal> {
        caller.may_open_chats()?;
        Ok(Work {
            placement: self.placement.unwrap_or_default(),
            keyed: caller.key(secret, self.key.as_deref(), "send", self)?,
            ..Work::follow_up(check_text("text", &self.text)?)
        })
    }

    /// Whoever spoke, the work is the chat's owner's: a name from outside gains no rights here.
    pub fn author(&self, caller: &Caller, session: &Session) -> Result<Author, Refusal> {
        caller.may_speak_for(&session.scope)?;
        let name = parse_at("sender", &self.sender)?;
        let kind = if self.is_app { SenderKind::App } else { SenderKind::Person };
        Ok(Author::on_behalf(session.owner().clone(), Sender { kind, name }))
    }
}
