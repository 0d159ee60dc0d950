//! An agent's answer, gathered from pieces in bounded memory.

use std::collections::VecDeque;

use baton_domain::{
    limits::RESULT_BYTES,
    text::{Cutter, plain},
};

use crate::lines::Lines;

/// Far more than a summary keeps.
const LINE_BYTES: usize = 4096;

pub(crate) struct ResultBuffer {
    /// The newest pieces, which can still be taken back, and their size.
    recent: VecDeque<String>,
    recent_bytes: usize,
    result: Cutter,
    lines: Lines<{ LINE_BYTES - 1 }>,
    last_line: String,
}

impl Default for ResultBuffer {
    fn default() -> Self {
        Self {
            recent: VecDeque::new(),
            recent_bytes: 0,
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
        self.recent.push_back(text.to_owned());
        self.recent_bytes += text.len();
        self.settle(RESULT_BYTES);
    }

    /// Drops the newest pieces that make up this much, and answers with their number.
    pub(crate) fn take_back(&mut self, bytes: usize) -> usize {
        let (kept, pieces) = (self.recent_bytes.saturating_sub(bytes), self.recent.len());
        while self.recent_bytes > kept
            && let Some(piece) = self.recent.pop_back()
        {
            self.recent_bytes -= piece.len();
        }
        pieces - self.recent.len()
    }

    /// The result, and the last line that is not blank. The result may be cut before that.
    pub(crate) fn finish(mut self) -> (String, String) {
        self.settle(0);
        self.read_lines("\n");
        (self.result.finish(), self.last_line)
    }

    fn settle(&mut self, down_to: usize) {
        while self.recent_bytes > down_to
            && let Some(piece) = self.recent.pop_front()
        {
            self.recent_bytes -= piece.len();
            self.result.push(&piece);
            self.read_lines(&piece);
        }
    }

    fn read_lines(&mut self, text: &str) {
        let mut newest_first = self.lines.push(text).into_iter().rev().map(|line| plain(&line));
        if let Some(line) = newest_first.find(|line| !line.trim().is_empty()) {
            self.last_line = line;
        }
    }
}
