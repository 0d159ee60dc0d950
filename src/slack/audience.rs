//! Who can read a direct message, by Slack's own answers.

use serde::Deserialize;

use super::web::{Bot, SlackError, Web};
use crate::api::attest::Audience;

/// Slack leaves out the flags that are false.
#[derive(Default, Deserialize)]
#[serde(default)]
struct Info {
    user: String,
    is_im: bool,
    is_mpim: bool,
    is_shared: bool,
    is_org_shared: bool,
    is_ext_shared: bool,
    is_pending_ext_shared: bool,
}

#[derive(Clone, Default, Deserialize)]
#[serde(default)]
pub(super) struct User {
    pub(super) id: String,
    team_id: String,
    name: String,
    real_name: String,
    deleted: bool,
    is_stranger: bool,
}

/// The user whom the conversation is with, and its audience.
pub(super) async fn ask(slack: &Web, bot: &Bot, id: &str) -> Result<(User, Audience), SlackError> {
    let channel = [("channel", id)];
    let (info, members) = tokio::try_join!(
        slack.call::<Info>("conversations.info", &channel, "/channel"),
        slack.list("conversations.members", &channel, "/members", |all| all.len() > 2),
    )?;
    let user = slack.call("users.info", &[("user", &info.user)], "/user").await?;
    let audience = judge(&info, &members, &user, bot);
    Ok((user, audience))
}

fn judge(info: &Info, members: &[String], user: &User, bot: &Bot) -> Audience {
    let pair = [&user.id, &bot.user_id];
    let has_others = members.iter().any(|member| !pair.contains(&member));
    if info.is_ext_shared
        || info.is_pending_ext_shared
        || user.is_stranger
        || user.team_id != bot.team_id
    {
        Audience::EXTERNAL
    } else if info.is_mpim || info.is_shared || info.is_org_shared || has_others {
        Audience::SHARED
    } else if info.is_im && members.contains(&user.id) && !user.deleted {
        Audience::DIRECT
    } else {
        Audience::PENDING
    }
}

impl User {
    /// What Baton knows the user by.
    pub(super) fn key(bot: &Bot, id: &str) -> String {
        format!("{}/{id}", bot.team_id)
    }

    /// Anyone can take any name, so the id comes first.
    pub(super) fn label(&self) -> String {
        let name = if self.real_name.is_empty() { &self.name } else { &self.real_name };
        format!("Slack user {} ({name})", self.id)
    }
}

#[cfg(test)]
mod tests {
    use serde_json::{Value, from_value, json};

    use super::*;

    fn audience(flag: Option<&str>, members: &[&str], user: Value) -> Audience {
        let mut info = json!({ "is_im": true, "user": "U" });
        flag.inspect(|&flag| info[flag] = (flag != "is_im").into());
        let members = Vec::from_iter(members.iter().map(ToString::to_string));
        let bot = Bot { user_id: "B".into(), team_id: "T".into() };
        judge(&from_value(info).expect("info"), &members, &from_value(user).expect("a user"), &bot)
    }

    #[test]
    fn only_the_bot_and_one_user_of_its_team_are_direct() {
        let user = || json!({ "id": "U", "team_id": "T" });
        assert!(matches!(audience(None, &["U", "B"], user()), Audience::DIRECT));

        let flags = "is_im is_mpim is_shared is_org_shared is_ext_shared is_pending_ext_shared";
        let mut others =
            Vec::from_iter(flags.split(' ').map(|it| audience(Some(it), &["U", "B"], user())));
        others.extend(
            [&["U", "B", "X"][..], &["B"], &[]].map(|members| audience(None, members, user())),
        );
        others.extend(
            [
                json!({ "id": "U" }),
                json!({ "id": "U", "team_id": "other" }),
                json!({ "id": "U", "team_id": "T", "deleted": true }),
                json!({ "id": "U", "team_id": "T", "is_stranger": true }),
            ]
            .map(|user| audience(None, &["U", "B"], user)),
        );
        assert_eq!(others.iter().position(|it| matches!(it, Audience::DIRECT)), None);
    }
}
