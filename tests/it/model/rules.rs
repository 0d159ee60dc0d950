//! The rules of live turns, written again from the manual and sharing nothing with the product.
//! Sessions, turns, messages and delegations are indexes. A refusal is its code.

#[derive(Default)]
pub struct Model {
    pub works: Vec<Work>,
    pub messages: Vec<Message>,
    pub turns: Vec<Turn>,
}

pub struct Work {
    pub session: usize,
    pub requester: usize,
    pub newest: usize,
    pub parent: Option<usize>,
    pub detached: bool,
    pub replacement: Option<usize>,
}

pub struct Message {
    pub work: usize,
    pub state: &'static str,
    pub turn: Option<usize>,
    pub founded: bool,
}

#[derive(Default)]
pub struct Turn {
    pub session: usize,
    pub state: &'static str,
    pub leased: bool,
    pub stopping: bool,
    pub losses: u8,
}

pub const MAX_ATTEMPTS: u8 = 2;
const REFUSED: &str = "INVALID_TRANSITION";

pub fn is_ending(state: &str) -> bool {
    ["COMPLETED", "FAILED", "ABORTED"].contains(&state)
}

pub fn status_of(turn_state: &str) -> &str {
    if turn_state == "PENDING" { "ACCEPTED" } else { turn_state }
}

impl Model {
    pub fn status(&self, work: usize) -> &'static str {
        let message = &self.messages[self.works[work].newest];
        match message.turn {
            Some(turn) => status_of(self.turns[turn].state),
            None if message.state == "WITHDRAWN" => "ABORTED",
            None => "ACCEPTED",
        }
    }

    pub fn live(&self, session: usize) -> Option<usize> {
        self.turns.iter().position(|turn| turn.session == session && !is_ending(turn.state))
    }

    pub fn waiting(&self, session: usize, states: &[&str]) -> Vec<usize> {
        let is_due =
            |it: &Message| self.works[it.work].session == session && states.contains(&it.state);
        (0..self.messages.len()).filter(|&it| is_due(&self.messages[it])).collect()
    }

    pub fn owned(&self, turn: usize) -> Vec<usize> {
        (0..self.messages.len()).filter(|&it| self.messages[it].turn == Some(turn)).collect()
    }

    pub fn delegate(&mut self, session: usize, requester: usize, steers: bool) -> usize {
        let (parent, replacement) = (None, None);
        self.works.push(Work {
            session,
            requester,
            newest: 0,
            parent,
            detached: false,
            replacement,
        });
        self.send(self.works.len() - 1, steers);
        self.works.len() - 1
    }

    pub fn delegate_child(&mut self, turn: usize, session: usize, detached: bool) -> &'static str {
        let owned = self.owned(turn);
        if self.turns[turn].stopping {
            return REFUSED;
        }
        let ancestors = |&it: &usize| {
            std::iter::successors(Some(self.messages[it].work), |&it| self.works[it].parent).count()
        };
        if owned.iter().map(ancestors).any(|levels| levels > 5) {
            return "LIMIT_EXCEEDED";
        }
        let parent = owned.iter().map(|&it| &self.messages[it]).find(|it| it.founded).unwrap().work;
        let child = self.delegate(session, self.works[parent].requester, false);
        (self.works[child].parent, self.works[child].detached) = (Some(parent), detached);
        ""
    }

    pub fn claim(&mut self, session: usize) -> Option<usize> {
        let turn = self
            .live(session)
            .filter(|&it| ["PENDING", "RECOVERING"].contains(&self.turns[it].state))?;
        (self.turns[turn].state, self.turns[turn].leased) = ("RUNNING", true);
        Some(turn)
    }

    pub fn offer(&mut self, turn: usize) -> Vec<usize> {
        let states: &[_] = if self.turns[turn].stopping { &[] } else { &["STEERING", "OFFERED"] };
        let offered = self.waiting(self.turns[turn].session, states);
        offered.iter().for_each(|&it| self.messages[it].state = "OFFERED");
        offered
    }

    pub fn consume(&mut self, turn: usize, message: usize) {
        (self.messages[message].state, self.messages[message].turn) = ("OWNED", Some(turn));
    }

    pub fn ask(&mut self, turn: usize) -> &'static str {
        if self.turns[turn].stopping || self.turns[turn].state == "WAITING" {
            return REFUSED;
        }
        self.turns[turn].state = "WAITING";
        ""
    }

    pub fn answer(&mut self, turn: usize) -> &'static str {
        if self.turns[turn].stopping {
            return REFUSED;
        }
        self.turns[turn].state = if self.turns[turn].leased { "RUNNING" } else { "RECOVERING" };
        ""
    }

    pub fn withdraw_question(&mut self, turn: usize) {
        if !self.turns[turn].stopping {
            self.turns[turn].state = "RUNNING";
        }
    }

    /// With an outage or without, it costs no attempt.
    pub fn hand_back(&mut self, turn: usize) {
        self.lose(turn, 0);
    }

    pub fn lapse(&mut self, turn: usize) {
        self.lose(turn, 1);
    }

    fn lose(&mut self, index: usize, cost: u8) {
        let turn = &mut self.turns[index];
        turn.leased = false;
        turn.losses += if turn.state == "WAITING" { 0 } else { cost };
        match turn.state {
            _ if turn.stopping => self.end(index, "ABORTED"),
            "WAITING" => {}
            _ if turn.losses == MAX_ATTEMPTS => self.end(index, "FAILED"),
            _ => turn.state = "RECOVERING",
        }
        self.settle(self.turns[index].session);
    }

    pub fn end(&mut self, turn: usize, state: &'static str) {
        (self.turns[turn].state, self.turns[turn].leased) = (state, false);
        self.settle(self.turns[turn].session);
    }

    /// What a stop would answer now.
    pub fn outcome(&self, work: usize) -> &'static str {
        let message = &self.messages[self.works[work].newest];
        let requester = |&it: &usize| self.works[self.messages[it].work].requester;
        match (message.state, message.turn) {
            _ if is_ending(self.status(work)) => "ALREADY_TERMINAL",
            ("OFFERED" | "WITHDRAWING", _) => "WITHDRAWAL_REQUESTED",
            (_, None) => "CANCELLED_PENDING",
            (_, Some(turn)) if self.turns[turn].state == "PENDING" => "CANCELLED_PENDING",
            (_, Some(turn)) => {
                let is_shared =
                    self.owned(turn).iter().any(|it| requester(it) != self.works[work].requester);
                match self.turns[turn].leased {
                    _ if self.turns[turn].stopping => "STOP_DELIVERED",
                    _ if is_shared || !message.founded => "NOT_OWNED",
                    true => "STOP_DELIVERED",
                    false => "STOPPED",
                }
            }
        }
    }

    /// Answers with the delegations whose children are to stop.
    pub fn stop(&mut self, work: usize) -> Vec<usize> {
        let (outcome, newest) = (self.outcome(work), self.works[work].newest);
        let turn = self.messages[newest].turn;
        match outcome {
            "STOP_DELIVERED" | "STOPPED" => return self.stop_turn(turn.unwrap()),
            "WITHDRAWAL_REQUESTED" => self.messages[newest].state = "WITHDRAWING",
            "CANCELLED_PENDING" => {
                (self.messages[newest].state, self.messages[newest].turn) = ("WITHDRAWN", None);
                if let Some(empty) = turn.filter(|&turn| self.owned(turn).is_empty()) {
                    self.end(empty, "ABORTED");
                }
                return vec![work];
            }
            _ => {}
        }
        self.settle(self.works[work].session);
        Vec::new()
    }

    pub fn stop_turn(&mut self, turn: usize) -> Vec<usize> {
        if std::mem::replace(&mut self.turns[turn].stopping, true) {
            return Vec::new();
        }
        if !self.turns[turn].leased {
            self.end(turn, "ABORTED");
        }
        self.owned(turn).iter().map(|&it| self.messages[it].work).collect()
    }

    pub fn stop_descendants(&mut self, mut stopped: Vec<usize>) {
        while let Some(parent) = stopped.pop() {
            let is_bound = |it: &Work| it.parent == Some(parent) && !it.detached;
            let children: Vec<_> =
                (0..self.works.len()).filter(|&it| is_bound(&self.works[it])).collect();
            for child in children {
                if ["ALREADY_TERMINAL", "STOP_DELIVERED"].contains(&self.outcome(child)) {
                    stopped.push(child);
                }
                stopped.extend(self.stop(child));
            }
        }
    }

    pub fn correct(&mut self, old: usize, session: usize, requester: usize) -> &'static str {
        let turn = self.messages[self.works[old].newest].turn;
        let is_sure =
            ["CANCELLED_PENDING", "STOP_DELIVERED", "STOPPED"].contains(&self.outcome(old));
        if !is_sure || turn.is_some_and(|turn| self.turns[turn].stopping) {
            return REFUSED;
        }
        let stopped = self.stop(old);
        let new = self.delegate(session, requester, false);
        (self.works[new].parent, self.works[new].detached) =
            (self.works[old].parent, self.works[old].detached);
        self.works[old].replacement = Some(new);
        self.stop_descendants(stopped);
        ""
    }

    pub fn resume(&mut self, work: usize) -> &'static str {
        if self.works[work].replacement.is_some()
            || !["ABORTED", "FAILED"].contains(&self.status(work))
        {
            return REFUSED;
        }
        self.send(work, false);
        ""
    }

    fn send(&mut self, work: usize, steers: bool) {
        self.works[work].newest = self.messages.len();
        let state = if steers { "STEERING" } else { "QUEUED" };
        self.messages.push(Message { work, state, turn: None, founded: false });
        self.settle(self.works[work].session);
    }

    /// Cancels what no worker can take any more, and gives an idle session its next turn.
    fn settle(&mut self, session: usize) {
        if self.live(session).is_none_or(|turn| !self.turns[turn].leased) {
            self.waiting(session, &["WITHDRAWING"])
                .iter()
                .for_each(|&it| self.messages[it].state = "WITHDRAWN");
        }
        let mut next = self.waiting(session, &["STEERING", "OFFERED"]);
        if next.is_empty() {
            next.extend(self.waiting(session, &["QUEUED"]).first());
        }
        if self.live(session).is_none() && !next.is_empty() {
            self.turns.push(Turn { session, state: "PENDING", ..Turn::default() });
            for message in next {
                self.consume(self.turns.len() - 1, message);
                self.messages[message].founded = true;
            }
        }
    }
}
