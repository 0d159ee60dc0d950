//! Cutting text: into whole lines as it comes in pieces, or down to its end.

/// A line stops growing once it is longer than `LIMIT` bytes.
#[derive(Default)]
pub(crate) struct Lines<const LIMIT: usize> {
    open: String,
}

impl<const LIMIT: usize> Lines<LIMIT> {
    pub(crate) fn is_overlong(&self) -> bool {
        self.open.len() > LIMIT
    }

    /// The line that has not ended yet.
    pub(crate) fn open(&self) -> &str {
        &self.open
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

/// The last `bytes` of a text, or a little less where that would split a character.
pub(crate) fn tail(text: &str, bytes: usize) -> &str {
    &text[text.ceil_char_boundary(text.len().saturating_sub(bytes))..]
}
