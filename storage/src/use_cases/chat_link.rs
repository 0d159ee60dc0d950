//! Linking a user of an outside chat system to a subject.

use baton_domain::{Caller, ChatLinkOffer, Pass, Visible};
use chrono::Utc;

use super::store::Store;
use crate::{
    database::Result,
    tables::{load::Need, person::AccountOf},
    write::{Request, Written},
};

impl Store {
    /// The person whom one of a channel's users is linked to.
    pub async fn linked_person(&self, channel: &Caller, user: &str) -> Result<Option<Caller>> {
        let id = channel.chat_link_id(user, &self.secret)?;
        let account = self.reader.load(channel.workspace(), AccountOf::Pass(id)).await?;
        Ok(account.and_then(|account| account.linked_person(id, Utc::now())))
    }

    /// The code with which that user links themselves.
    pub fn offer_chat_link(
        &self,
        channel: &Caller,
        user: &str,
        name: Option<&str>,
    ) -> Result<String> {
        Ok(ChatLinkOffer::sign(channel, user, name, Utc::now(), &self.secret)?)
    }

    pub fn chat_link_offer(&self, caller: &Caller, code: &str) -> Result<ChatLinkOffer> {
        Ok(ChatLinkOffer::verify(caller, code, Utc::now(), &self.secret)?)
    }

    pub async fn confirm_chat_link(
        &self,
        caller: &Caller,
        code: &str,
    ) -> Result<Option<Visible<Pass>>> {
        let (offer, subject) =
            (self.chat_link_offer(caller, code)?, caller.may_act_in_person()?.subject.clone());
        let needs = [Need::Account(subject.clone()), Need::Pass(offer.id)];
        let (request, keyed) = (Request::new(caller.workspace(), needs), offer.keyed(&self.secret));
        let written = self.writer.write_once(request, Some(keyed), offer.id, move |unit| {
            let holder = unit.holder_of(offer.id);
            Ok(unit.decide_account(&subject, |account, changes| {
                account.link_chat(&offer, holder.as_ref(), changes)
            })??)
        });
        match written.await? {
            Written::New(pass) => Ok(caller.see(pass)),
            Written::Repeat(_) => Err(ChatLinkOffer::used().into()),
        }
    }
}
