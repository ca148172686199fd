//! Runs a `Reframer` for one direction of a link: on the relay's thread while that is quick, and
//! otherwise on a worker. Only one run is under way at a time, so frames keep their order.

use std::time::Instant;

use bytes::BytesMut;
use tokio::task::JoinHandle;
use tracing::{Instrument, warn};

use crate::game::Time;
use crate::proxy::limits::Inflow;
use crate::wire::{Conversion, Effort, MAX_INFLATED, Reframer, Stop, WireError};
use crate::workers;

/// Less input than this is a tick's worth, and does not wait behind other players' chunks.
const SMALL_INPUT: usize = 16 << 10;

type Finished = (Reframer, BytesMut, Result<Stop, WireError>);

#[derive(Clone, Debug, thiserror::Error)]
pub enum ReframingError {
    #[error(transparent)]
    Wire(#[from] WireError),
    #[error("it is over proxy.limits.inflated_mib_per_second")]
    TooMuch,
    #[error("a worker panicked, which is a bug in panda-proxy")]
    Panic,
}

pub struct Reframing {
    conversion: Conversion,
    state: State,
    /// The assistant's driver has the same limit, but this goes on without it.
    mib_per_second: Option<u32>,
    inflow: Inflow,
    started: Instant,
}

enum State {
    /// With why its last run ended.
    Idle(Reframer, Stop),
    /// A task of its own, so that it holds up no other player's job while nobody polls it.
    Busy(JoinHandle<Option<Finished>>),
    Failed(ReframingError),
}

impl Reframing {
    pub fn compress(input: BytesMut) -> Self {
        Self::new(Conversion::Compress, input, None)
    }

    pub fn decompress(mib_per_second: Option<u32>) -> Self {
        Self::new(Conversion::Decompress, BytesMut::new(), mib_per_second)
    }

    /// Where more input goes. `None` until `run` has dealt with the earlier input.
    pub fn input(&mut self) -> Option<&mut BytesMut> {
        match &mut self.state {
            State::Idle(reframer, Stop::NeedsInput) => Some(&mut reframer.input),
            _ => None,
        }
    }

    pub fn needs_input(&self) -> bool {
        matches!(self.state, State::Idle(_, Stop::NeedsInput))
    }

    /// Whether `run` would wait for a worker.
    pub fn would_wait(&self) -> bool {
        matches!(&self.state, State::Busy(job) if !job.is_finished())
    }

    pub fn has_failed(&self) -> bool {
        matches!(self.state, State::Failed(_))
    }

    /// Converts some of the input. It fails only on the call after the one that met a bad frame, so
    /// that the frames before that are passed on. Cancelling it loses nothing.
    pub async fn run(&mut self, out: &mut BytesMut) -> Result<(), ReframingError> {
        let next = match &mut self.state {
            State::Failed(error) => return Err(error.clone()),
            State::Idle(reframer, _) => {
                let result = reframer.run(Effort::Quick, out);
                let reframer = std::mem::replace(reframer, Reframer::new(self.conversion));
                self.state_after(reframer, result)
            }
            State::Busy(job) => match job.await {
                Ok(Some((reframer, output, result))) => {
                    out.unsplit(output);
                    self.state_after(reframer, result)
                }
                _ => Err(ReframingError::Panic),
            },
        };
        self.state = next.unwrap_or_else(|error| {
            let sender = match self.conversion {
                Conversion::Compress => "backend",
                Conversion::Decompress => "client",
            };
            warn!("proxy.compression cannot pass on what the {sender} sent: {error}");
            State::Failed(error)
        });
        Ok(())
    }

    fn new(conversion: Conversion, input: BytesMut, mib_per_second: Option<u32>) -> Self {
        let mut reframer = Reframer::new(conversion);
        let stop = if input.is_empty() { Stop::NeedsInput } else { Stop::OutputFull };
        reframer.input = input;
        let (inflow, started) = (Inflow::default(), Instant::now());
        Self { conversion, state: State::Idle(reframer, stop), mib_per_second, inflow, started }
    }

    fn state_after(
        &mut self,
        mut reframer: Reframer,
        result: Result<Stop, WireError>,
    ) -> Result<State, ReframingError> {
        let bytes = std::mem::take(&mut reframer.converted);
        let now = || Time(0) + self.started.elapsed();
        if bytes > 0 && !self.inflow.admit(bytes, self.mib_per_second, now()) {
            return Err(ReframingError::TooMuch);
        }
        Ok(match result? {
            Stop::TooSlow => State::Busy(start_job(self.conversion, reframer)),
            stop => State::Idle(reframer, stop),
        })
    }
}

fn start_job(conversion: Conversion, mut reframer: Reframer) -> JoinHandle<Option<Finished>> {
    let size = reframer.input.len();
    let job = move || {
        let mut output = BytesMut::new();
        let result = reframer.run(Effort::Full, &mut output);
        (reframer, output, result)
    };
    let queued = async move {
        match conversion {
            Conversion::Compress if size < SMALL_INPUT => workers::run_for_packet(size, job).await,
            Conversion::Compress => workers::run_for_compression(job).await,
            // Any input may inflate to the largest packet.
            Conversion::Decompress => workers::run_for_packet(MAX_INFLATED, job).await,
        }
    };
    tokio::spawn(queued.in_current_span())
}
