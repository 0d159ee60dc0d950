//! What runs spend. A figure that no event has given is unknown, and not zero.

use std::ops::{Add, AddAssign};

use crate::EventContent;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Spending {
    pub input_tokens: Option<i64>,
    pub output_tokens: Option<i64>,
    pub total_tokens: Option<i64>,
    pub cache_read_tokens: Option<i64>,
    pub cache_write_tokens: Option<i64>,
    pub cost_usd: Option<f64>,
}

impl Spending {
    /// Nothing, unless the event is a usage event.
    pub fn of(content: &EventContent) -> Self {
        let EventContent::Usage {
            input_tokens,
            output_tokens,
            total_tokens,
            cache_read_tokens,
            cache_write_tokens,
            cost_usd,
            ..
        } = *content
        else {
            return Self::default();
        };
        let both = [input_tokens, output_tokens].into_iter().flatten().reduce(i64::saturating_add);
        let total_tokens = total_tokens.or(both);
        Self {
            input_tokens,
            output_tokens,
            total_tokens,
            cache_read_tokens,
            cache_write_tokens,
            cost_usd,
        }
    }

    /// As one usage event.
    pub fn event(self, model: Option<String>) -> EventContent {
        let Self {
            input_tokens,
            output_tokens,
            total_tokens,
            cache_read_tokens,
            cache_write_tokens,
            cost_usd,
        } = self;
        EventContent::Usage {
            input_tokens,
            output_tokens,
            total_tokens,
            cache_read_tokens,
            cache_write_tokens,
            cost_usd,
            model,
        }
    }

    pub(crate) fn tokens(self) -> [Option<i64>; 5] {
        [
            self.input_tokens,
            self.output_tokens,
            self.total_tokens,
            self.cache_read_tokens,
            self.cache_write_tokens,
        ]
    }
}

impl AddAssign for Spending {
    fn add_assign(&mut self, more: Self) {
        fn add<T: Add<Output = T>>(total: &mut Option<T>, more: Option<T>) {
            *total = total.take().into_iter().chain(more).reduce(T::add);
        }
        add(&mut self.input_tokens, more.input_tokens);
        add(&mut self.output_tokens, more.output_tokens);
        add(&mut self.total_tokens, more.total_tokens);
        add(&mut self.cache_read_tokens, more.cache_read_tokens);
        add(&mut self.cache_write_tokens, more.cache_write_tokens);
        add(&mut self.cost_usd, more.cost_usd);
    }
}
