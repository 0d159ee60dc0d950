//! What a run reports when its turn is the work or the review of a round.

use crate::{
    active_run::Ending,
    api::{
        claim::{ClaimTurnClaimClaimAssignment as Assignment, Party},
        finish::{CollaborationStatus as Status, RoundReportInput},
        report,
    },
};

impl Assignment {
    pub(crate) fn first_status(&self) -> report::CollaborationStatus {
        match self.party {
            Party::REVIEWER => report::CollaborationStatus::REVIEWING,
            _ => report::CollaborationStatus::WORKING,
        }
    }

    pub(crate) fn last_report(&self, ending: &Ending, last_line: &str) -> RoundReportInput {
        let failed = |cause: &str| (Status::FAILED, Some(cause.to_owned()));
        let (status, summary) = match (ending, &self.party) {
            (Ending::Failed(cause), _) => failed(cause),
            (Ending::Stopped | Ending::HandedBack | Ending::Outage(..), _) => {
                failed("the run was stopped")
            }
            (Ending::Completed, Party::REVIEWER) => verdict(last_line).unwrap_or_else(|| {
                failed("the last line is neither APPROVED nor CHANGES_REQUESTED")
            }),
            (Ending::Completed, _) => (Status::DONE, None),
        };
        RoundReportInput { status, summary, findings: None }
    }
}

/// Models like to dress the word in Markdown.
fn verdict(line: &str) -> Option<(Status, Option<String>)> {
    let dress = |it: char| it.is_whitespace() || "*_`#.!\u{FEFF}".contains(it);
    let labelled = line
        .split_once(':')
        .filter(|(label, _)| label.trim_matches(dress).eq_ignore_ascii_case("verdict"));
    let line = labelled.map_or(line, |(_, rest)| rest);
    let (word, summary) = line.split_once(':').unwrap_or((line, ""));
    let status = match word.trim_matches(dress).to_uppercase().replace([' ', '-'], "_").as_str() {
        "APPROVED" => Status::APPROVED,
        "CHANGES_REQUESTED" => Status::CHANGES_REQUESTED,
        _ => return None,
    };
    Some((status, Some(summary.trim().trim_matches('*').trim().to_owned())))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::result_buffer::ResultBuffer;

    #[test]
    fn a_verdict_is_the_last_line_however_it_is_dressed() {
        for (output, expected) in [
            ("CHANGES_REQUESTED\nAPPROVED", Some((Status::APPROVED, ""))),
            ("x\r\n**Approved:** all good\r\n\r\n", Some((Status::APPROVED, "all good"))),
            ("\x1b[31mchanges requested\x1b[0m: a: b\n", Some((Status::CHANGES_REQUESTED, "a: b"))),
            ("**APPROVED: fine**\n\x1b[0m\n", Some((Status::APPROVED, "fine"))),
            ("**Verdict:** changes-requested", Some((Status::CHANGES_REQUESTED, ""))),
            ("APPROVED\nbut then again\n", None),
            ("Not approved: no\n", None),
            ("approved by nobody\n", None),
            ("", None),
        ] {
            let mut last = ResultBuffer::default();
            output.chars().for_each(|it| last.push(&it.to_string()));
            let expected = expected.map(|(status, summary)| (status, Some(summary.to_owned())));
            assert_eq!(verdict(&last.finish().1), expected, "{output:?}");
        }
    }
}
