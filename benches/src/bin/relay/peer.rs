//! One end of a connection. It does as little as it can, so that the proxy is what is measured.

use std::convert::Infallible;
use std::io::Read;
use std::rc::Rc;

use anyhow::{Result, ensure};
use flate2::read::ZlibDecoder;
use protocol_tests::packets::clientbound;
use protocol_tests::wire::Reader;
use tokio::io::{AsyncReadExt, AsyncWriteExt};
use tokio::net::TcpStream;
use tokio::net::tcp::{OwnedReadHalf, OwnedWriteHalf};

use crate::cipher::{Decryptor, Encryptor};
use crate::traffic::{VERSION, framed};

const READ: usize = 64 << 10;
const BURST: usize = 64 << 10;

pub struct Peer {
    pub input: Input,
    pub output: Output,
}

pub struct Input {
    half: OwnedReadHalf,
    buffer: Vec<u8>,
    taken: usize,
    decryptor: Option<Decryptor>,
    pub is_compressed: bool,
}

pub struct Output {
    half: OwnedWriteHalf,
    encryptor: Option<Encryptor>,
    secret: [u8; 16],
}

/// Bytes that are ready to be sent over and over on one connection.
pub struct Loop(Rc<[u8]>);

impl Peer {
    pub fn new(stream: TcpStream) -> Result<Self> {
        stream.set_nodelay(true)?;
        let (read, write) = stream.into_split();
        let input = Input {
            half: read,
            buffer: Vec::new(),
            taken: 0,
            decryptor: None,
            is_compressed: false,
        };
        Ok(Self { input, output: Output { half: write, encryptor: None, secret: [0; 16] } })
    }

    /// The bare socket. Whatever has been read and not taken is lost.
    pub fn into_blocking(self) -> Result<std::net::TcpStream> {
        let stream = self.input.half.reunite(self.output.half)?.into_std()?;
        stream.set_nonblocking(false)?;
        Ok(stream)
    }

    pub fn encrypt(&mut self, secret: [u8; 16]) {
        self.input.decryptor = Some(Decryptor::new(secret));
        self.output.encryptor = Some(Encryptor::new(secret));
        self.output.secret = secret;
    }
}

impl Input {
    /// Reads once, and returns how many bytes came.
    pub async fn fill(&mut self) -> Result<usize> {
        self.buffer.drain(..std::mem::take(&mut self.taken));
        let start = self.buffer.len();
        self.buffer.reserve(READ);
        let read = self.half.read_buf(&mut self.buffer).await?;
        ensure!(read > 0, "the connection closed");
        if let Some(decryptor) = &mut self.decryptor {
            decryptor.apply(&mut self.buffer[start..]);
        }
        Ok(read)
    }

    /// The next whole frame that has been read, without its length.
    pub fn frame(&mut self) -> Option<&[u8]> {
        let rest = &self.buffer[self.taken..];
        let prefix = 1 + rest.iter().position(|byte| *byte < 0x80)?;
        let len = rest[..prefix].iter().rfold(0, |len, byte| len << 7 | usize::from(byte & 0x7f));
        let frame = rest[prefix..].get(..len)?;
        self.taken += prefix + len;
        Some(frame)
    }

    /// Waits for a packet. Of a deflated one, it returns only the first byte, which is its id.
    pub async fn packet(&mut self) -> Result<Vec<u8>> {
        self.packet_inflated_to(1).await
    }

    pub async fn whole_packet(&mut self) -> Result<Vec<u8>> {
        self.packet_inflated_to(u64::MAX).await
    }

    async fn packet_inflated_to(&mut self, most: u64) -> Result<Vec<u8>> {
        let is_compressed = self.is_compressed;
        loop {
            let Some(mut frame) = self.frame().map(Reader) else {
                self.fill().await?;
                continue;
            };
            if !is_compressed || frame.varint()? == 0 {
                return Ok(frame.rest().to_vec());
            }
            let mut packet = Vec::new();
            ZlibDecoder::new(frame.rest()).take(most).read_to_end(&mut packet)?;
            return Ok(packet);
        }
    }
}

impl Output {
    pub async fn send(&mut self, bytes: &[u8]) -> Result<()> {
        let Some(encryptor) = &mut self.encryptor else {
            return Ok(self.half.write_all(bytes).await?);
        };
        let mut encrypted = bytes.to_vec();
        encryptor.apply(&mut encrypted);
        Ok(self.half.write_all(&encrypted).await?)
    }

    /// Encrypts a backend's frames once for all their repeats, since doing so as they are sent would
    /// be slower than the proxy. CFB8's state is the last 16 bytes of cipher text, and at first the
    /// secret. So a loop ends with a plugin message whose payload, once encrypted, is the secret.
    pub fn prepare(&self, frames: &Rc<[u8]>) -> Loop {
        if self.encryptor.is_none() {
            return Loop(frames.clone());
        }
        let mut bytes = [&frames[..], &before_reset()].concat();
        Encryptor::new(self.secret).apply(&mut bytes);
        bytes.extend(self.secret);
        Loop(bytes.into())
    }

    /// Sends it as fast as the other end takes it. Nothing else can be sent after this.
    pub async fn flood(&mut self, Loop(bytes): &Loop) -> Result<Infallible> {
        if self.encryptor.is_some() {
            self.send(&before_reset()).await?;
            self.half.write_all(&self.secret).await?;
        }
        loop {
            for burst in bytes.chunks(BURST) {
                self.half.write_all(burst).await?;
                tokio::task::yield_now().await;
            }
        }
    }
}

/// The frame of a plugin message that nobody reads, without its 16 bytes of payload.
fn before_reset() -> Vec<u8> {
    let mut frame =
        framed(&clientbound(VERSION, "custom_payload").string("bench:loop").raw(&[0; 16]));
    frame.truncate(frame.len() - 16);
    frame
}
