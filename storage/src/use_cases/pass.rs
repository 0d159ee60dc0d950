//! Invitations, sign-ins and keys.

use std::sync::Arc;

use baton_domain::{
    Account, AccountChanges, Caller, InvitationRequest, KeyRequest, KeysetPosition, List, NewPass,
    PageRequest, Pass, PassCode, PassId, PassKind, Principal, Refusal, Token, Visible, Workspace,
};
use uuid::Uuid;

use super::store::Store;
use crate::{
    database::{Error, Result},
    tables::{
        load::Need,
        page::{Keyset, Page},
        pass,
    },
    write::Request,
};

/// A new pass, with the text of its code. That is never given out again.
pub struct Issued {
    pub pass: Option<Visible<Pass>>,
    pub code: String,
}

impl Store {
    pub async fn passes(
        &self,
        caller: &Caller,
        kind: PassKind,
        page: &PageRequest,
    ) -> Result<Page<Pass>> {
        let (workspace, of) = (caller.workspace(), caller.may_list_passes(kind)?);
        let keyset = Keyset::new(List::Passes(workspace), page)?;
        let rows = pass::list(&mut self.db(caller).await?, workspace, kind, of, &keyset).await?;
        Ok(keyset
            .page(caller, rows, |it| KeysetPosition { created_at: it.created_at, id: it.id.0 }))
    }

    pub async fn invite(&self, caller: &Caller, request: InvitationRequest) -> Result<Issued> {
        let new = request.check(caller, self.options.has_provider)?;
        self.issue(caller, PassKind::Invitation, new).await
    }

    pub async fn create_key(&self, caller: &Caller, request: KeyRequest) -> Result<Issued> {
        self.issue(caller, PassKind::Key, request.check(caller)?).await
    }

    pub async fn revoke_pass(&self, caller: &Caller, id: PassId) -> Result<Option<Visible<Pass>>> {
        let revoker = caller.clone();
        let revoke = move |it: &mut Account, changes: &mut _| it.revoke(&revoker, id, changes);
        let pass = self.decide_pass(caller.workspace(), id, revoke).await?;
        Ok(caller.see(pass.ok_or_else(Account::no_such_pass)??))
    }

    /// The code that a text spells, if this installation signed it.
    pub fn verify_code(&self, text: &str, kind: PassKind) -> Result<PassCode, Refusal> {
        PassCode::verify(text, kind, &self.secret)
    }

    /// Exchanges a link's code or a renewal token. Answers with whom it signs in, and with the next
    /// renewal token.
    pub async fn exchange(
        &self,
        code: &PassCode,
        retry_key: Option<&str>,
        device: Option<String>,
    ) -> Result<(Principal, String)> {
        let unrepeatable = Uuid::from_bytes(random()?).to_string();
        let next = code.successor(retry_key.unwrap_or(&unrepeatable), &self.secret);
        let (shown, text) = (code.clone(), next.sign(&self.secret));
        let exchanged = self.decide_pass(&code.workspace, code.id, move |account, changes| {
            account.exchange(&shown, &next, device.as_deref(), changes)
        });
        Ok((exchanged.await?.ok_or_else(|| code.kind.gone())??, text))
    }

    pub async fn sign_out(&self, code: &PassCode) -> Result<()> {
        let id = code.id;
        let ended =
            self.decide_pass(&code.workspace, id, move |it, changes| it.sign_out(id, changes));
        ended.await.map(drop)
    }

    /// A key does not change, so the answer holds until it is revoked.
    pub async fn admit_key(&self, code: &PassCode) -> Result<Token> {
        let key = self.reader.load(&code.workspace, code.id).await?;
        let principal = Arc::new(Pass::admit(key.as_deref(), code)?);
        Ok(Token { principal, issued_at: key.map(|key| key.created_at) })
    }

    async fn issue(&self, caller: &Caller, kind: PassKind, new: NewPass) -> Result<Issued> {
        let (workspace, id) = (caller.workspace().clone(), PassId(Uuid::now_v7()));
        let request = Request::new(&workspace, [Need::Account(new.subject.clone())]);
        let code = PassCode { kind, workspace, id, random: random()? };
        let text = code.sign(&self.secret);
        let pass = self.writer.write(request, move |unit| {
            Ok(unit.decide_account(&new.subject, |it, changes| {
                it.add(new.clone(), &code, changes)
            })??)
        });
        Ok(Issued { pass: caller.see(pass.await?), code: text })
    }

    /// Decides on the account that has a pass, if any has. What it ends is refused from then on.
    async fn decide_pass<T: Send + 'static>(
        &self,
        workspace: &Workspace,
        id: PassId,
        decide: impl Fn(&mut Account, &mut AccountChanges) -> T + Send + Sync + 'static,
    ) -> Result<Option<T>> {
        let written = self.writer.write(Request::new(workspace, [Need::Pass(id)]), move |unit| {
            let outcome = unit.holder_of(id).map(|holder| unit.decide_account(&holder, &decide));
            Ok((outcome.transpose()?, unit.revoked().to_vec()))
        });
        let (outcome, revoked) = written.await?;
        self.enforce(workspace, &revoked).await?;
        Ok(outcome)
    }
}

pub(super) fn random<const N: usize>() -> Result<[u8; N]> {
    let mut bytes = [0; N];
    getrandom::fill(&mut bytes).map_err(Error::internal)?;
    Ok(bytes)
}
