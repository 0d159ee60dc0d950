//! The types that make the policy impossible to forget.

use std::{fmt, ops::Deref, sync::Arc};

use crate::{Access, Caller, Class, Guarded, SessionId};

/// Content. It opens only through the [`Visible`] object that holds it, and prints nothing.
///
/// It has no `Display`, `Serialize` or `PartialEq`, so it cannot leave by accident.
#[derive(Clone)]
pub struct Private<T>(T);

impl<T> From<T> for Private<T> {
    fn from(content: T) -> Self {
        Self(content)
    }
}

impl<T> Private<T> {
    /// For the rules themselves, which decide on content without showing it.
    pub(crate) fn peek(&self) -> &T {
        &self.0
    }
}

impl<T> fmt::Debug for Private<T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("<private>")
    }
}

/// An object together with the policy's ruling on it. Only [`Caller::see`] makes one.
#[derive(Clone, Debug)]
pub struct Visible<T> {
    object: Arc<T>,
    access: Access,
    caller: Caller,
}

impl<T: Guarded> Visible<T> {
    pub(crate) fn new(object: Arc<T>, access: Access, caller: Caller) -> Self {
        Self { object, access, caller }
    }

    pub fn access(&self) -> Access {
        self.access
    }

    /// Who is looking. Whatever is reached from here is read as the same caller.
    pub fn caller(&self) -> &Caller {
        &self.caller
    }

    /// A private part, unless it is withheld.
    pub fn open<P>(&self, part: fn(&T) -> &Private<P>) -> Option<&P> {
        (self.access == Access::Content).then(|| &part(&self.object).0)
    }

    /// A private part of an object that is visible only in full.
    pub fn read<P>(&self, part: fn(&T) -> &Private<P>) -> &P {
        const { assert!(!matches!(T::CLASS, Class::Facts)) };
        &part(&self.object).0
    }

    /// Whether the caller reads the questions of the object's session.
    pub fn shows_questions(&self) -> bool {
        self.caller.knows(Class::Question, self.object.scope(), self.access)
    }

    /// The session that the object belongs to, unless it is withheld.
    pub fn session(&self) -> Option<SessionId> {
        (self.access == Access::Content).then(|| self.object.scope().session)
    }
}

impl<T> Deref for Visible<T> {
    type Target = T;

    fn deref(&self) -> &T {
        &self.object
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn content_prints_nothing() {
        assert_eq!(format!("{:?}", Some(Private::from("salary review"))), "Some(<private>)");
    }
}
