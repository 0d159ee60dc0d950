//! What may be asked of an account, and by whom.

use chrono::TimeDelta;

use super::pass::Invited;
use crate::{
    Agent, Caller, Proof, Refusal, Role, Subject,
    limits::{DEVICE_LINK_SECONDS, INVITATION_SECONDS, KEY_AGENTS, LONGEST_INVITATION_SECONDS},
    name::ANY,
    parse_at,
};

/// Without a subject, it asks for a link for one more device of the caller's.
pub struct InvitationRequest {
    pub subject: Option<Subject>,
    pub roles: Option<Vec<Role>>,
    pub valid_seconds: Option<i32>,
}

pub struct KeyRequest {
    pub subject: Subject,
    pub roles: Vec<Role>,
    pub agents: Vec<String>,
}

/// An invitation or a key that its caller may make.
#[derive(Clone)]
pub struct NewPass {
    pub subject: Subject,
    pub(super) invited: Option<Invited>,
    pub(super) roles: Vec<Role>,
    pub(super) agents: Vec<String>,
    pub(super) life: Option<TimeDelta>,
    pub(super) created_by: Subject,
    pub(super) made_with: Proof,
}

impl InvitationRequest {
    pub fn check(self, caller: &Caller, has_provider: bool) -> Result<NewPass, Refusal> {
        let (maker, invited, roles, usual, longest) = if self.subject.is_some() {
            let (maker, invited) = caller.may_invite(has_provider)?;
            let roles = self.roles.unwrap_or_else(|| vec![Role::Member]);
            (maker, invited, roles, INVITATION_SECONDS, LONGEST_INVITATION_SECONDS)
        } else {
            let maker = caller.may_add_device()?;
            if self.roles.is_some() {
                return Err(Refusal::invalid("a further device gets your own roles").at("roles"));
            }
            let roles = maker.roles.iter().copied().filter(|it| it.is_for_people()).collect();
            (maker, Invited::ForDevice, roles, DEVICE_LINK_SECONDS, INVITATION_SECONDS)
        };
        // The other roles reach private work, whoever it belongs to.
        if !roles.iter().all(|role| role.is_for_people()) {
            let message = "an invitation is for a viewer, a member or an admin; others need a key";
            return Err(Refusal::invalid(message).at("roles"));
        }
        let seconds = self.valid_seconds.unwrap_or(usual);
        if !(1..=longest).contains(&seconds) {
            let message = format!("this link can last from 1 to {longest} seconds");
            return Err(Refusal::invalid(message).at("validSeconds"));
        }
        Ok(NewPass {
            subject: self.subject.unwrap_or_else(|| maker.subject.clone()),
            invited: Some(invited),
            roles: distinct(roles)?,
            agents: Vec::new(),
            life: Some(TimeDelta::seconds(seconds.into())),
            created_by: maker.subject.clone(),
            made_with: maker.proof,
        })
    }
}

impl KeyRequest {
    pub fn check(self, caller: &Caller) -> Result<NewPass, Refusal> {
        let maker = caller.may_make_keys()?;
        if self.agents.len() > KEY_AGENTS {
            let message = format!("a key names at most {KEY_AGENTS} agents");
            return Err(Refusal::over_limit(message).at("agents"));
        }
        for agent in self.agents.iter().filter(|it| *it != ANY) {
            parse_at::<Agent>("agents", agent)?;
        }
        if self.roles.contains(&Role::Agent) == self.agents.is_empty() {
            let message = "the agent role and a list of agents need each other";
            return Err(Refusal::invalid(message).at("agents"));
        }
        Ok(NewPass {
            subject: self.subject,
            invited: None,
            roles: distinct(self.roles)?,
            agents: self.agents,
            life: None,
            created_by: maker.subject.clone(),
            made_with: maker.proof,
        })
    }
}

fn distinct(mut roles: Vec<Role>) -> Result<Vec<Role>, Refusal> {
    if roles.is_empty() {
        return Err(Refusal::invalid("at least one role is needed").at("roles"));
    }
    roles.sort_unstable();
    roles.dedup();
    Ok(roles)
}
