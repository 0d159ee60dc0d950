//! Who may read and do what. No other module decides either.

mod act;

use std::sync::Arc;

use self::act::forbidden;
use crate::{
    Bearer, Caller, Principal, Refusal, Role, RunId, SessionId, Subject, Visibility, Visible,
    Workspace,
};

/// How much of an object a caller may read.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Access {
    Facts,
    Content,
}

/// The session that an object belongs to, as far as the policy cares.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Scope {
    pub(crate) workspace: Workspace,
    pub(crate) session: SessionId,
    pub(crate) visibility: Visibility,
    pub(crate) owner: Subject,
    /// The session of the same visibility that this one was delegated from. Its runs read it.
    pub(crate) shared_with: Option<SessionId>,
    /// From the request on, even while its content is still being deleted.
    pub(crate) is_erased: bool,
}

impl Scope {
    pub fn new(
        workspace: Workspace,
        session: SessionId,
        visibility: Visibility,
        owner: Subject,
    ) -> Self {
        Self { workspace, session, visibility, owner, shared_with: None, is_erased: false }
    }

    pub fn shared_with(self, shared_with: Option<SessionId>) -> Self {
        Self { shared_with, ..self }
    }

    pub fn erased(self, is_erased: bool) -> Self {
        Self { is_erased, ..self }
    }

    pub fn is_erased(&self) -> bool {
        self.is_erased
    }

    /// Whose cases its runs are versions of, if not the workspace's.
    pub fn case_owner(&self) -> Option<&Subject> {
        (self.visibility != Visibility::Workspace).then_some(&self.owner)
    }
}

/// An object that the policy rules on.
pub trait Guarded {
    /// Below this access, the object answers as if it did not exist.
    const FLOOR: Access;

    fn scope(&self) -> &Scope;

    /// The run that the object records, if it records one.
    fn run(&self) -> Option<RunId> {
        None
    }
}

/// Implements [`Guarded`], for objects that have a `scope`: as the content of their `run`, or with a
/// given floor.
macro_rules! guarded {
    (of its run: $object:ty) => {
        impl crate::Guarded for $object {
            const FLOOR: crate::Access = crate::Access::Content;

            fn scope(&self) -> &crate::Scope {
                &self.scope
            }

            fn run(&self) -> Option<crate::RunId> {
                Some(self.run)
            }
        }
    };
    ($floor:ident: $($object:ty),+) => {$(
        impl crate::Guarded for $object {
            const FLOOR: crate::Access = crate::Access::$floor;

            fn scope(&self) -> &crate::Scope {
                &self.scope
            }
        }
    )+};
}
pub(crate) use guarded;

/// Narrows a list in SQL to the sessions whose content the caller reads: those open to the
/// workspace, those of this owner, and this one with those shared with it. The policy still rules on each row.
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
            open || principal.subject == scope.owner
        }
        Caller::Run(Bearer { lease, .. }) => {
            open || lease.session == scope.session || Some(lease.session) == scope.shared_with
        }
        Caller::FinishedRun(lease) if lease.session == scope.session => run == Some(lease.run),
        Caller::Principal(_) | Caller::FinishedRun(_) => return None,
    };
    Some(if content && !scope.is_erased { Access::Content } else { Access::Facts })
}

impl Caller {
    /// The only way to get at an object's private parts.
    pub fn see<T: Guarded>(&self, object: impl Into<Arc<T>>) -> Option<Visible<T>> {
        let object = object.into();
        let access = access(self, object.scope(), object.run())?;
        (access >= T::FLOOR).then(|| Visible::new(object, access, self.clone()))
    }

    /// Whose private cases it means.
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

impl Principal {
    fn has_any(&self, roles: &[Role]) -> bool {
        self.roles.iter().any(|role| roles.contains(role))
    }

    fn reads(&self) -> bool {
        self.has_any(&[Role::Viewer, Role::Member, Role::Admin])
    }
}
