//! The signals that stop the server and reload its dictionaries.

pub use platform::{Hangups, Stops};

#[cfg(unix)]
mod platform {
    use tokio::signal::unix::{Signal, SignalKind, signal};

    pub struct Stops(Signal, Signal);

    impl Stops {
        pub fn register() -> std::io::Result<Self> {
            Ok(Self(signal(SignalKind::terminate())?, signal(SignalKind::interrupt())?))
        }

        pub async fn next(&mut self) {
            tokio::select! {
                _ = self.0.recv() => {}
                _ = self.1.recv() => {}
            }
        }
    }

    pub struct Hangups(Signal);

    impl Hangups {
        pub fn register() -> std::io::Result<Self> {
            signal(SignalKind::hangup()).map(Self)
        }

        pub async fn next(&mut self) {
            self.0.recv().await;
        }
    }
}

/// Windows has Ctrl-C, and nothing like SIGHUP.
#[cfg(windows)]
mod platform {
    pub struct Stops(tokio::signal::windows::CtrlC);

    impl Stops {
        pub fn register() -> std::io::Result<Self> {
            tokio::signal::windows::ctrl_c().map(Self)
        }

        pub async fn next(&mut self) {
            self.0.recv().await;
        }
    }

    pub struct Hangups;

    impl Hangups {
        pub fn register() -> std::io::Result<Self> {
            Ok(Self)
        }

        pub async fn next(&mut self) {
            std::future::pending::<()>().await;
        }
    }
}
