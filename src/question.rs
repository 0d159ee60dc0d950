//! A question as people read it in a terminal, with the commands that answer it.

use crate::{
    api::Asked,
    terminal::{one_line, plain},
};

/// The agent's words are indented, so that none can pass for a line of Baton's own.
pub(crate) fn describe(asked: &Asked) -> String {
    let indented = |text: &str, by: &str| plain(text).trim_end().replace('\n', &format!("\n{by}"));
    let mut lines = vec![format!("  {}", indented(&asked.prompt, "  ")), String::new()];
    for option in &asked.options {
        lines.push(format!("  * {}", one_line(&option.label)));
        lines.extend(
            option.description.iter().map(|it| format!("      {}", indented(it, "      "))),
        );
    }
    let choices = if asked.takes_several { "CHOICE..." } else { "CHOICE" };
    let rest = match (asked.options.is_empty(), asked.takes_own_words) {
        (true, _) => "ANSWER".to_owned(),
        (false, true) if asked.permission.is_some() => "CHOICE [--text REASON]".to_owned(),
        (false, true) => format!("[{choices}] [--text OWN_WORDS]"),
        (false, false) => choices.to_owned(),
    };
    lines.push(format!("baton answer {} {rest}", asked.id));
    lines.join("\n")
}
