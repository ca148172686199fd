//! One socket, with its buffers, cipher and reframing. An empty buffer is freed, so a player
//! between two ticks holds none.

mod batch_encryptor;
mod closing;
pub mod proxy_protocol;
mod reframing;

use std::cell::RefCell;
use std::future::poll_fn;
use std::io;
use std::pin::Pin;
use std::task::{Context, Poll, ready};
use std::time::Duration;

use bytes::{Buf, BytesMut};
use tokio::io::{AsyncRead, AsyncWriteExt, ReadBuf};
use tokio::net::TcpStream;
use tokio::net::tcp::{OwnedReadHalf, OwnedWriteHalf};
use tokio::time::timeout;

use self::batch_encryptor::BatchEncryptor;
use self::reframing::Reframing;
use crate::config::Address;
use crate::wire::{Decryptor, Encryptor, Frame, WireError};

/// One connection's turn in a burst. That many bytes take about a quarter of a millisecond.
const MAX_READ: usize = 128 << 10;
/// A large frame is encrypted in slices, so that it does not hold up the thread's other players.
const MAX_ENCRYPTED: usize = 2 * MAX_READ;
const CONNECT_WAIT: Duration = Duration::from_secs(10);

thread_local! {
    /// Scratch space for every read, so that a connection's buffer is only as large as its data.
    static READ_BUFFER: RefCell<Box<[u8]>> = RefCell::new(vec![0; MAX_READ].into());
}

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

impl LinkError {
    /// Whether no connection was made at all.
    pub fn is_unreachable(&self) -> bool {
        use io::ErrorKind::{BrokenPipe, ConnectionReset};
        matches!(self, Self::Io(error) if !matches!(error.kind(), BrokenPipe | ConnectionReset))
    }
}

pub struct Link {
    pub inbound: Inbound,
    pub outbound: Outbound,
}

pub struct Inbound {
    half: OwnedReadHalf,
    /// What has been read and not yet taken, decrypted.
    pub buffer: BytesMut,
    decryptor: Option<Decryptor>,
    /// It stands between the decryptor and `buffer`.
    reframing: Option<Box<Reframing>>,
    was_read_full: bool,
    has_failed: bool,
}

pub struct Outbound {
    half: OwnedWriteHalf,
    /// What is to be sent, not yet encrypted. Callers append to it.
    pub buffer: BytesMut,
    /// It takes from `buffer`, and its output waits beside it to be encrypted.
    reframing: Option<Box<(Reframing, BytesMut)>>,
    /// What goes out next, as it will be on the wire.
    pending: BytesMut,
    encryptor: Option<BatchEncryptor>,
    /// A write met a reset. The system reports one only once, so the next read sees a clean end.
    was_reset: bool,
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
                reframing: None,
                was_read_full: false,
                has_failed: false,
            },
            outbound: Outbound {
                half: write,
                buffer: buffer(),
                reframing: None,
                pending: buffer(),
                encryptor: None,
                was_reset: false,
            },
        }
    }

    pub async fn connect(address: &Address) -> Result<Self, LinkError> {
        let connecting = timeout(CONNECT_WAIT, TcpStream::connect(address.as_pair()));
        Ok(Self::new(connecting.await.map_err(|_| LinkError::Timeout)??))
    }

    /// Turns on the cipher, for what is still in the inbound buffer and for what is queued from now.
    pub fn encrypt(&mut self, secret: [u8; 16]) {
        self.inbound.decryptor.insert(Decryptor::new(secret)).apply(&mut self.inbound.buffer);
        self.outbound.pending.unsplit(std::mem::take(&mut self.outbound.buffer));
        self.outbound.encryptor = Some(BatchEncryptor::Idle(Encryptor::new(secret)));
    }

    /// Makes a peer that does not compress seem to: what is still in the inbound buffer and all that
    /// is read is compressed, and what is queued from now is decompressed.
    pub fn reframe(&mut self, inflated_mib_per_second: Option<u32>) {
        let Self { inbound, outbound } = self;
        let (read, queued) = (inbound.buffer.split(), outbound.buffer.split());
        inbound.reframing = Some(Box::new(Reframing::compress(read)));
        let decompressing = Reframing::decompress(inflated_mib_per_second);
        outbound.reframing = Some(Box::new((decompressing, queued)));
    }
}

impl Inbound {
    /// Reads once. Cancelling it loses nothing.
    pub async fn fill(&mut self) -> Result<(), LinkError> {
        release_if_empty(&mut self.buffer);
        if self.reframing.as_ref().is_none_or(|reframing| reframing.needs_input()) {
            poll_fn(|cx| READ_BUFFER.with_borrow_mut(|scratch| self.poll_fill(cx, scratch)))
                .await?;
        }
        if let Some(reframing) = &mut self.reframing {
            reframing.run(&mut self.buffer).await.map_err(io::Error::other)?;
        }
        Ok(())
    }

    fn poll_fill(
        &mut self,
        context: &mut Context<'_>,
        scratch: &mut [u8],
    ) -> Poll<Result<(), LinkError>> {
        let mut scratch = ReadBuf::new(scratch);
        let result = ready!(Pin::new(&mut self.half).poll_read(context, &mut scratch));
        result.inspect_err(|_| self.has_failed = true)?;
        self.was_read_full = scratch.remaining() == 0;
        let read = scratch.filled_mut();
        if read.is_empty() {
            return Poll::Ready(Err(LinkError::Closed));
        }
        if let Some(decryptor) = &mut self.decryptor {
            decryptor.apply(read);
        }
        let input = self.reframing.as_mut().and_then(|reframing| reframing.input());
        input.unwrap_or(&mut self.buffer).extend_from_slice(read);
        Poll::Ready(Ok(()))
    }

    /// Whether the peer is sending faster than it is being read.
    pub fn is_bursting(&self) -> bool {
        self.was_read_full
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
    /// How many bytes are waiting. It is not zero until all have been written.
    pub fn queued(&self) -> usize {
        let is_encrypting = self.encryptor.as_ref().is_some_and(BatchEncryptor::is_busy);
        let reframed = self
            .reframing
            .as_deref()
            .map_or(0, |(reframing, output)| output.len() + usize::from(!reframing.needs_input()));
        self.buffer.len() + reframed + self.pending.len() + usize::from(is_encrypting)
    }

    /// Whether a frame could not be decompressed, or was one too many. Nothing more can be sent.
    pub fn has_bad_frame(&self) -> bool {
        self.reframing.as_deref().is_some_and(|(reframing, _)| reframing.has_failed())
    }

    /// Gets the next write ready. Cancelling it loses nothing.
    async fn prepare(&mut self) -> io::Result<()> {
        if !self.pending.is_empty() || self.queued() == 0 {
            return Ok(());
        }
        let mut buffer = &mut self.buffer;
        if let Some((reframing, output)) = self.reframing.as_deref_mut() {
            if output.is_empty() {
                if let Some(input) = reframing.input() {
                    input.unsplit(std::mem::take(buffer));
                }
                reframing.run(output).await.map_err(io::Error::other)?;
            }
            buffer = output;
        }
        self.pending = match &mut self.encryptor {
            None => std::mem::take(buffer),
            Some(encryptor) if buffer.len() > MAX_ENCRYPTED => {
                encryptor.encrypt(|| buffer.split_to(MAX_ENCRYPTED)).await?
            }
            Some(encryptor) => encryptor.encrypt(|| std::mem::take(buffer)).await?,
        };
        Ok(())
    }

    /// Writes what the socket takes at once. A failure, or a wait for a worker, is left for `drain`.
    pub async fn push(&mut self) {
        let would_wait = self.reframing.as_deref().is_some_and(|(it, _)| it.would_wait());
        if !would_wait && self.prepare().await.is_ok() && !self.pending.is_empty() {
            let result = self.half.try_write(&self.pending);
            self.note_write(result).ok();
        }
    }

    /// Writes once. Cancelling it loses nothing.
    pub async fn drain(&mut self) -> io::Result<()> {
        self.prepare().await?;
        if self.pending.is_empty() {
            return Ok(());
        }
        let result = self.half.write(&self.pending).await;
        self.note_write(result)
    }

    fn note_write(&mut self, result: io::Result<usize>) -> io::Result<()> {
        let written = result.inspect_err(|error| {
            self.was_reset |= error.kind() == io::ErrorKind::ConnectionReset;
        })?;
        if written == 0 {
            return Err(io::ErrorKind::WriteZero.into());
        }
        self.pending.advance(written);
        release_if_empty(&mut self.pending);
        Ok(())
    }

    pub async fn flush(&mut self) -> io::Result<()> {
        while self.queued() > 0 {
            self.drain().await?;
        }
        Ok(())
    }

    pub fn discard(&mut self) {
        (self.buffer, self.reframing, self.pending) = Default::default();
    }
}

fn release_if_empty(buffer: &mut BytesMut) {
    if buffer.is_empty() {
        *buffer = BytesMut::new();
    }
}
