//! The threads that searches block on. They start as they are needed, up to a fixed number, and
//! one that can't start only means that there are fewer.

use std::io;
use std::sync::mpsc::{Sender, channel};

/// Work for a thread. It is given that thread, to hand back when it ends.
type Work = Box<dyn FnOnce(Thread) + Send>;

/// An idle thread. It ends when this is dropped.
pub struct Thread(Sender<(Work, Self)>);

pub struct Threads {
    /// The last to be idle is the first to be used, since its memory is still warm.
    idle: Vec<Thread>,
    started: usize,
    max: usize,
}

impl Thread {
    fn start() -> io::Result<Self> {
        let (sender, inbox) = channel::<(Work, Self)>();
        std::thread::Builder::new().name("search".into()).spawn(move || {
            for (work, thread) in inbox {
                work(thread);
            }
        })?;
        Ok(Self(sender))
    }

    /// `work` must not panic.
    pub fn run(self, work: impl FnOnce(Self) + Send + 'static) {
        let inbox = self.0.clone();
        inbox.send((Box::new(work), self)).expect("a thread lives as long as its sender");
    }
}

impl Threads {
    /// Starts the first, so that there is always one to wait for.
    pub fn new(max: usize) -> io::Result<Self> {
        Ok(Self { idle: vec![Thread::start()?], started: 1, max })
    }

    pub fn has_free(&self) -> bool {
        !self.idle.is_empty() || self.started < self.max
    }

    pub fn take(&mut self) -> Option<Thread> {
        if let Some(thread) = self.idle.pop() {
            return Some(thread);
        }
        if self.started == self.max {
            return None;
        }
        let thread = Thread::start().ok()?;
        self.started += 1;
        Some(thread)
    }

    pub fn give_back(&mut self, thread: Thread) {
        self.idle.push(thread);
    }
}
