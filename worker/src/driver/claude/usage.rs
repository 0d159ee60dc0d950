//! Claude Code tells each call's tokens as it goes. Only a turn's result has the cost, and the
//! calls that it makes on the side.

use std::collections::HashSet;

use baton_domain::Spending;
use serde_json::Value;

use super::text;
use crate::driver::transcript::Transcript;

const OF_A_CALL: [&str; 4] =
    ["input_tokens", "cache_read_input_tokens", "cache_creation_input_tokens", "output_tokens"];
const OF_A_MODEL: [&str; 4] =
    ["inputTokens", "cacheReadInputTokens", "cacheCreationInputTokens", "outputTokens"];

/// In the order of those names.
type Tokens = [i64; 4];

#[derive(Default)]
pub(super) struct Meter {
    /// What has been recorded since the last result, which counts it again.
    recorded: Tokens,
    /// The ids of those calls, and their models.
    calls: HashSet<String>,
    models: HashSet<String>,
    /// The model and the tokens of the call that is being streamed.
    streamed: Option<(String, Tokens)>,
}

impl Meter {
    pub(super) fn start(&mut self, message: &Value) {
        self.calls.insert(text(&message["id"]).to_owned());
        let model = text(&message["model"]).to_owned();
        self.streamed = Some((model, tokens(&message["usage"], OF_A_CALL)));
    }

    /// `usage` repeats or raises the figures of the call's start.
    pub(super) async fn stop(&mut self, usage: &Value, transcript: &Transcript<'_>) {
        let Some((model, first)) = self.streamed.take() else { return };
        let last = tokens(usage, OF_A_CALL);
        self.record(&model, std::array::from_fn(|at| first[at].max(last[at])), transcript).await;
    }

    /// For a call that was not streamed. It comes once for each of its blocks.
    pub(super) async fn whole(&mut self, message: &Value, transcript: &Transcript<'_>) {
        if self.calls.insert(text(&message["id"]).to_owned()) {
            let used = tokens(&message["usage"], OF_A_CALL);
            self.record(text(&message["model"]), used, transcript).await;
        }
    }

    /// Records what is left. An older version gives only its session's whole cost, which includes
    /// earlier runs, so its cost stays unknown.
    pub(super) async fn settle(&mut self, result: &Value, transcript: &Transcript<'_>) {
        let Self { mut recorded, models, .. } = std::mem::take(self);
        let mut left = |mut all: Tokens| {
            for (count, recorded) in all.iter_mut().zip(&mut recorded) {
                let both = (*count).min(*recorded);
                (*count, *recorded) = (*count - both, *recorded - both);
            }
            all
        };
        let Some(by_model) = result["model_usage_since_last_result"].as_object() else {
            return report(None, left(tokens(&result["usage"], OF_A_CALL)), None, transcript).await;
        };
        // A result may spell a model's name with an ending, such as "[1m]".
        let mut by_model = Vec::from_iter(by_model);
        by_model.sort_by_key(|(name, _)| !models.iter().any(|it| name.starts_with(it)));
        // For a model that it has no price for, it guesses one.
        let is_priced = by_model.iter().all(|(_, used)| used["costBasis"] != "unknown");
        for (model, used) in by_model {
            let cost = used["costUSD"].as_f64().filter(|_| is_priced);
            report(Some(model), left(tokens(used, OF_A_MODEL)), cost, transcript).await;
        }
    }

    async fn record(&mut self, model: &str, used: Tokens, transcript: &Transcript<'_>) {
        self.recorded = std::array::from_fn(|at| self.recorded[at].saturating_add(used[at]));
        self.models.insert(model.to_owned());
        report(Some(model), used, None, transcript).await;
    }
}

fn tokens(usage: &Value, names: [&str; 4]) -> Tokens {
    names.map(|name| usage[name].as_i64().unwrap_or(0).max(0))
}

async fn report(model: Option<&str>, used: Tokens, cost: Option<f64>, transcript: &Transcript<'_>) {
    let [fresh, read, written, output] = used;
    if used == [0; 4] && cost.is_none() {
        return;
    }
    let spending = Spending {
        input_tokens: Some(fresh.saturating_add(read).saturating_add(written)),
        output_tokens: Some(output),
        total_tokens: None,
        cache_read_tokens: Some(read),
        cache_write_tokens: Some(written),
        cost_usd: cost,
    };
    transcript.usage(model, spending).await;
}
