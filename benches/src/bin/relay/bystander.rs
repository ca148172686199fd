//! One player whose packets are timed while the others keep the proxy busy.

use std::io::{Read, Write};
use std::net::TcpStream;
use std::sync::mpsc::{self, RecvTimeoutError};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

use anyhow::{Context, Result, anyhow, ensure};
use protocol_tests::packets::{clientbound, serverbound};
use protocol_tests::{Player, patiently};

use crate::login;
use crate::subject::Running;
use crate::traffic::{Traffic, VERSION, framed};

/// The pause between two probes, which is the most by which a stall can be underestimated.
const GAP: Duration = Duration::from_millis(5);
const GIVE_UP: Duration = Duration::from_secs(20);

/// Both ends of the connection are on a thread of their own, so that they do not queue behind the
/// load generator's tasks.
pub struct Bystander {
    /// Dropping it ends the thread.
    stop: mpsc::Sender<()>,
    thread: JoinHandle<Result<Duration>>,
}

impl Bystander {
    pub async fn join(proxy: &Running, traffic: &Traffic) -> Result<Self> {
        let player = Player { name: "Bystander".into(), ..Player::new(VERSION) };
        let world = [&traffic.joining[..], &traffic.region(0).view(2)];
        let ends = async {
            tokio::try_join!(
                login::join(
                    proxy.address,
                    &player,
                    &proxy.sessions.accounts,
                    proxy.subject.is_panda()
                ),
                login::serve(proxy, &world),
            )
        };
        let (client, server) = patiently("the bystander's login", ends).await?;
        let (mut client, mut server) = (client.into_blocking()?, server.into_blocking()?);
        for end in [&client, &server] {
            end.set_read_timeout(Some(GIVE_UP))?;
        }
        let (ticks, steps) = (traffic.ticks.clone(), traffic.region(0).steps.clone());
        let (stop, stopped) = mpsc::channel();
        let thread = thread::spawn(move || {
            let mut worst = Duration::ZERO;
            for (id, (tick, step)) in (1..).zip(ticks.iter().cycle().zip(steps.iter().cycle())) {
                let down = framed(&clientbound(VERSION, "keep_alive").i64(id));
                let up = framed(&serverbound(VERSION, "keep_alive").i64(id));
                worst = worst.max(time(&mut server, &mut client, tick, &down)?);
                worst = worst.max(time(&mut client, &mut server, step, &up)?);
                if stopped.recv_timeout(GAP) != Err(RecvTimeoutError::Timeout) {
                    break;
                }
            }
            Ok(worst)
        });
        Ok(Self { stop, thread })
    }

    /// The longest that a packet took, in either direction.
    pub fn worst_delay(self) -> Result<Duration> {
        drop(self.stop);
        let outcome = self.thread.join().map_err(|_| anyhow!("its thread panicked"))?;
        outcome.with_context(|| format!("the bystander was dropped, or frozen for {GIVE_UP:?}"))
    }
}

/// How long `traffic` and the `marker` after it take from one end to the other.
fn time(
    from: &mut TcpStream,
    to: &mut TcpStream,
    traffic: &[u8],
    marker: &[u8],
) -> Result<Duration> {
    let (bytes, start) = ([traffic, marker].concat(), Instant::now());
    from.write_all(&bytes)?;
    let (mut received, mut buffer) = (Vec::new(), [0; 4096]);
    // Panda may add packets of its own.
    while !received.windows(marker.len()).any(|part| part == marker) {
        let count = to.read(&mut buffer)?;
        ensure!(count > 0, "the connection closed");
        received.extend_from_slice(&buffer[..count]);
    }
    Ok(start.elapsed())
}
