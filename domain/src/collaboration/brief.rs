//! What a round's implementer is told. A plain command remembers nothing, and a conversation can
//! be erased, so each brief stands on its own.

use super::{Collaboration, CollaborationStatus};
use crate::{Refusal, Summary, limits::BRIEF_BYTES};

/// The round that a dispatch follows, unless its work has been erased.
pub struct EarlierRound<'a> {
    pub brief: &'a str,
    /// How much of the brief is the task; all of it, without a number.
    pub task_bytes: Option<usize>,
}

/// It begins with the task, which the next round can then take without the findings.
#[derive(Debug, PartialEq, Eq)]
pub(super) struct Brief {
    pub(super) text: String,
    pub(super) task_bytes: Option<usize>,
}

impl Collaboration {
    /// `findings` are those of the current round.
    pub(super) fn next_brief(
        &self,
        instruction: Option<&str>,
        earlier: Option<EarlierRound<'_>>,
        findings: Option<&str>,
    ) -> Result<Brief, Refusal> {
        use CollaborationStatus::{Approved, ChangesRequested, Idle};
        let findings = findings.or(self.summary.peek().as_ref().map(Summary::as_str));
        match (self.status, instruction, earlier) {
            (ChangesRequested, _, Some(earlier)) => {
                with_findings(earlier.task(), instruction, findings)
            }
            (ChangesRequested, Some(instruction), None) => {
                with_findings(instruction, None, findings)
            }
            (_, Some(instruction), _) => Ok(Brief { text: instruction.into(), task_bytes: None }),
            (Idle | Approved, None, _) | (_, None, None) => {
                Err(Refusal::invalid("there is no task to go on with; give an instruction")
                    .at("instruction"))
            }
            (_, None, Some(EarlierRound { brief, task_bytes })) => {
                Ok(Brief { text: brief.into(), task_bytes })
            }
        }
    }
}

impl<'a> EarlierRound<'a> {
    fn task(&self) -> &'a str {
        self.task_bytes.and_then(|end| self.brief.get(..end)).unwrap_or(self.brief)
    }
}

/// The findings go whole, even where they take the brief past its limit.
fn with_findings(
    task: &str,
    instruction: Option<&str>,
    findings: Option<&str>,
) -> Result<Brief, Refusal> {
    let mut text = task.trim_end().to_owned();
    if let Some(added) = instruction.map(str::trim_end).filter(|it| *it != text) {
        text = format!("{text}\n\n# Further instruction\n\n{added}");
    }
    if text.len() > BRIEF_BYTES {
        let message = format!("with the earlier ones it is over {BRIEF_BYTES} bytes; reset first");
        return Err(Refusal::over_limit(message).at("instruction"));
    }
    let task_bytes = Some(text.len());
    if let Some(findings) = findings {
        text = format!("{text}\n\n# Findings of the review\n\n{findings}");
    }
    Ok(Brief { text, task_bytes })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn instructions_add_up_and_only_the_newest_findings_stay() {
        let second = with_findings("Fix it\n", Some("Be brief"), Some("No test")).unwrap();
        let earlier = EarlierRound { brief: &second.text, task_bytes: second.task_bytes };
        let third = with_findings(earlier.task(), None, Some("It is slow")).unwrap();
        assert_eq!(
            third.text,
            "Fix it\n\n# Further instruction\n\nBe brief\n\n# Findings of the review\n\nIt is slow"
        );
    }

    #[test]
    fn the_task_is_not_said_twice_and_does_not_grow_past_the_limit() {
        assert_eq!(with_findings("Fix it\n", Some("Fix it"), None).unwrap().text, "Fix it");
        let long = "x".repeat(BRIEF_BYTES);
        assert!(with_findings(&long, None, Some("More")).is_ok());
        assert_eq!(with_findings(&long, Some("More"), None).unwrap_err().field, ["instruction"]);
    }
}
