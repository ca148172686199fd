//! Feeds frames to the codec and the assistant, and contains their panics.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::time::{Duration, Instant};

use bytes::{Buf, BytesMut};

use super::driver::Driver;
use crate::protocol::{Deferred, Outboxes};
use crate::wire::{Frame, MAX_FRAME, WireError};

/// How long one connection's frames may keep the thread before other connections get a turn.
const TIME_SLICE: Duration = Duration::from_micros(200);
/// The slice grows by this for each byte taken, which is more than chunks and mobs need. So a whole
/// read of those goes out in one write, and large writes are much cheaper to encrypt.
const TIME_PER_BYTE: Duration = Duration::from_nanos(10);
/// The clock is read once in this many frames, so an ordinary tick never reads it.
const FRAMES_PER_CHECK: usize = 64;

/// Why whole frames were left in the inbox.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Pause {
    SliceOver,
    /// The first is for a worker. `size` is its packet's.
    Deferred {
        size: usize,
    },
}

/// Why watching had to stop. After it, the connection can only be copied blindly.
#[derive(Debug, PartialEq, thiserror::Error)]
pub enum Fault {
    /// Some mods raise the frame limit at both ends.
    #[error(transparent)]
    Framing(#[from] WireError),
    #[error("it panicked, which is a bug in panda-proxy")]
    Panic,
}

/// What takes one side's frames.
pub trait Taker {
    /// How many bytes at the start need only be forwarded to the client.
    fn skim(&mut self, _bytes: &[u8]) -> usize {
        0
    }

    fn take(&mut self, frame: Frame<'_>, out: &mut Outboxes<'_>) -> Result<(), Deferred>;
}

pub struct FromClient<'a>(pub &'a mut Driver);

impl Taker for FromClient<'_> {
    fn take(&mut self, frame: Frame<'_>, out: &mut Outboxes<'_>) -> Result<(), Deferred> {
        self.0.serverbound(frame, out);
        Ok(())
    }
}

pub struct FromBackend<'a>(pub &'a mut Driver);

impl Taker for FromBackend<'_> {
    fn skim(&mut self, bytes: &[u8]) -> usize {
        self.0.skim(bytes)
    }

    fn take(&mut self, frame: Frame<'_>, out: &mut Outboxes<'_>) -> Result<(), Deferred> {
        self.0.try_clientbound(frame, out)
    }
}

/// Hands over whole frames until there are none or it must pause. A frame that is deferred or at
/// fault stays in the inbox.
pub fn frames(
    inbox: &mut BytesMut,
    out: &mut Outboxes<'_>,
    taker: &mut impl Taker,
) -> Result<Option<Pause>, Fault> {
    let mut skimmed = contain(out, |_| taker.skim(inbox))?;
    // An ordinary tick goes out in the buffer that it came in.
    if skimmed == inbox.len() {
        out.client.unsplit(std::mem::take(inbox));
        return Ok(None);
    }
    let mut rest = &inbox[..];
    let mut run = || {
        let (mut count, mut first_check) = (0_usize, None);
        loop {
            if skimmed > 0 {
                out.client.reserve(rest.len());
                out.client.extend_from_slice(rest.split_off(..skimmed).unwrap_or_default());
            }
            let Some(frame) = Frame::first(rest, MAX_FRAME)? else { return Ok(None) };
            count += 1;
            if count.is_multiple_of(FRAMES_PER_CHECK) {
                let (now, taken) = (Instant::now(), (inbox.len() - rest.len()) as u32);
                if now - *first_check.get_or_insert(now) > TIME_SLICE + TIME_PER_BYTE * taken {
                    return Ok(Some(Pause::SliceOver));
                }
            }
            if let Err(Deferred { size }) = contain(out, |out| taker.take(frame, out))? {
                return Ok(Some(Pause::Deferred { size }));
            }
            rest = &rest[frame.raw().len()..];
            skimmed = contain(out, |_| taker.skim(rest))?;
        }
    };
    let result = run();
    inbox.advance(inbox.len() - rest.len());
    result
}

/// Hands over one frame. On a fault, it stays in the inbox.
pub fn first_frame(
    inbox: &mut BytesMut,
    out: &mut Outboxes<'_>,
    take: impl FnOnce(Frame<'_>, &mut Outboxes<'_>),
) -> Result<(), Fault> {
    if let Some(frame) = Frame::first(inbox, MAX_FRAME)? {
        contain(out, |out| take(frame, out))?;
        inbox.advance(frame.raw().len());
    }
    Ok(())
}

/// On a panic, takes back what `work` queued. The caller must not use what `work` touched again.
pub fn contain<T>(
    out: &mut Outboxes<'_>,
    work: impl FnOnce(&mut Outboxes<'_>) -> T,
) -> Result<T, Fault> {
    let (for_client, for_backend) = (out.client.len(), out.backend.len());
    catch_unwind(AssertUnwindSafe(|| work(out))).map_err(|_| {
        out.client.truncate(for_client);
        out.backend.truncate(for_backend);
        Fault::Panic
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Skims frames that hold a 5, and gives the others to a function.
    struct Fives<F>(F);

    impl<F: FnMut(Frame<'_>, &mut Outboxes<'_>) -> Result<(), Deferred>> Taker for Fives<F> {
        fn skim(&mut self, bytes: &[u8]) -> usize {
            2 * bytes.chunks(2).take_while(|frame| *frame == [1, 5]).count()
        }

        fn take(&mut self, frame: Frame<'_>, out: &mut Outboxes<'_>) -> Result<(), Deferred> {
            self.0(frame, out)
        }
    }

    #[test]
    fn a_panic_neither_loses_nor_repeats_a_frame() {
        let mut inbox = BytesMut::from(&[1, 5, 1, 7, 1, 5, 1, 8, 1, 9][..]);
        let (mut client, mut backend) = (BytesMut::new(), BytesMut::new());
        let mut out = Outboxes { client: &mut client, backend: &mut backend };
        let mut taker = Fives(|frame: Frame<'_>, out: &mut Outboxes<'_>| {
            out.client.extend_from_slice(frame.raw());
            assert_ne!(frame.raw(), [1, 8]);
            Ok(())
        });
        assert_eq!(frames(&mut inbox, &mut out, &mut taker), Err(Fault::Panic));
        assert_eq!((&client[..], &inbox[..]), (&[1, 5, 1, 7, 1, 5][..], &[1, 8, 1, 9][..]));
    }

    #[test]
    fn a_long_run_of_frames_is_taken_in_slices_and_a_deferred_one_stays() {
        let mut inbox = BytesMut::from(&[[1, 7].repeat(200), vec![1, 8, 1, 9]].concat()[..]);
        let (mut client, mut backend) = (BytesMut::new(), BytesMut::new());
        let mut out = Outboxes { client: &mut client, backend: &mut backend };
        let slow = |frame: Frame<'_>, out: &mut Outboxes<'_>| {
            std::thread::sleep(TIME_SLICE);
            if frame.raw() == [1, 8] {
                return Err(Deferred { size: 1 });
            }
            out.client.extend_from_slice(frame.raw());
            Ok(())
        };
        let mut next = || frames(&mut inbox, &mut out, &mut Fives(slow));
        assert_eq!(
            [next(), next()],
            [Pause::SliceOver, Pause::Deferred { size: 1 }].map(|it| Ok(Some(it)))
        );
        assert_eq!((&client[..], &inbox[..]), (&[1, 7].repeat(200)[..], &[1, 8, 1, 9][..]));
    }
}
