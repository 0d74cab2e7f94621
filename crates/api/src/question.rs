//! What a host needs to know of a question in order to offer it.

use komadai_coach::{Coach, Host, Language, Readiness};
use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::Fault;
use crate::limits::{MAX_IMPORT_BYTES, MAX_NOTEBOOK_BYTES};

/// A question with requests of type `Q`, answers of type `A` and faults of type `E`.
pub struct Question<Q, A, E> {
    /// Its name, as in `/api/coach/NAME`.
    pub name: &'static str,
    /// Which of the static site's workers answers it.
    pub worker: Worker,
    /// How large a request may be.
    pub body: Body,
    /// How much work a request is for the server.
    pub weigh: fn(&Q) -> Work,
    /// Answers a request.
    pub ask: Ask<Q, A, E>,
}

type Ask<Q, A, E> = fn(Context, &Q) -> Result<A, E>;

/// What a host brings to a question.
pub struct Context<'a> {
    /// The coach, speaking the language that was asked for.
    pub coach: &'a Coach,
    /// Says when to stop thinking.
    pub host: &'a mut dyn Host,
    /// How far Animal Shogi is solved.
    pub readiness: Readiness,
}

/// Whatever is made from the list of questions: routes, a dispatch, or declarations.
pub trait Registry {
    /// Takes the next question of the list.
    fn add<Q: Wire + DeserializeOwned, A: Wire + Serialize, E: Fault>(&mut self, question: Question<Q, A, E>);
}

/// A request or an answer.
#[cfg(test)]
pub trait Wire: ts_rs::TS + Send + 'static {}
#[cfg(test)]
impl<T: ts_rs::TS + Send + 'static> Wire for T {}

/// A request or an answer.
#[cfg(not(test))]
pub trait Wire: Send + 'static {}
#[cfg(not(test))]
impl<T: Send + 'static> Wire for T {}

/// A kind of worker on the static site.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Worker {
    /// The small module that a page fetches first.
    Starter,
    /// The whole module, for work with no search and no time limit.
    Chore,
    /// A search that a player waits for.
    Search,
    /// A search with the long time limit.
    Study,
}

/// What a request carries, which bounds its size.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Body {
    /// Nothing. Whatever is sent is ignored.
    Empty,
    /// At most one line of play.
    Game,
    /// A whole record.
    Record,
    /// Thousands of records.
    Bulk,
}

impl Body {
    /// The most that such a request may have, as JSON.
    pub const fn most_bytes(self) -> usize {
        match self {
            // Twice what a game of the greatest length takes.
            Body::Empty | Body::Game => 128 << 10,
            Body::Record => MAX_NOTEBOOK_BYTES,
            // The largest file in Base64, and room for names.
            Body::Bulk => MAX_IMPORT_BYTES / 3 * 4 + (2 << 20),
        }
    }
}

/// What a request asks of the server, which decides its queue.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Work {
    /// No search, as in drawing a position.
    Chore,
    /// A short search that a player waits for.
    Play,
    /// Seconds of work that a player waits for, such as a move at full strength.
    SlowPlay,
    /// A review's search of this many nodes.
    Review(u32),
    /// A search of this many nodes that may use spare time, and is cut short when another waits.
    Analysis(u32),
}

impl<Q, A, E> Question<Q, A, E> {
    pub(crate) fn starter(name: &'static str, ask: Ask<Q, A, E>) -> Self {
        Question { worker: Worker::Starter, ..Question::chore(name, ask) }
    }

    pub(crate) fn chore(name: &'static str, ask: Ask<Q, A, E>) -> Self {
        Question { name, worker: Worker::Chore, body: Body::Game, weigh: |_| Work::Chore, ask }
    }

    pub(crate) fn bulk(name: &'static str, ask: Ask<Q, A, E>) -> Self {
        Question { body: Body::Bulk, weigh: |_| Work::SlowPlay, ..Question::chore(name, ask) }
    }

    pub(crate) fn search(name: &'static str, ask: Ask<Q, A, E>) -> Self {
        Question { name, worker: Worker::Search, body: Body::Game, weigh: |_| Work::Play, ask }
    }

    pub(crate) fn study(name: &'static str, ask: Ask<Q, A, E>) -> Self {
        Question { worker: Worker::Study, ..Question::search(name, ask) }
    }

    pub(crate) fn weighing(self, weigh: fn(&Q) -> Work) -> Self {
        Question { weigh, ..self }
    }

    pub(crate) fn carrying(self, body: Body) -> Self {
        Question { body, ..self }
    }
}

impl Context<'_> {
    pub(crate) fn language(&self) -> Language {
        self.coach.language()
    }
}
