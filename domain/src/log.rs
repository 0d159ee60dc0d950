use std::collections::HashMap;

use uuid::Uuid;

use crate::{
    Amount, Digest, Event, EventContent, EventDraft, EventId, Keyed, Moment, Position, Refusal,
    Run, RunId, Scope, Spending, Timestamp,
};

/// The end of a session's log. Numbering events here makes their order commit order.
pub struct Log {
    pub(crate) scope: Scope,
    pub(crate) head: i64,
    pub(crate) head_mark: i32,
    pub(crate) now: Timestamp,
    pub(crate) new_id: fn() -> Uuid,
    pub(crate) added: Vec<NewEvent>,
    /// The run, if its events have moved it on.
    pub(crate) moved: Option<Run>,
}

/// What the log gives an event.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Stamp {
    pub id: EventId,
    pub position: Position,
    pub moment: Moment,
    pub created_at: Timestamp,
}

/// An event to store.
pub struct NewEvent {
    pub stamp: Stamp,
    pub run: Option<RunId>,
    pub keyed: Option<Keyed>,
    pub is_sealed: bool,
    pub content: EventContent,
}

impl Log {
    pub fn new(scope: Scope, head: Position, now: Timestamp, new_id: fn() -> Uuid) -> Self {
        Self {
            scope,
            head: head.number,
            head_mark: head.mark,
            now,
            new_id,
            added: Vec::new(),
            moved: None,
        }
    }

    /// Adds a run's events, and answers with one for each draft. A draft whose key was used
    /// before, whether `earlier` or in this call, answers with the first event.
    pub fn append(
        &mut self,
        run: &Run,
        drafts: &[EventDraft],
        earlier: Vec<(Keyed, Stamp)>,
    ) -> Result<Vec<Event>, Refusal> {
        run.check_output()?;
        let mut used: HashMap<Digest, (Digest, Stamp)> =
            earlier.into_iter().map(|(first, stamp)| (first.key, (first.input, stamp))).collect();
        let (mut events, mut moment) = (Vec::with_capacity(drafts.len()), run.moment.clone());
        for (index, draft) in drafts.iter().enumerate() {
            let (keyed, frame, mut content) =
                (draft.keyed, draft.frame.clone(), draft.content.clone());
            if run.has_read() {
                content.withhold_progress();
            }
            let add = || self.add(Some(run), keyed, moment.pass(&content, frame), content.clone());
            let Stamp { id, position, moment, created_at } = match keyed {
                None => add(),
                Some(keyed) => {
                    let (input, stamp) =
                        used.entry(keyed.key).or_insert_with(|| (keyed.input, add()));
                    keyed.repeats(*input).map_err(|refusal| refusal.at(index).at("events"))?;
                    stamp.clone()
                }
            };
            let (scope, content) = (self.scope.clone(), Some(content).into());
            events.push(Event {
                id,
                scope,
                position,
                run: Some(run.id),
                moment,
                content,
                created_at,
            });
        }
        let (mut has_spoken, mut is_markdown) = (run.has_spoken, run.is_markdown);
        for draft in drafts {
            if let EventContent::AssistantText { text, markdown } = &draft.content {
                has_spoken |= !text.is_empty();
                is_markdown = markdown.unwrap_or_default();
            }
        }
        let has_moved =
            (&moment, has_spoken, is_markdown) != (&run.moment, run.has_spoken, run.is_markdown);
        self.moved = has_moved.then(|| Run { moment, has_spoken, is_markdown, ..run.clone() });
        Ok(events)
    }

    /// What the events that have just been added say was spent.
    pub fn spent(&self) -> Amount {
        let mut total = Amount::default();
        self.added.iter().for_each(|event| total += Spending::of(&event.content).into());
        total
    }

    /// Adds an entry of Baton's own.
    pub(crate) fn record(&mut self, content: EventContent) {
        self.add(None, None, Moment::default(), content);
    }

    /// Adds one that leads to a run's output, and so is sealed if that is.
    pub(crate) fn record_for(&mut self, output: &Scope, content: EventContent) {
        self.record(content);
        self.added.last_mut().expect("it was just added").is_sealed = output.is_sealed;
    }

    fn add(
        &mut self,
        run: Option<&Run>,
        keyed: Option<Keyed>,
        moment: Moment,
        content: EventContent,
    ) -> Stamp {
        self.head += 1;
        let id = (self.new_id)();
        self.head_mark = Position::mark_from(id);
        let position = Position { number: self.head, mark: self.head_mark };
        let stamp = Stamp { id: EventId(id), position, moment, created_at: self.now };
        let (is_sealed, run) = (run.is_some_and(Run::has_read), run.map(|run| run.id));
        self.added.push(NewEvent { stamp: stamp.clone(), run, keyed, is_sealed, content });
        stamp
    }
}
