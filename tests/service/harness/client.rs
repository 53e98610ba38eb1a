//! An HTTP client plain enough to misbehave with.

use std::io::{BufRead, BufReader, Read, Write};
use std::net::{SocketAddr, TcpStream};
use std::time::Duration;

use crate::common::Reply;

/// One connection.
pub struct Client(BufReader<TcpStream>);

impl Client {
    pub fn connect(address: SocketAddr) -> Self {
        let stream = TcpStream::connect(address).unwrap();
        stream.set_read_timeout(Some(Duration::from_secs(60))).unwrap();
        stream.set_nodelay(true).unwrap();
        Self(BufReader::new(stream))
    }

    pub fn write(&mut self, bytes: impl AsRef<[u8]>) -> &mut Self {
        self.0.get_mut().write_all(bytes.as_ref()).unwrap();
        self
    }

    /// `line` is a method and a target, and may go on to more headers.
    pub fn head(&mut self, line: &str, length: usize) -> &mut Self {
        let (line, more) = line.split_once('\n').unwrap_or((line, "Accept: */*"));
        let more = more.replace('\n', "\r\n");
        self.write(format!(
            "{line} HTTP/1.1\r\nHost: test\r\n{more}\r\nContent-Length: {length}\r\n\r\n"
        ))
    }

    pub fn ask(&mut self, line: &str, body: impl AsRef<[u8]>) -> &mut Self {
        self.head(line, body.as_ref().len()).write(body)
    }

    pub fn reply(&mut self) -> Reply {
        let status = self.line().split(' ').nth(1).expect("an answer").parse().unwrap();
        let headers = std::iter::from_fn(|| {
            self.line()
                .split_once(": ")
                .map(|(name, value)| (name.to_lowercase(), value.to_owned()))
        });
        let mut reply = Reply { status, headers: headers.collect(), body: Vec::new() };
        if let Some(length) = reply.header("content-length") {
            reply.body = self.bytes(length.parse().unwrap());
        }
        while reply.header("transfer-encoding").is_some() {
            let size = usize::from_str_radix(&self.line(), 16).unwrap();
            reply.body.extend(&self.bytes(size + 2)[..size]);
            if size == 0 {
                break;
            }
        }
        reply
    }

    /// Waits for the server to close, and gives how many bytes came first.
    pub fn read_until_closed(&mut self) -> usize {
        let mut rest = Vec::new();
        if let Err(error) = self.0.read_to_end(&mut rest) {
            assert_eq!(error.kind(), std::io::ErrorKind::ConnectionReset);
        }
        rest.len()
    }

    fn line(&mut self) -> String {
        let mut line = String::new();
        self.0.read_line(&mut line).unwrap();
        line.trim_end().to_owned()
    }

    fn bytes(&mut self, count: usize) -> Vec<u8> {
        let mut bytes = vec![0; count];
        self.0.read_exact(&mut bytes).unwrap();
        bytes
    }
}
