//! Many players and their backend, all on one thread, so that both ends share a clock.

use std::borrow::Cow;
use std::convert::Infallible;
use std::rc::Rc;
use std::time::Duration;

use anyhow::{Context, Result};
use protocol_tests::{Player, patiently};
use tokio::task::JoinSet;
use tokio::time::{Instant, sleep};

use crate::frontier::Sharing;
use crate::login;
use crate::parts::LOADING_PLAYERS;
use crate::peer::Peer;
use crate::stage::{Seat, Stage};
use crate::subject::Running;
use crate::traffic::{THRESHOLD, Traffic, VERSION, uncompressed};
use crate::window::Window;

pub const TICK: Duration = Duration::from_millis(50);

/// The chunks that each player is sent on joining. A region's go out to a view distance.
#[derive(Clone, Copy)]
pub enum Terrain {
    None,
    Shared(i32),
    Own(i32),
    /// The view at the start of this explorer's journey, which they then make in steady play.
    Journey(usize),
    /// The chunks under the walk, from a backend with compression off.
    Uncompressed,
}

#[derive(Clone, Copy)]
pub enum Play {
    /// Chunks, as fast as the proxy takes them.
    Loading,
    /// The same, with chunks that are uncompressed and ever new.
    Advancing(Sharing),
    /// One small write a tick.
    Steady,
    /// The same, with the time of day each second.
    Timed,
    /// The same, with this command from each player every 10 s.
    Commanding(&'static str),
    /// The same, with a place saved every 10 s and a new world every 8 s.
    Travelling,
}

pub struct Crowd<'a> {
    pub proxy: &'a Running,
    stage: Rc<Stage>,
    waiting: Vec<Seat>,
    playing: JoinSet<Result<Infallible>>,
    joined: usize,
}

impl<'a> Crowd<'a> {
    pub fn new(proxy: &'a Running, traffic: &Rc<Traffic>) -> Self {
        let stage = Rc::new(Stage::new(traffic.clone()));
        Self { proxy, stage, waiting: Vec::new(), playing: JoinSet::new(), joined: 0 }
    }

    /// For crowds that share a proxy.
    pub fn numbered_from(self, first: usize) -> Self {
        Self { joined: first, ..self }
    }

    /// Brings players in one by one. They stand still until `play`.
    pub async fn join(&mut self, count: usize, terrain: Terrain) -> Result<()> {
        for number in self.joined..self.joined + count {
            let seat = self.seat(number, terrain).await?;
            self.waiting.push(seat);
        }
        self.joined += count;
        Ok(())
    }

    /// The client's end and the backend's, of each player who has yet to play.
    pub fn waiting(&mut self) -> impl Iterator<Item = (&mut Peer, &mut Peer)> {
        self.waiting.iter_mut().map(|seat| (&mut seat.client, &mut seat.server))
    }

    /// The players' ticks are spread evenly, so that a proxy gains nothing from doing them in one go.
    pub fn play(&mut self, play: Play) {
        self.waiting.iter_mut().for_each(|seat| self.stage.prepare(seat, play));
        self.stage.frontier.admit(self.waiting.len());
        let (now, count) = (Instant::now(), self.waiting.len() as u32);
        for (number, seat) in self.waiting.drain(..).enumerate() {
            let (stage, start) = (self.stage.clone(), now + TICK * number as u32 / count);
            self.playing.spawn_local(async move { stage.act(seat, number, start, play).await });
        }
    }

    pub fn playing(&self) -> usize {
        self.playing.len()
    }

    /// Fails if anyone has been dropped.
    pub async fn watch(&mut self, length: Duration) -> Result<Window> {
        self.stage.tally.take();
        let (start, cpu) = (Instant::now(), self.proxy.cpu()?);
        sleep(length).await;
        if let Some(ended) = self.playing.try_join_next() {
            ended?.context("a player was dropped")?;
        }
        Ok(Window {
            tally: self.stage.tally.take(),
            elapsed: start.elapsed(),
            cpu: self.proxy.cpu()? - cpu,
        })
    }

    async fn seat(&self, number: usize, terrain: Terrain) -> Result<Seat> {
        let (proxy, traffic) = (self.proxy, &self.stage.traffic);
        let region = if let Terrain::Own(_) = terrain { number % LOADING_PLAYERS } else { 0 };
        let (mut threshold, mut joining) = (Some(THRESHOLD), &traffic.joining);
        let (mut explorer, mut outfit) = (None, &[][..]);
        let view: Cow<[u8]> = match terrain {
            Terrain::None => Cow::default(),
            Terrain::Shared(distance) | Terrain::Own(distance) => {
                traffic.region(region).view(distance).into()
            }
            Terrain::Journey(index) => {
                let journey = traffic.journey(index);
                (explorer, outfit) = (Some(index), &journey.outfit);
                Cow::from(&journey.view)
            }
            Terrain::Uncompressed => {
                (threshold, joining) = (None, &traffic.uncompressed_joining);
                let places = (-2..=2).flat_map(|x| (-2..=2).map(move |z| (x, z)));
                Vec::from_iter(places.map(|(x, z)| uncompressed(&traffic.chunk(x, z))))
                    .concat()
                    .into()
            }
        };
        // Velocity keeps no chunks, and recompressing these would take longer than the turn.
        let view = if proxy.subject.is_velocity() { &[] } else { &view[..] };

        let (player, world) = (Player::new(VERSION).numbered(number), [joining, outfit, view]);
        let is_greeted = proxy.subject.is_panda();
        let ends = async {
            tokio::try_join!(
                login::join(proxy.address, &player, &proxy.sessions.accounts, is_greeted),
                login::serve_with(proxy, threshold, &world),
            )
        };
        let (client, server) = patiently(&format!("{}'s login", player.name), ends).await?;
        Ok(Seat { client, server, region, explorer, chunks: None })
    }
}
