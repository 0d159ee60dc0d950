use std::{convert::Infallible, path::Path, time::Duration};

use baton_sandbox::SignIns;
use tokio::time::sleep;

use super::Sandbox;

/// Short, because other runs need renewed tokens at once.
const PERIOD: Duration = Duration::from_secs(1);

/// Carries an agent's renewed tokens back to the user, a last time when it is dropped.
pub(super) struct SignInSync(Option<SignIns>);

impl SignInSync {
    pub(super) fn new(sandbox: Option<&Sandbox>, own_home: &Path) -> Self {
        Self(sandbox.filter(|it| it.renews_sign_in).map(|_| SignIns::reset(own_home)))
    }

    pub(super) async fn keep_carrying_back(&mut self) -> Infallible {
        loop {
            sleep(PERIOD).await;
            self.carry_back();
        }
    }

    fn carry_back(&mut self) {
        if let Some(Err(cause)) = self.0.as_mut().map(SignIns::carry_back) {
            tracing::warn!(%cause, "cannot store the agent's renewed sign-in");
        }
    }
}

impl Drop for SignInSync {
    fn drop(&mut self) {
        self.carry_back();
    }
}
