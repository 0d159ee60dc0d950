//! Who may read what, and what each role may do. No other module decides either.

mod act;
mod scope;

use std::sync::Arc;

use self::act::forbidden;
pub use self::scope::Scope;
use crate::{
    Bearer, Caller, Principal, Refusal, Role, RunId, SessionId, Subject, Visibility, Visible,
};

/// How much of an object a caller may read.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Access {
    Facts,
    Progress,
    Content,
}

/// To whom a kind of object exists. To everyone else it answers as an unknown id does.
#[derive(Clone, Copy)]
pub enum Class {
    /// To whoever has any access.
    Facts,
    /// Only at PROGRESS.
    Progress,
    /// At CONTENT, and to a person at PROGRESS.
    Question,
    /// At CONTENT, and to the channel that the session belongs to.
    Chat,
    Content,
}

/// An object that the policy rules on.
pub trait Guarded {
    const CLASS: Class;

    fn scope(&self) -> &Scope;

    /// The run that the object records, if it records one.
    fn run(&self) -> Option<RunId> {
        None
    }
}

/// Implements [`Guarded`] in a given class, for objects that have a `scope`, and maybe a `run`.
macro_rules! guarded {
    ($class:ident, of its run: $object:ty) => {
        impl crate::Guarded for $object {
            const CLASS: crate::Class = crate::Class::$class;

            fn scope(&self) -> &crate::Scope {
                &self.scope
            }

            fn run(&self) -> Option<crate::RunId> {
                Some(self.run)
            }
        }
    };
    ($class:ident: $($object:ty),+) => {$(
        impl crate::Guarded for $object {
            const CLASS: crate::Class = crate::Class::$class;

            fn scope(&self) -> &crate::Scope {
                &self.scope
            }
        }
    )+};
}
pub(crate) use guarded;

/// Narrows a list in SQL to the sessions whose content the caller reads: those open to the
/// workspace, the PRIVATE ones of this owner, and this one with those shared with it. The policy
/// still rules on each row.
pub struct Reach<'a> {
    pub owner: Option<&'a Subject>,
    pub session: Option<SessionId>,
}

/// The policy for reading. `None` means that the caller may not know that the object exists.
fn access(caller: &Caller, scope: &Scope, run: Option<RunId>) -> Option<Access> {
    if *caller.workspace() != scope.workspace {
        return None;
    }
    let open = scope.visibility == Visibility::Workspace;
    let content = match caller {
        Caller::Principal(principal) if principal.reads() => {
            open || (scope.visibility == Visibility::Private && principal.subject == scope.owner)
        }
        Caller::Principal(principal) if principal.speaks_for(scope) => false,
        Caller::Run(Bearer { lease, .. }) => {
            (open || lease.session == scope.session || Some(lease.session) == scope.shared_with)
                && !caller.is_sealed_off(scope, run)
        }
        Caller::FinishedRun(lease) if lease.session == scope.session => run == Some(lease.run),
        Caller::Principal(_) | Caller::FinishedRun(_) => return None,
    };
    Some(match content {
        true if !scope.is_erased => Access::Content,
        _ if caller.awaits(scope) && scope.has_proof() => Access::Progress,
        _ => Access::Facts,
    })
}

impl Caller {
    /// The only way to get at an object's private parts.
    pub fn see<T: Guarded>(&self, object: impl Into<Arc<T>>) -> Option<Visible<T>> {
        let object = object.into();
        let access = access(self, object.scope(), object.run())?;
        self.knows(T::CLASS, object.scope(), access)
            .then(|| Visible::new(object, access, self.clone()))
    }

    pub(crate) fn knows(&self, class: Class, scope: &Scope, access: Access) -> bool {
        match (class, self) {
            (Class::Facts, _) => true,
            (Class::Progress, _) => access == Access::Progress,
            (Class::Question, Self::Principal(_)) => access >= Access::Progress,
            (Class::Chat, Self::Principal(it)) if it.speaks_for(scope) => !scope.is_erased,
            (Class::Question | Class::Chat | Class::Content, _) => access == Access::Content,
        }
    }

    /// Whether a private worker reports to this caller, given proof.
    fn awaits(&self, scope: &Scope) -> bool {
        let Some(origin) = scope.origin() else { return false };
        let is_own = match self {
            Self::Principal(person) => person.subject == scope.owner,
            Self::Run(Bearer { lease, .. }) | Self::FinishedRun(lease) => lease.session == origin,
        };
        is_own && self.reads_private_workers()
    }

    /// Whether any private worker could report to this caller.
    pub fn reads_private_workers(&self) -> bool {
        match self {
            Self::Principal(person) => person.reads(),
            Self::Run(run) => run.may_read_progress,
            Self::FinishedRun(_) => false,
        }
    }

    /// Names the cause for those who lack only proof. To all others the work is unknown.
    pub fn may_read_progress(&self, scope: &Scope) -> Result<(), Refusal> {
        if !self.awaits(scope) || scope.is_erased {
            return Err(Refusal::not_found("delegation"));
        }
        scope.check_proof()
    }

    /// Whether this is a run, and the object the sealed output of another.
    pub fn is_sealed_off(&self, scope: &Scope, run: Option<RunId>) -> bool {
        scope.is_sealed && self.run().is_some_and(|own| run != Some(own))
    }

    /// Whose private sessions and cases are the only ones that it can list or mean.
    pub fn acts_for(&self) -> Option<&Subject> {
        match self {
            Self::Principal(principal) => Some(&principal.subject),
            Self::Run(run) => Some(&run.requester),
            Self::FinishedRun(_) => None,
        }
    }

    /// Permission to list and to follow the workspace's work.
    pub fn may_list(&self) -> Result<Reach<'_>, Refusal> {
        match self {
            Self::Principal(principal) if principal.reads() => {
                Ok(Reach { owner: Some(&principal.subject), session: None })
            }
            Self::Run(run) => Ok(Reach { owner: None, session: Some(run.lease.session) }),
            _ => Err(forbidden("reading needs the viewer, member or admin role")),
        }
    }
}

impl<T: Guarded> Visible<T> {
    /// Whether the caller would read more than its facts, but for an erasure or missing proof.
    pub(crate) fn has_lost_access(&self) -> bool {
        let (caller, scope) = (self.caller(), self.scope());
        let if_not_erased = || access(caller, &scope.clone().erased(false), self.run());
        self.access() == Access::Facts
            && (caller.awaits(scope) || if_not_erased() == Some(Access::Content))
    }
}

impl Principal {
    fn has_any(&self, roles: &[Role]) -> bool {
        self.roles.iter().any(|role| roles.contains(role))
    }

    fn reads(&self) -> bool {
        self.roles.iter().any(|role| role.is_for_people())
    }

    fn speaks_for(&self, scope: &Scope) -> bool {
        self.has_any(&[Role::Channel])
            && scope.attestation().is_some_and(|it| it.channel == self.subject)
    }
}
