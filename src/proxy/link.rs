//! One socket, with its buffers and cipher.

use std::io;
use std::time::Duration;

use bytes::{Buf, BytesMut};
use tokio::io::{AsyncReadExt, AsyncWriteExt};
use tokio::net::TcpStream;
use tokio::net::tcp::{OwnedReadHalf, OwnedWriteHalf};
use tokio::time::timeout;

use crate::config::Address;
use crate::wire::{Decryptor, Encryptor, Frame, WireError};

const MIN_READ: usize = 4 << 10;
const MAX_READ: usize = 64 << 10;
/// A buffer that grew past this for one large frame is given back once it is empty.
const KEPT_CAPACITY: usize = 256 << 10;
const CONNECT_WAIT: Duration = Duration::from_secs(10);
/// How long a peer gets to take its last bytes.
const FLUSH_WAIT: Duration = Duration::from_secs(30);
const LINGER: Duration = Duration::from_secs(2);

#[derive(Debug, thiserror::Error)]
pub enum LinkError {
    #[error("the connection closed")]
    Closed,
    #[error("it did not answer in time")]
    Timeout,
    #[error(transparent)]
    Io(#[from] io::Error),
    #[error(transparent)]
    Wire(#[from] WireError),
}

pub struct Link {
    pub inbound: Inbound,
    pub outbound: Outbound,
}

pub struct Inbound {
    half: OwnedReadHalf,
    /// Plain text.
    pub buffer: BytesMut,
    decryptor: Option<Decryptor>,
    /// Doubles while reads come back full, so an idle connection stays small.
    read_size: usize,
    peak: usize,
}

pub struct Outbound {
    half: OwnedWriteHalf,
    /// Append plain text. The first `sealed` bytes are encrypted already.
    pub buffer: BytesMut,
    sealed: usize,
    encryptor: Option<Encryptor>,
    peak: usize,
}

impl Link {
    pub fn new(stream: TcpStream) -> Self {
        // Without it the link is slower, not wrong.
        stream.set_nodelay(true).ok();
        let (read, write) = stream.into_split();
        let buffer = BytesMut::new;
        Self {
            inbound: Inbound {
                half: read,
                buffer: buffer(),
                decryptor: None,
                read_size: MIN_READ,
                peak: 0,
            },
            outbound: Outbound {
                half: write,
                buffer: buffer(),
                sealed: 0,
                encryptor: None,
                peak: 0,
            },
        }
    }

    pub async fn connect(address: &Address) -> Result<Self, LinkError> {
        let connecting = timeout(CONNECT_WAIT, TcpStream::connect(address.as_pair()));
        Ok(Self::new(connecting.await.map_err(|_| LinkError::Timeout)??))
    }

    /// Everything not yet taken from the inbound buffer, or not yet queued, is under the cipher.
    pub fn encrypt(&mut self, secret: [u8; 16]) {
        self.inbound.decryptor.insert(Decryptor::new(secret)).apply(&mut self.inbound.buffer);
        self.outbound.encryptor = Some(Encryptor::new(secret));
        self.outbound.sealed = self.outbound.buffer.len();
    }

    /// Sends what is queued and closes. Closing with unread input resets the connection, which
    /// can cost the peer its last packet: the reason why it was disconnected.
    pub async fn close(mut self) {
        let Self { inbound, outbound } = &mut self;
        let sending = async {
            outbound.flush().await?;
            outbound.half.shutdown().await
        };
        if let Ok(Ok(())) = timeout(FLUSH_WAIT, sending).await {
            timeout(LINGER, tokio::io::copy(&mut inbound.half, &mut tokio::io::sink())).await.ok();
        }
    }
}

impl Inbound {
    /// Reads once. Cancelling it loses nothing.
    pub async fn fill(&mut self) -> Result<(), LinkError> {
        release_if_large(&mut self.buffer, &mut self.peak);
        let start = self.buffer.len();
        self.buffer.reserve(self.read_size);
        let mut room = bytes::BufMut::limit(&mut self.buffer, self.read_size);
        let read = self.half.read_buf(&mut room).await?;
        if read == 0 {
            return Err(LinkError::Closed);
        }
        if read == self.read_size {
            self.read_size = MAX_READ.min(2 * read);
        }
        self.peak = self.peak.max(self.buffer.len());
        if let Some(decryptor) = &mut self.decryptor {
            decryptor.apply(&mut self.buffer[start..]);
        }
        Ok(())
    }

    /// Whether the peer is sending faster than it is being read.
    pub fn is_bursting(&self) -> bool {
        self.buffer.len() >= MAX_READ
    }

    /// Waits for a whole frame and hands it to `take`. Cancelling it loses nothing.
    pub async fn frame<T>(
        &mut self,
        limit: usize,
        take: impl FnOnce(Frame<'_>) -> Result<T, WireError>,
    ) -> Result<T, LinkError> {
        loop {
            if let Some(frame) = Frame::first(&self.buffer, limit)? {
                let (size, taken) = (frame.raw().len(), take(frame)?);
                self.buffer.advance(size);
                return Ok(taken);
            }
            self.fill().await?;
        }
    }
}

impl Outbound {
    /// Writes once. Cancelling it loses nothing.
    pub async fn drain(&mut self) -> io::Result<()> {
        self.peak = self.peak.max(self.buffer.len());
        // A slice at a time, so that one large frame does not hold up the thread's other players.
        let end = self.buffer.len().min(MAX_READ).max(self.sealed);
        if let Some(encryptor) = &mut self.encryptor {
            encryptor.apply(&mut self.buffer[self.sealed..end]);
        }
        self.sealed = end;
        let written = self.half.write(&self.buffer[..end]).await?;
        if written == 0 {
            return Err(io::ErrorKind::WriteZero.into());
        }
        self.buffer.advance(written);
        self.sealed -= written;
        release_if_large(&mut self.buffer, &mut self.peak);
        Ok(())
    }

    pub async fn flush(&mut self) -> io::Result<()> {
        while !self.buffer.is_empty() {
            self.drain().await?;
        }
        Ok(())
    }

    pub fn discard(&mut self) {
        self.buffer.clear();
        self.sealed = 0;
    }
}

fn release_if_large(buffer: &mut BytesMut, peak: &mut usize) {
    if buffer.is_empty() && *peak > KEPT_CAPACITY {
        (*buffer, *peak) = (BytesMut::new(), 0);
    }
}
