//! A statement with parts that most uses do not need. Postgres sets up every part of a plan for each
//! execution, which costs more than a small write itself. So each use sends a shape without them.

use std::collections::HashMap;

use parking_lot::Mutex;

const PART: &str = "-- Part: ";

/// In its text, `-- Part: name` starts a part that lasts until the next such line. A condition
/// `true/*name*/` becomes `false` with that part, and the planner then drops what depends on it.
pub(crate) struct Shapes {
    whole: &'static str,
    /// The texts built so far, by the parts that each leaves out. They are few, so none is freed.
    known: Mutex<HashMap<Vec<&'static str>, &'static str>>,
}

impl Shapes {
    pub(crate) fn new(whole: &'static str) -> Self {
        Self { whole, known: Mutex::default() }
    }

    /// Takes the name of each optional part, and whether it is needed.
    pub(crate) fn text(&self, parts: &[(&'static str, bool)]) -> &'static str {
        let unneeded = parts.iter().filter(|(_, is_needed)| !is_needed).map(|(name, _)| *name);
        self.known.lock().entry(unneeded.collect()).or_insert_with_key(|it| self.without(it).leak())
    }

    fn without(&self, names: &[&str]) -> String {
        let is_named = |name| {
            [format!("{PART}{name}\n"), format!("/*{name}*/")]
                .iter()
                .any(|it| self.whole.contains(it))
        };
        debug_assert!(names.iter().all(is_named), "the statement lacks one of {names:?}");
        let is_kept = |part: &&str| part.lines().next().is_none_or(|name| !names.contains(&name));
        let kept = Vec::from_iter(self.whole.split(PART).filter(is_kept)).join(PART);
        names.iter().fold(kept, |text, name| text.replace(&format!("true/*{name}*/"), "false"))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_shape_lacks_the_parts_and_conditions_that_are_not_needed() {
        let shapes =
            Shapes::new("true/*a*/ true/*b*/\n-- Part: a\n1\n-- Part: b\n2\n-- Part: a\n3\n");
        assert_eq!(shapes.text(&[("a", false), ("b", true)]), "false true/*b*/\n-- Part: b\n2\n");
    }
}
