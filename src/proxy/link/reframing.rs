//! Runs a `Reframer` for one direction of a link: on the relay's thread while that is quick, and
//! otherwise on a worker. Only one run is under way at a time, so frames keep their order.

use bytes::BytesMut;
use tokio::task::JoinHandle;
use tracing::{Instrument, warn};

use crate::wire::{Conversion, Effort, Reframer, Stop, WireError};
use crate::workers;

type Finished = (Reframer, BytesMut, Result<Stop, WireError>);

pub struct Reframing {
    conversion: Conversion,
    state: State,
}

enum State {
    /// With why its last run ended.
    Idle(Reframer, Stop),
    /// A task of its own, so that it holds up no other player's job while nobody polls it.
    Busy(JoinHandle<Option<Finished>>),
    Failed(WireError),
}

impl Reframing {
    pub fn new(conversion: Conversion, input: BytesMut) -> Self {
        let mut reframer = Reframer::new(conversion);
        let stop = if input.is_empty() { Stop::NeedsInput } else { Stop::OutputFull };
        reframer.input = input;
        Self { conversion, state: State::Idle(reframer, stop) }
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

    pub fn has_failed(&self) -> bool {
        matches!(self.state, State::Failed(_))
    }

    /// Converts some of the input. It fails only on the call after the one that met a bad frame, so
    /// that the frames before that are passed on. Cancelling it loses nothing.
    pub async fn run(&mut self, out: &mut BytesMut) -> Result<(), WireError> {
        let (reframer, result) = match &mut self.state {
            State::Failed(error) => return Err(error.clone()),
            State::Idle(reframer, _) => {
                let result = reframer.run(Effort::Quick, out);
                (std::mem::replace(reframer, Reframer::new(self.conversion)), result)
            }
            State::Busy(job) => {
                let Ok(Some((reframer, output, result))) = job.await else {
                    self.state = State::Failed(WireError::Corrupt);
                    return Ok(());
                };
                out.unsplit(output);
                (reframer, result)
            }
        };
        self.state = match result {
            Ok(Stop::TooSlow) => State::Busy(start_job(reframer)),
            Ok(stop) => State::Idle(reframer, stop),
            Err(error) => {
                let sender = match self.conversion {
                    Conversion::Compress => "backend",
                    Conversion::Decompress => "client",
                };
                warn!("proxy.compression cannot pass on a frame from the {sender}: {error}");
                State::Failed(error)
            }
        };
        Ok(())
    }
}

fn start_job(mut reframer: Reframer) -> JoinHandle<Option<Finished>> {
    let job = move || {
        let mut output = BytesMut::new();
        let result = reframer.run(Effort::Full, &mut output);
        (reframer, output, result)
    };
    tokio::spawn(workers::run_for_compression(job).in_current_span())
}
