//! What both ends of each player's connection send and read once they play.

use std::cell::RefCell;
use std::convert::Infallible;
use std::rc::Rc;
use std::time::Duration;

use anyhow::Result;
use protocol_tests::packets::chat::{Seal, Utterance};
use protocol_tests::packets::world;
use protocol_tests::version::Table;
use tokio::time::{Instant, Interval, MissedTickBehavior, interval_at};

use crate::crowd::{Play, TICK};
use crate::frontier::Frontier;
use crate::peer::{Input, Loop, Output, Peer};
use crate::traffic::{Traffic, VERSION, framed};
use crate::window::Tally;

const TICKS_PER_SECOND: usize = 20;
const TICKS_PER_COMMAND: usize = 200;
const TICKS_PER_WORLD: usize = 160;

/// What a crowd's players share.
pub struct Stage {
    pub traffic: Rc<Traffic>,
    pub tally: RefCell<Tally>,
    pub frontier: Frontier,
    epoch: Instant,
}

pub struct Seat {
    pub client: Peer,
    pub server: Peer,
    pub region: usize,
    /// Whose journey they make, in place of the region's walk.
    pub explorer: Option<usize>,
    /// What a loading player is sent.
    pub chunks: Option<Loop>,
}

impl Stage {
    pub fn new(traffic: Rc<Traffic>) -> Self {
        let (tally, frontier) = Default::default();
        Self { traffic, tally, frontier, epoch: Instant::now() }
    }

    /// Does the slow work that would otherwise fall into the play.
    pub fn prepare(&self, seat: &mut Seat, play: Play) {
        let region = self.traffic.region(seat.region);
        if let Play::Loading = play {
            seat.chunks = Some(seat.server.output.prepare(&region.reloading));
        }
    }

    pub async fn act(
        &self,
        seat: Seat,
        number: usize,
        start: Instant,
        play: Play,
    ) -> Result<Infallible> {
        let Seat { mut client, mut server, region, explorer, chunks } = seat;
        let (region, output) = (self.traffic.region(region), &mut server.output);
        let journey = explorer.map(|explorer| self.traffic.journey(explorer));
        let send_down = async {
            match (play, &chunks, journey) {
                (_, Some(chunks), _) => output.flood(chunks).await,
                (_, _, Some(journey)) => {
                    // A tick that was skipped still owes its chunks.
                    let mut done = 0;
                    let terrain = |_, bytes: &mut Vec<u8>| {
                        while done <= ticks_since(start) {
                            bytes.extend(&journey.terrain[done % journey.terrain.len()]);
                            done += 1;
                        }
                    };
                    self.tick(output, start, terrain).await
                }
                (Play::Advancing(sharing), ..) => {
                    self.frontier.send(output, &self.traffic, number, sharing).await
                }
                (Play::Timed, ..) => {
                    let time = |count: usize, bytes: &mut Vec<u8>| {
                        if (count + number).is_multiple_of(TICKS_PER_SECOND) {
                            bytes.extend(framed(&world::time(VERSION, count as i64, count as i64)));
                        }
                    };
                    self.tick(output, start, time).await
                }
                (Play::Travelling, ..) => {
                    let world = [&self.traffic.joining[..], &region.view(3)].concat();
                    let travel = |count: usize, bytes: &mut Vec<u8>| {
                        if count.is_multiple_of(TICKS_PER_WORLD) {
                            bytes.extend(&world);
                        }
                    };
                    self.tick(output, start, travel).await
                }
                _ => self.tick(output, start, |_, _| {}).await,
            }
        };
        let (output, first_step) = (&mut client.output, start + TICK / 2);
        let send_up = async {
            match journey {
                Some(journey) => explore(output, &journey.steps, first_step).await,
                None => walk(output, &region.steps, number * 37, first_step, play).await,
            }
        };
        tokio::select! {
            biased;
            ended = self.receive(&mut client.input, number, play) => ended,
            ended = discard(&mut server.input) => ended,
            ended = send_up => ended,
            ended = send_down => ended,
        }
    }

    /// Each tick has its entity packets, whatever `add` gives for its number, and a keep-alive that
    /// holds the time of its write.
    async fn tick(
        &self,
        output: &mut Output,
        start: Instant,
        mut add: impl FnMut(usize, &mut Vec<u8>),
    ) -> Result<Infallible> {
        let (mut clock, marker, mut bytes) = (ticking(start), marker(), Vec::new());
        let mut count = 0_usize;
        loop {
            clock.tick().await;
            count += 1;
            bytes.clone_from(&self.traffic.ticks[count % self.traffic.ticks.len()]);
            add(count, &mut bytes);
            bytes.extend([10, 0, marker]);
            bytes.extend((self.epoch.elapsed().as_nanos() as u64).to_be_bytes());
            output.send(&bytes).await?;
        }
    }

    async fn receive(&self, input: &mut Input, number: usize, play: Play) -> Result<Infallible> {
        let marker = marker();
        loop {
            let read = input.fill().await?;
            let (now, mut tally) = (self.epoch.elapsed(), self.tally.borrow_mut());
            tally.bytes += read;
            while let Some(frame) = input.frame() {
                if let Play::Advancing(_) = play {
                    tally.uncompressed_bytes += self.frontier.note(number, frame)?;
                } else if let [0, id, time @ ..] = frame
                    && *id == marker
                {
                    tally
                        .delays
                        .push(now - Duration::from_nanos(u64::from_be_bytes(time.try_into()?)));
                }
            }
            drop(tally);
        }
    }
}

/// The step follows the clock, so that the client stays where the backend takes it to be.
async fn explore(output: &mut Output, steps: &[Vec<u8>], start: Instant) -> Result<Infallible> {
    let mut clock = ticking(start);
    loop {
        clock.tick().await;
        output.send(&steps[ticks_since(start) % steps.len()]).await?;
    }
}

async fn walk(
    output: &mut Output,
    steps: &[Vec<u8>],
    mut step: usize,
    start: Instant,
    play: Play,
) -> Result<Infallible> {
    let mut clock = ticking(start);
    let command = match play {
        Play::Commanding(text) => Some(text),
        Play::Travelling => Some("panda home set"),
        Play::Loading | Play::Advancing(_) | Play::Steady | Play::Timed => None,
    };
    loop {
        clock.tick().await;
        step += 1;
        output.send(&steps[step % steps.len()]).await?;
        if let Some(text) = command
            && step.is_multiple_of(TICKS_PER_COMMAND)
        {
            let command =
                Utterance { is_command: true, text: text.into(), seal: Some(Seal::default()) };
            output.send(&framed(&command.write(VERSION))).await?;
        }
    }
}

async fn discard(input: &mut Input) -> Result<Infallible> {
    loop {
        input.fill().await?;
        while input.frame().is_some() {}
    }
}

fn ticking(start: Instant) -> Interval {
    let mut clock = interval_at(start, TICK);
    clock.set_missed_tick_behavior(MissedTickBehavior::Skip);
    clock
}

fn ticks_since(start: Instant) -> usize {
    (start.elapsed().as_nanos() / TICK.as_nanos()) as usize
}

fn marker() -> u8 {
    VERSION.id(Table::PlayClientbound, "keep_alive") as u8
}
