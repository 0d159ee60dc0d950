//! From a worker's question to one that is fit to store.

use serde::Serialize;

use super::{Choice, Form, PermissionRequest};
use crate::{
    Caller, Digest, Keyed, Refusal, Secret,
    limits::{CHOICES, DESCRIPTION_BYTES, LABEL_BYTES},
    message::check_text,
    text,
};

/// A worker's question, as it was sent.
#[derive(Default, Serialize)]
pub struct AskRequest {
    #[serde(skip)]
    pub key: Option<String>,
    pub prompt: String,
    pub choices: Option<Vec<String>>,
    pub options: Option<Vec<Choice>>,
    pub takes_several: Option<bool>,
    pub takes_own_words: Option<bool>,
    pub permission: Option<PermissionRequest>,
}

/// A question that is fit to store.
#[derive(Clone, Default)]
pub struct Ask {
    pub keyed: Option<Keyed>,
    pub form: Form,
    /// What allowances must cover to answer it. It is empty if none can.
    pub likeness: Vec<Digest>,
}

impl AskRequest {
    pub fn check(&self, caller: &Caller, secret: &Secret) -> Result<Ask, Refusal> {
        let (prompt, choices) = (check_text("prompt", &self.prompt)?, self.check_choices()?);
        let keyed = caller.key(secret, self.key.as_deref(), "ask", self)?;
        let Some(permission) = &self.permission else {
            let form = Form {
                prompt,
                takes_several: self.takes_several == Some(true) && !choices.is_empty(),
                takes_own_words: self.takes_own_words == Some(true) || choices.is_empty(),
                choices,
                permission: None,
            };
            return Ok(Ask { keyed, form, likeness: Vec::new() });
        };
        if !choices.is_empty() || self.takes_several.or(self.takes_own_words).is_some() {
            let message = "a permission has its own choices, so give it a prompt and no more";
            return Err(Refusal::invalid(message).at("permission"));
        }
        let form = permission.form(&prompt).map_err(|refusal| refusal.at("permission"))?;
        Ok(Ask { keyed, form, likeness: permission.likeness(secret) })
    }

    fn check_choices(&self) -> Result<Vec<Choice>, Refusal> {
        let plain = |label: &String| Choice { label: label.clone(), description: None };
        let (field, choices) = match (&self.choices, &self.options) {
            (Some(_), Some(_)) => {
                return Err(Refusal::invalid("give choices or options, not both").at("options"));
            }
            (labels, None) => ("choices", labels.iter().flatten().map(plain).collect()),
            (None, Some(options)) => ("options", options.clone()),
        };
        if choices.len() > CHOICES || choices.iter().any(|it| it.label.len() > LABEL_BYTES) {
            let message = format!("the limit is {CHOICES} choices of {LABEL_BYTES} bytes each");
            return Err(Refusal::over_limit(message).at(field));
        }
        if choices.iter().any(|choice| choice.label.trim().is_empty()) {
            return Err(Refusal::invalid("a choice is empty").at(field));
        }
        let fit = |Choice { label, description }| Choice {
            label: text::clean(&label),
            description: description
                .filter(|it| !it.trim().is_empty())
                .map(|it| text::fit(&it, DESCRIPTION_BYTES)),
        };
        Ok(choices.into_iter().map(fit).collect())
    }
}
