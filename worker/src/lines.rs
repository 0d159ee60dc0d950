//! Whole lines, of text that comes in pieces.

/// A line stops growing once it is longer than `LIMIT` bytes.
#[derive(Default)]
pub(crate) struct Lines<const LIMIT: usize> {
    open: String,
}

impl<const LIMIT: usize> Lines<LIMIT> {
    pub(crate) fn is_overlong(&self) -> bool {
        self.open.len() > LIMIT
    }

    /// Answers with the lines that this text ends.
    pub(crate) fn push(&mut self, text: &str) -> Vec<String> {
        let mut lines = Vec::new();
        for part in text.split_inclusive('\n') {
            if self.open.len() <= LIMIT {
                self.open.push_str(part);
            }
            if part.ends_with('\n') {
                lines.push(std::mem::take(&mut self.open));
            }
        }
        lines
    }
}
