//! Which answers a question takes.

use serde::Serialize;

use super::{Form, Ruling};
use crate::{
    Caller, Keyed, QuestionId, Refusal, Secret,
    limits::{CHOICES, LABEL_BYTES},
    message::check_text,
};

/// A person's answer, as it was sent.
#[derive(Serialize)]
pub struct AnswerRequest {
    #[serde(skip)]
    pub key: Option<String>,
    pub question: QuestionId,
    /// Alone, it can name a choice. Beside `choices`, it is the person's own words.
    pub answer: Option<String>,
    /// Left out when empty, so that the digests of stored keys still match.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub choices: Vec<String>,
}

/// An answer that passed every check which needs no question.
#[derive(Clone)]
pub struct CheckedAnswer {
    pub keyed: Option<Keyed>,
    text: Option<String>,
    choices: Vec<String>,
}

/// An answer that its question took.
#[derive(Clone, Default)]
#[cfg_attr(test, derive(Debug, PartialEq))]
pub struct Answer {
    /// In the question's order.
    pub chosen: Vec<String>,
    pub own_words: Option<String>,
}

impl AnswerRequest {
    pub fn check(&self, caller: &Caller, secret: &Secret) -> Result<CheckedAnswer, Refusal> {
        caller.may_act_in_person()?;
        if self.choices.len() > CHOICES || self.choices.iter().any(|it| it.len() > LABEL_BYTES) {
            let message = format!("the limit is {CHOICES} choices of {LABEL_BYTES} bytes each");
            return Err(Refusal::over_limit(message).at("choices"));
        }
        let text = self.answer.as_deref().unwrap_or_default();
        let needs_text = self.choices.is_empty() || !text.trim().is_empty();
        Ok(CheckedAnswer {
            text: needs_text.then(|| check_text("answer", text)).transpose()?,
            choices: self.choices.clone(),
            keyed: caller.key(secret, self.key.as_deref(), "answer", self)?,
        })
    }
}

impl Answer {
    /// All of it as one text.
    pub fn text(&self) -> String {
        let parts: Vec<_> = self.chosen.iter().chain(&self.own_words).map(String::as_str).collect();
        parts.join(", ")
    }
}

impl Form {
    pub(crate) fn take(&self, given: CheckedAnswer) -> Result<Answer, Refusal> {
        let unknown = |field| Refusal::invalid("the answer is not one of the choices").at(field);
        let indexes = given.choices.iter().map(|it| self.index_of(it).ok_or(unknown("choices")));
        let (mut indexes, mut own_words) = (indexes.collect::<Result<Vec<_>, _>>()?, given.text);
        if indexes.is_empty() {
            indexes.extend(own_words.as_deref().and_then(|text| self.index_of(text)));
            own_words.take_if(|_| !indexes.is_empty());
        }
        indexes.sort_unstable();
        indexes.dedup();
        let chosen = indexes.into_iter().map(|index| self.choices[index].label.clone()).collect();
        let answer = Answer { chosen, own_words };
        let has_words = answer.own_words.is_some();
        match answer.chosen.len() {
            // A mistyped "Allow" must not pass for the reason of a denial.
            0 if !self.takes_own_words || self.permission.is_some() => Err(unknown("answer")),
            2.. if !self.takes_several => {
                Err(Refusal::invalid("the question takes one choice").at("choices"))
            }
            _ if has_words && !self.takes_own_words => {
                Err(Refusal::invalid("the question takes no words beside a choice").at("answer"))
            }
            _ if has_words && self.ruling(&answer).is_some_and(|it| it != Ruling::Deny) => {
                Err(Refusal::invalid("only a denial takes a reason").at("answer"))
            }
            _ => Ok(answer),
        }
    }

    /// People type a choice in any letter case. That counts if it fits only one.
    fn index_of(&self, typed: &str) -> Option<usize> {
        let loose = |text: &str| text.trim().to_lowercase();
        let (labels, wanted) = (self.choices.iter().map(|it| &it.label), loose(typed));
        let mut alike = labels.clone().enumerate().filter(|(_, it)| loose(it) == wanted);
        let only = alike.next().filter(|_| alike.next().is_none());
        labels.clone().position(|it| it == typed).or(only.map(|(index, _)| index))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Choice, PermissionRequest};

    fn form(labels: &[&str], takes_several: bool, takes_own_words: bool) -> Form {
        let choice = |label: &&str| Choice { label: label.to_string(), description: None };
        let choices = labels.iter().map(choice).collect();
        Form { choices, takes_several, takes_own_words, ..Form::default() }
    }

    fn give(form: &Form, choices: &[&str], text: Option<&str>) -> Result<String, String> {
        let choices = choices.iter().map(ToString::to_string).collect();
        let given = CheckedAnswer { keyed: None, text: text.map(str::to_owned), choices };
        let shown = |it: Answer| format!("{:?} {:?}", it.chosen, it.own_words);
        form.take(given).map(shown).map_err(|refusal| refusal.message)
    }

    #[test]
    fn a_choice_is_named_in_any_case_unless_that_is_ambiguous() {
        let form = form(&["Yes", "no", "NO"], false, false);
        assert_eq!(give(&form, &[], Some(" yes")).unwrap(), r#"["Yes"] None"#);
        assert_eq!(give(&form, &[], Some("NO")).unwrap(), r#"["NO"] None"#);
        assert!(give(&form, &[], Some("No")).is_err());
        assert_eq!(give(&form, &["Yes", "no"], None).unwrap_err(), "the question takes one choice");
        assert!(give(&form, &["Yes"], Some("but")).unwrap_err().contains("takes no words"));
    }

    #[test]
    fn several_choices_and_own_words_go_together() {
        let form = form(&["A", "B"], true, true);
        assert_eq!(give(&form, &["b", "A", "B"], Some("C")).unwrap(), r#"["A", "B"] Some("C")"#);
        assert_eq!(give(&form, &[], Some("C")).unwrap(), r#"[] Some("C")"#);
        assert!(give(&form, &["C"], None).is_err());
    }

    #[test]
    fn only_a_denial_takes_words() {
        let asked = PermissionRequest { tool: "Bash".to_owned(), ..PermissionRequest::default() };
        let form = asked.form("Allow?").unwrap();
        assert_eq!(give(&form, &["deny"], Some("why")).unwrap(), r#"["Deny"] Some("why")"#);
        assert!(give(&form, &["Allow"], Some("why")).is_err());
        assert!(give(&form, &[], Some("alow")).is_err());
    }
}
