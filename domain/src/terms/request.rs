//! The terms that a delegation asks for.

use serde::Serialize;

use super::{Limits, check_dollars};
use crate::{
    Delegation, DelegationId, ModelName, Placement, Refusal, Timestamp,
    limits::{DEPENDENCIES, LABEL_KEY_BYTES, LABEL_VALUE_BYTES, LABELS, PRIORITIES},
    outage::check_time,
    parse_at,
};

/// As they were sent.
#[derive(Clone, Default, PartialEq, Serialize)]
pub struct TermsRequest {
    pub priority: Option<i32>,
    pub depends_on: Vec<String>,
    pub not_before: Option<Timestamp>,
    pub limits: LimitsRequest,
    pub model: Option<String>,
    pub labels: Vec<Label>,
}

#[derive(Clone, Copy, Default, PartialEq, Serialize)]
pub struct LimitsRequest {
    pub cost_usd: Option<f64>,
    pub tokens: Option<i64>,
    pub seconds: Option<i32>,
}

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
pub struct Label {
    pub key: String,
    pub value: String,
}

/// They passed every check which needs nothing loaded.
#[derive(Clone, Default)]
pub struct AskedTerms {
    pub(super) priority: Option<i32>,
    pub depends_on: Vec<DelegationId>,
    pub(super) not_before: Option<Timestamp>,
    pub limits: Limits,
    pub(crate) model: Option<ModelName>,
    pub(crate) labels: Vec<Label>,
}

impl TermsRequest {
    pub(crate) fn is_empty(&self) -> bool {
        *self == Self::default()
    }

    pub(crate) fn check(&self, placement: Placement) -> Result<AskedTerms, Refusal> {
        let allowed_for_steering =
            Self { priority: self.priority, labels: self.labels.clone(), ..Self::default() };
        if placement == Placement::Steer && *self != allowed_for_steering {
            let message =
                "steering joins another's turn, so it has no dependsOn, notBefore, limits or model";
            return Err(Refusal::invalid(message).at("placement"));
        }
        if self.depends_on.len() > DEPENDENCIES {
            let message = format!("work has at most {DEPENDENCIES} dependencies");
            return Err(Refusal::over_limit(message).at("dependsOn"));
        }
        let mut depends_on = Vec::new();
        for id in &self.depends_on {
            let id = parse_at("dependsOn", id)?;
            depends_on.extend((!depends_on.contains(&id)).then_some(id));
        }
        check_time("notBefore", self.not_before)?;
        Ok(AskedTerms {
            priority: self.priority.map(check_priority).transpose()?,
            depends_on,
            not_before: self.not_before,
            limits: self.limits.check().map_err(|refusal| refusal.at("limits"))?,
            model: self.model.as_deref().map(|name| parse_at("model", name)).transpose()?,
            labels: Label::check_all(self.labels.clone())?,
        })
    }
}

impl AskedTerms {
    /// The terms of `work`, for a correction, a resume or a rerun of it.
    pub(crate) fn same_as(work: &Delegation) -> Self {
        let terms = work.terms.peek();
        Self {
            priority: Some(terms.priority),
            depends_on: terms.depends_on.clone(),
            not_before: terms.not_before,
            limits: terms.limits,
            model: work.model.peek().clone(),
            labels: work.labels.peek().clone(),
        }
    }
}

impl LimitsRequest {
    fn check(self) -> Result<Limits, Refusal> {
        let (cost, seconds) = (self.cost_usd, self.seconds.map(i64::from));
        let given = [
            ("costUsd", cost),
            ("tokens", self.tokens.map(|it| it as f64)),
            ("seconds", seconds.map(|it| it as f64)),
        ];
        if let Some((field, _)) = given.iter().find(|(_, limit)| limit.is_some_and(|it| it <= 0.0))
        {
            return Err(Refusal::invalid(format!("the limit {field} must be above 0")).at(field));
        }
        Ok(Limits { cost: cost.map(check_dollars).transpose()?, tokens: self.tokens, seconds })
    }
}

impl Label {
    /// Answers with them in the order of their keys.
    pub fn check_all(mut labels: Vec<Self>) -> Result<Vec<Self>, Refusal> {
        let is_long =
            |it: &Self| it.key.len() > LABEL_KEY_BYTES || it.value.len() > LABEL_VALUE_BYTES;
        if labels.len() > LABELS || labels.iter().any(is_long) {
            let message = format!(
                "the limit is {LABELS} labels, with keys of {LABEL_KEY_BYTES} bytes and values of {LABEL_VALUE_BYTES}"
            );
            return Err(Refusal::over_limit(message).at("labels"));
        }
        labels.sort_unstable();
        let fault = if labels.iter().any(|it| it.key.is_empty() || it.key.contains('=')) {
            "a label's key must not be empty or hold ="
        } else if labels.iter().any(|it| it.stored().contains(char::is_control)) {
            "a label must not hold control characters"
        } else if labels.windows(2).any(|pair| pair[0].key == pair[1].key) {
            "two labels have the same key"
        } else {
            return Ok(labels);
        };
        Err(Refusal::invalid(fault).at("labels"))
    }

    pub fn stored(&self) -> String {
        format!("{}={}", self.key, self.value)
    }

    pub fn read(text: &str) -> Self {
        let (key, value) = text.split_once('=').unwrap_or((text, ""));
        Self { key: key.to_owned(), value: value.to_owned() }
    }
}

pub(crate) fn check_priority(priority: i32) -> Result<i32, Refusal> {
    let (lowest, highest) = PRIORITIES.into_inner();
    let message = || format!("priority must be from {lowest} to {highest}, not {priority}");
    PRIORITIES
        .contains(&priority)
        .then_some(priority)
        .ok_or_else(|| Refusal::invalid(message()).at("priority"))
}
