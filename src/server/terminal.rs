//! Tells the SIGHUP of a closing terminal from one that asks for a reload.

use std::fs::File;
use std::io::{self, IsTerminal};
use std::time::Duration;

/// Some terminals send the signal just before they close.
const CLOSING: Duration = Duration::from_millis(200);

pub struct Terminal {
    /// False under nohup, which takes the standard streams off the terminal, and under systemd and
    /// in containers, which have none.
    was_attached: bool,
}

impl Terminal {
    pub fn of_this_process() -> Self {
        Self { was_attached: is_attached() }
    }

    pub async fn has_gone(&self) -> bool {
        if self.was_attached {
            tokio::time::sleep(CLOSING).await;
        }
        self.was_attached && !is_attached()
    }
}

fn is_attached() -> bool {
    let has_stream =
        io::stdin().is_terminal() || io::stdout().is_terminal() || io::stderr().is_terminal();
    has_stream && File::open("/dev/tty").is_ok()
}
