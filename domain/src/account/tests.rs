use std::sync::Arc;

use chrono::TimeDelta;

use super::*;
use crate::{
    Credential, Disabled, Secret, Token, WebhookAddresses, WebhookId, WebhookRequest, WebhookSecret,
};

struct Scene {
    account: Account,
    changes: AccountChanges,
    made: u8,
}

fn caller(subject: &str, role: Role, proof: Proof) -> Caller {
    let plain = Principal::new("acme".parse().unwrap(), subject.parse().unwrap(), vec![role]);
    Caller::Principal(Arc::new(Principal { proof, ..plain }))
}

fn admin() -> Caller {
    caller("boss", Role::Admin, Proof::Token)
}

fn operator() -> Caller {
    caller("root", Role::Admin, Proof::Operator)
}

impl Scene {
    fn new() -> Self {
        let (workspace, subject) = ("acme".parse().unwrap(), "ada".parse().unwrap());
        let (passes, webhooks) = (Vec::new(), Vec::new());
        let account = Account {
            workspace,
            subject,
            is_in_use: false,
            last_seen_on: None,
            last_roles: None,
            passes,
            webhooks,
        };
        Self { account, changes: AccountChanges::at(Timestamp::UNIX_EPOCH), made: 0 }
    }

    fn invite(&mut self, by: &Caller) -> Result<PassCode, Refusal> {
        let subject = Some(self.account.subject.clone()).filter(|it| by.acts_for() != Some(it));
        let new =
            InvitationRequest { subject, roles: None, valid_seconds: None }.check(by, false)?;
        self.made += 1;
        let code = PassCode {
            kind: PassKind::Invitation,
            workspace: self.account.workspace.clone(),
            id: PassId(Uuid::from_u128(self.made.into())),
            random: [self.made; 16],
        };
        self.account.add(new, &code, &mut self.changes).map(|_| code)
    }

    fn exchange(&mut self, code: &PassCode, key: &str) -> Result<PassCode, String> {
        let next = code.successor(key, &Secret::new(b"secret"));
        let outcome = self.account.exchange(code, &next, None, &mut self.changes);
        outcome.map(|_| next).map_err(|refusal| refusal.message)
    }

    fn refusal(&mut self, code: &PassCode, key: &str) -> String {
        self.exchange(code, key).err().unwrap()
    }

    fn sign_in(&mut self, by: &Caller) -> PassCode {
        let link = self.invite(by).unwrap();
        self.exchange(&link, "k").unwrap()
    }

    fn add_webhook(&mut self, sign_in: &PassCode) -> Result<Webhook, Refusal> {
        let ada = caller("ada", Role::Member, Proof::SignIn(sign_in.id));
        let Caller::Principal(principal) = ada.clone() else { unreachable!() };
        let request = WebhookRequest {
            url: "https://example.com".into(),
            events: None,
            statuses: None,
            agent: None,
            only_own: false,
            with_content: true,
        };
        let token = Credential::Token(Token { principal, issued_at: None });
        let (id, secret) = (WebhookId(sign_in.id.0), WebhookSecret(Vec::new()));
        let new = request.check(&ada, &token, &WebhookAddresses(Vec::new()), id, secret)?;
        self.account.add_webhook(new, &mut self.changes)
    }
}

#[test]
fn a_link_works_once_and_its_second_use_leaves_the_first_signed_in() {
    let mut scene = Scene::new();
    let link = scene.invite(&admin()).unwrap();
    let token = scene.exchange(&link, "first").unwrap();
    assert_eq!(scene.exchange(&link, "first").unwrap().random, token.random);
    assert!(scene.refusal(&link, "second").contains("used already"));
    assert!(scene.exchange(&token, "k").is_ok());
    assert!(scene.refusal(&link, "first").contains("used already"));
}

#[test]
fn a_link_expires_and_a_newer_one_replaces_it() {
    let mut scene = Scene::new();
    let (old, new) = (scene.invite(&admin()).unwrap(), scene.invite(&admin()).unwrap());
    assert!(scene.refusal(&old, "k").contains("replaced"));
    scene.changes.now += TimeDelta::days(3);
    assert!(scene.refusal(&new, "k").contains("expired"));
    assert!(!scene.account.is_in_use);
}

#[test]
fn a_reused_renewal_token_ends_the_sign_in_but_a_retry_does_not() {
    let mut scene = Scene::new();
    let first = scene.sign_in(&admin());
    let second = scene.exchange(&first, "mine").unwrap();
    assert_eq!(scene.exchange(&first, "mine").unwrap().random, second.random);
    assert_eq!(scene.changes.revoked, []);

    assert!(scene.refusal(&first, "a thief's").contains("used before"));
    assert!(scene.refusal(&second, "mine").contains("ended"));
    assert_eq!(scene.changes.revoked, [first.id]);
}

#[test]
fn an_admin_cannot_take_a_name_that_is_in_use_nor_keep_one_from_its_owner() {
    let mut scene = Scene::new();
    let early = scene.invite(&admin()).unwrap();
    scene.account.is_in_use = true;
    assert!(scene.refusal(&early, "k").contains("begun to use"));
    assert_eq!(scene.invite(&admin()).err().unwrap().code, Code::Forbidden);

    let mut scene = Scene::new();
    let taken = scene.sign_in(&admin());
    let spare = scene.invite(&caller("ada", Role::Member, Proof::SignIn(taken.id))).unwrap();
    let real = scene.sign_in(&operator());
    assert!(scene.exchange(&taken, "k").is_err() && scene.exchange(&spare, "k").is_err());
    assert!(scene.exchange(&real, "k").is_ok());
}

#[test]
fn only_a_live_sign_in_adds_a_device_and_its_links_end_with_it() {
    let mut scene = Scene::new();
    let first = scene.sign_in(&admin());
    let ada = caller("ada", Role::Member, Proof::SignIn(first.id));
    for proof in [Proof::Token, Proof::Key(first.id)] {
        let refusal = scene.invite(&caller("ada", Role::Member, proof)).err().unwrap();
        assert_eq!(refusal.code, Code::Forbidden);
    }
    let (second, unused) = (scene.sign_in(&ada), scene.invite(&ada).unwrap());
    let by_admin = scene.account.revoke(&admin(), first.id, &mut scene.changes);
    assert_eq!(by_admin.unwrap_err().code, Code::NotFound);

    scene.account.revoke(&ada, first.id, &mut scene.changes).unwrap();
    assert!(scene.exchange(&unused, "k").is_err() && scene.invite(&ada).is_err());
    assert!(scene.exchange(&second, "k").is_ok());
}

#[test]
fn a_webhook_is_disabled_with_a_lost_or_copied_sign_in_and_outlasts_a_sign_out() {
    let mut scene = Scene::new();
    let kept = scene.sign_in(&admin());
    let ada = caller("ada", Role::Member, Proof::SignIn(kept.id));
    let [lost, copied, left] = [(); 3].map(|()| scene.sign_in(&ada));
    for sign_in in [&lost, &copied, &left, &kept] {
        scene.add_webhook(sign_in).unwrap();
    }
    scene.account.revoke(&ada, lost.id, &mut scene.changes).unwrap();
    scene.exchange(&copied, "mine").unwrap();
    scene.refusal(&copied, "a thief's");
    scene.account.sign_out(left.id, &mut scene.changes);

    let states = Vec::from_iter(scene.account.webhooks.iter().map(|it| it.disabled));
    assert_eq!(states, [Some(Disabled::SignInRevoked), Some(Disabled::SignInRevoked), None, None]);
    assert!(scene.add_webhook(&lost).is_err());
    let id = WebhookId(lost.id.0);
    assert!(scene.account.enable_webhook(id, Proof::SignIn(lost.id)).is_err());
    let behind = scene.account.disable_webhook(id, Disabled::Backlog).unwrap();
    assert!(behind.check_callable().is_err());
}

#[test]
fn a_revoked_admin_leaves_no_link_behind_and_those_who_came_by_one_stay() {
    let (mut waiting, mut joined) = (Scene::new(), Scene::new());
    let (link, token) = (waiting.invite(&admin()).unwrap(), joined.sign_in(&admin()));
    for scene in [&mut waiting, &mut joined] {
        scene.account.lock_out(&"boss".parse().unwrap(), &mut scene.changes);
    }
    assert!(waiting.exchange(&link, "k").is_err() && joined.exchange(&token, "k").is_ok());
}

#[test]
fn a_code_holds_only_whole_and_as_its_own_kind() {
    let (secret, code) = (Secret::new(b"secret"), Scene::new().invite(&admin()).unwrap());
    let text = code.sign(&secret);
    assert_eq!(PassCode::verify(&text, code.kind, &secret).unwrap().random, code.random);
    let as_key = text.replacen("invitation", "key", 1);
    assert!(PassCode::verify(&as_key, PassKind::Key, &secret).is_err());
    assert!(PassCode::verify(&text, code.kind, &Secret::new(b"other")).is_err());
    assert!((0..text.len()).all(|end| PassCode::verify(&text[..end], code.kind, &secret).is_err()));
}
