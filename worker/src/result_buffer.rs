//! An agent's answer, gathered from pieces in bounded memory.

use baton_domain::{
    limits::RESULT_BYTES,
    text::{Cutter, plain},
};

use crate::lines::Lines;

/// Far more than a summary keeps.
const LINE_BYTES: usize = 4096;

pub(crate) struct ResultBuffer {
    result: Cutter,
    lines: Lines<{ LINE_BYTES - 1 }>,
    last_line: String,
}

impl Default for ResultBuffer {
    fn default() -> Self {
        Self {
            result: Cutter::new(RESULT_BYTES),
            lines: Lines::default(),
            last_line: String::new(),
        }
    }
}

impl ResultBuffer {
    pub(crate) fn of(text: &str) -> Self {
        let mut said = Self::default();
        said.push(text);
        said
    }

    pub(crate) fn push(&mut self, text: &str) {
        self.result.push(text);
        self.read_lines(text);
    }

    /// The result, and the last line that is not blank. The result may be cut before that.
    pub(crate) fn finish(mut self) -> (String, String) {
        self.read_lines("\n");
        (self.result.finish(), self.last_line)
    }

    fn read_lines(&mut self, text: &str) {
        let mut newest_first = self.lines.push(text).into_iter().rev().map(|line| plain(&line));
        if let Some(line) = newest_first.find(|line| !line.trim().is_empty()) {
            self.last_line = line;
        }
    }
}
