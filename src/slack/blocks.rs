//! What the bridge posts, in Block Kit, and what comes back from its buttons.
//!
//! Words of an agent's go into `plain_text` objects alone. Slack finds no mention and no link there.

use serde_json::{Value, json};

use super::web::{Message, Post};
use crate::api::unposted::{
    DelegationStatus, QuestionKind, RunLifecycle, UnpostedChatQuestions as Question,
    UnpostedChatRepliesEdgesNode as Reply,
};

/// Slack's limits on a section's text and on a button's, and on the buttons in a block.
const SECTION_CHARS: usize = 3000;
const LABEL_CHARS: usize = 75;
const BUTTONS: usize = 25;
/// A longer reply goes on in the console.
const REPLY_PARTS: usize = 10;
const QUESTION_SECTIONS: usize = 3;
/// The ids of a question's inputs, both of the block and of its element.
const WORDS: &str = "words";
const SELECTION: &str = "selection";

/// A press of one of a question's buttons.
pub(super) struct Press {
    pub(super) user: String,
    pub(super) question: String,
    /// Indexes of the question's options.
    pub(super) chosen: Vec<usize>,
    pub(super) words: Option<String>,
    pub(super) message: Message,
}

impl Post {
    /// The bridge's own words.
    pub(super) fn notice(text: &'static str, link: Option<&str>) -> Self {
        let link = link.map(|link| format!(" <{link}|Open it in Baton>")).unwrap_or_default();
        let words = json!({ "type": "mrkdwn", "text": format!("{text}{link}"), "verbatim": true });
        Self { summary: text, blocks: vec![json!({ "type": "section", "text": words })] }
    }

    pub(super) fn refusal(summary: &'static str, cause: &str) -> Self {
        Self { summary, blocks: sections(&format!("{summary}: {cause}.")) }
    }

    /// One for each part, in order. An attempt that another will follow has none.
    pub(super) fn of_reply(reply: &Reply, is_last: bool, link: &str) -> Vec<Self> {
        let sections = sections(reply.text.as_deref().unwrap_or_default());
        let remark = match reply.lifecycle {
            _ if reply.withheld => Some(
                "An answer is withheld: it draws on private work, and this conversation has not been yours alone throughout.",
            ),
            RunLifecycle::LOST
                if !is_last || reply.delegation.status != DelegationStatus::FAILED =>
            {
                None
            }
            RunLifecycle::LOST | RunLifecycle::FAILED => Some("The work has failed."),
            RunLifecycle::STOPPED => Some("The work was stopped."),
            _ if sections.is_empty() => Some("The agent has finished, and said nothing."),
            _ if sections.len() > REPLY_PARTS => Some("The answer goes on."),
            _ => None,
        };
        let parts = sections.into_iter().take(REPLY_PARTS);
        let parts =
            parts.map(|section| Self { summary: "The agent has answered.", blocks: vec![section] });
        parts.chain(remark.map(|text| Self::notice(text, Some(link)))).collect()
    }

    /// Nobody is to allow what they have seen only a part of, so a long one gets no buttons.
    pub(super) fn of_question(question: &Question, link: &str) -> Self {
        let (Some(id), Some(prompt)) = (&question.question_id, &question.prompt) else {
            return Self::notice("Private work waits for your answer.", Some(link));
        };
        let explained = question.options.iter().filter_map(|it| match &it.description {
            Some(description) => Some(format!("\n\n{}: {description}", it.label)),
            None => (cut(&it.label) != it.label).then(|| format!("\n\n{}", it.label)),
        });
        let mut blocks = sections(&explained.fold(prompt.clone(), |text, more| text + &more));
        if !(1..=QUESTION_SECTIONS).contains(&blocks.len()) {
            return Self::notice(
                "The agent has a question that is too long for Slack.",
                Some(link),
            );
        }
        let labels = question.options.iter().map(|it| cut(&it.label)).enumerate();
        let button = |label: &str, choice: &str| {
            let value = format!("{id} {choice}");
            json!({ "type": "button", "text": plain(label), "action_id": &value, "value": &value })
        };
        let mut buttons = Vec::new();
        if question.takes_several && !question.options.is_empty() {
            let options =
                labels.map(|(index, it)| json!({ "text": plain(&it), "value": index.to_string() }));
            let select =
                json!({ "type": "multi_static_select", "options": Vec::from_iter(options) });
            blocks.push(input(SELECTION, "Choices", select));
        } else {
            buttons.extend(labels.map(|(index, label)| button(&label, &index.to_string())));
        }
        let is_permission = question.kind == Some(QuestionKind::PERMISSION);
        if question.takes_own_words {
            let label = if is_permission { "Reason, if you deny it" } else { "Your own words" };
            blocks.push(input(
                WORDS,
                label,
                json!({ "type": "plain_text_input", "multiline": true }),
            ));
        }
        if buttons.is_empty() || (question.takes_own_words && !is_permission) {
            buttons.push(button("Send", "-"));
        }
        blocks.extend(
            buttons.chunks(BUTTONS).map(|some| json!({ "type": "actions", "elements": some })),
        );
        Self { summary: "The agent waits for your answer.", blocks }
    }

    /// A question's post without its buttons. It keeps its first block, and so its bookmark.
    pub(super) fn closing(question: &Message, outcome: &str) -> Self {
        let kept = question.blocks.iter().filter(|block| block["type"] == "section").cloned();
        let blocks = kept.chain(sections(outcome).into_iter().take(1)).collect();
        Self { summary: "The question is closed.", blocks }
    }
}

impl Press {
    /// `None` for anything but a button, such as a change of a selection.
    pub(super) fn read(payload: &Value) -> Option<Self> {
        let (question, choice) = payload["actions"][0]["value"].as_str()?.split_once(' ')?;
        let state = |id: &str| &payload["state"]["values"][id][id];
        let selected = state(SELECTION)["selected_options"].as_array().into_iter().flatten();
        let chosen = selected.filter_map(|option| option["value"].as_str()).chain([choice]);
        Some(Self {
            user: payload["user"]["id"].as_str()?.to_owned(),
            question: question.to_owned(),
            chosen: chosen.filter_map(|index| index.parse().ok()).collect(),
            words: state(WORDS)["value"].as_str().map(str::to_owned),
            message: serde_json::from_value(payload["message"].clone()).ok()?,
        })
    }
}

/// A person's message as they typed it. Slack escapes three characters, and brackets each link.
pub(super) fn as_typed(text: &str) -> String {
    let mut pieces = text.split('<');
    let first = pieces.next().unwrap_or_default().to_owned();
    let plain = pieces.fold(first, |plain, piece| {
        let (inside, rest) = piece.split_once('>').unwrap_or((piece, ""));
        match inside.split_once('|') {
            Some((target, label)) if target.ends_with(label) => format!("{plain}{label}{rest}"),
            Some((target, label)) => format!("{plain}{label} ({target}){rest}"),
            None => format!("{plain}{inside}{rest}"),
        }
    });
    plain.replace("&lt;", "<").replace("&gt;", ">").replace("&amp;", "&")
}

/// Breaks after a line where it can. Slack may count a character as up to two, as JavaScript does.
fn sections(mut text: &str) -> Vec<Value> {
    let mut sections = Vec::new();
    while !text.trim().is_empty() {
        let fits = fitting(text, SECTION_CHARS);
        let line_end =
            fits.rfind('\n').filter(|at| fits.len() < text.len() && *at > fits.len() / 2);
        let part;
        (part, text) = text.split_at(line_end.map_or(fits.len(), |at| at + 1));
        if !part.trim().is_empty() {
            sections.push(json!({ "type": "section", "text": plain(part) }));
        }
    }
    sections
}

fn cut(label: &str) -> String {
    match fitting(label, LABEL_CHARS) == label {
        true => label.to_owned(),
        false => format!("{}…", fitting(label, LABEL_CHARS - 1)),
    }
}

fn fitting(text: &str, most: usize) -> &str {
    let mut units = 0;
    let end = text.find(|it: char| {
        units += it.len_utf16();
        units > most
    });
    &text[..end.unwrap_or(text.len())]
}

fn plain(text: &str) -> Value {
    json!({ "type": "plain_text", "text": text, "emoji": false })
}

fn input(id: &str, label: &str, mut element: Value) -> Value {
    element["action_id"] = id.into();
    json!({ "type": "input", "block_id": id, "optional": true, "label": plain(label), "element": element })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_message_reads_as_it_was_typed() {
        let sent = "a &lt;b&gt; &amp;lt; <https://x.example?a&amp;b> <http://y.example|y.example> \
                    <https://z.example|docs> <@U1>";
        let typed = "a <b> &lt; https://x.example?a&b y.example docs (https://z.example) @U1";
        assert_eq!(as_typed(sent), typed);
    }

    #[test]
    fn sections_fit_and_lose_nothing() {
        let text = format!("{}\n{}", "line\n".repeat(1000), "😀".repeat(4000));
        let sections = sections(&text);
        let parts = Vec::from_iter(sections.iter().filter_map(|it| it["text"]["text"].as_str()));
        assert!(parts.iter().all(|part| part.encode_utf16().count() <= SECTION_CHARS));
        assert_eq!(parts.concat(), text);
    }
}
