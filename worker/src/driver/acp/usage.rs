//! An ACP agent's usage. It splits its tokens into input and output only at the end of a prompt.

use agent_client_protocol::v1::schema::{PromptResponse, UsageUpdate};
use baton_domain::Spending;
use serde_json::json;

use super::session::{Product, Session};
use crate::driver::{dialog::Dialog, transcript::Transcript};

pub(super) struct Meter {
    product: Product,
    model: Option<String>,
    /// The total tokens that have been recorded for this prompt.
    recorded: u64,
    /// Those of the last call, until the model is heard from again. Codex may repeat them.
    last_call: Option<u64>,
}

impl Meter {
    pub(super) fn new(session: &Session) -> Self {
        Self {
            product: session.product,
            model: session.model.clone(),
            recorded: 0,
            last_call: None,
        }
    }

    pub(super) fn hear_model(&mut self) {
        self.last_call = None;
    }

    /// The protocol gives the size of the context here. Codex and Gemini CLI give it once for each
    /// call to the model, so for them it is what that call used.
    pub(super) async fn update(
        &mut self,
        update: UsageUpdate,
        dialog: &Dialog<'_>,
        transcript: &Transcript<'_>,
    ) {
        let is_call = self.product != Product::Other
            && self.last_call.replace(update.used) != Some(update.used);
        let tokens = is_call.then_some(update.used);
        self.recorded = self.recorded.saturating_add(tokens.unwrap_or(0));
        let cost_usd = match update.cost.filter(|it| it.currency.eq_ignore_ascii_case("USD")) {
            Some(cost) => dialog.spent_since(cost.amount).await,
            None => None,
        };
        let spending =
            Spending { total_tokens: tokens.map(signed), cost_usd, ..Spending::default() };
        transcript.usage(self.model.as_deref(), spending).await;
    }

    /// Codex leaves cached tokens out of its input, and Gemini CLI thinking out of its output.
    pub(super) async fn settle(&mut self, response: &PromptResponse, transcript: &Transcript<'_>) {
        let recorded = std::mem::take(&mut self.recorded);
        let Some(usage) = &response.usage else { return };
        let thought = usage.thought_tokens.filter(|_| self.product == Product::GeminiCli);
        let input = usage.total_tokens.saturating_sub(usage.output_tokens).max(usage.input_tokens);
        let output = usage.output_tokens.saturating_add(thought.unwrap_or(0));
        let spending = Spending {
            input_tokens: Some(signed(input)),
            output_tokens: Some(signed(output)),
            total_tokens: Some(signed(input.saturating_add(output).saturating_sub(recorded))),
            cache_read_tokens: usage.cached_read_tokens.map(signed),
            cache_write_tokens: usage.cached_write_tokens.map(signed),
            cost_usd: None,
        };
        // Only this says which model Gemini CLI has chosen.
        let meta = json!(response.meta);
        let named = meta["quota"]["model_usage"][0]["model"].as_str();
        if let Some(model) = named.filter(|it| self.model.as_deref() != Some(it)) {
            transcript.model(model).await;
            self.model = Some(model.to_owned());
        }
        transcript.usage(self.model.as_deref(), spending).await;
    }
}

fn signed(count: u64) -> i64 {
    count.try_into().unwrap_or(i64::MAX)
}
