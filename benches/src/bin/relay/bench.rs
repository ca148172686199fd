//! How rows take turns. Every turn has a fresh proxy, except that Velocity is kept for its JIT.

use std::cell::RefCell;
use std::collections::{HashMap, HashSet};
use std::rc::Rc;
use std::time::Duration;

use anyhow::{Result, ensure};

use crate::crowd::{Crowd, Play};
use crate::report::Table;
use crate::subject::{Launcher, Running, Subject};
use crate::traffic::Traffic;
use crate::window::Window;

const WARM_UP: Duration = Duration::from_secs(1);
/// A player's first steps cost the most, so a crowd takes longer to settle.
const WARM_UP_PER_PLAYER: Duration = Duration::from_micros(1500);
/// The least for a kind of load that a Velocity process has not met before.
const JIT_WARM_UP: Duration = Duration::from_secs(10);
/// The JIT has finished once it takes no more than this in a second.
const JIT_AT_REST: Duration = Duration::from_millis(20);
const JIT_MOST_SECONDS: usize = 30;

pub struct Bench {
    pub launcher: Launcher,
    pub traffic: Rc<Traffic>,
    pub plan: Plan,
    kept: RefCell<HashMap<Subject, Running>>,
    warmed: RefCell<HashSet<(Subject, &'static str)>>,
}

pub struct Plan {
    pub rounds: usize,
    /// How long each turn is measured for.
    pub turn: Duration,
    /// The rows to run, or none for all.
    pub only: Vec<String>,
    /// Panda's rows only.
    pub alone: bool,
}

impl Plan {
    pub fn includes(&self, row: &str) -> bool {
        let letters = |text: &str| text.to_lowercase().replace(|c: char| !c.is_alphanumeric(), "");
        self.only.is_empty() || self.only.iter().any(|name| letters(name) == letters(row))
    }
}

impl Bench {
    pub fn new(launcher: Launcher, traffic: Traffic, plan: Plan) -> Self {
        let (kept, warmed) = Default::default();
        Self { launcher, traffic: Rc::new(traffic), plan, kept, warmed }
    }

    /// Whether this run has rows for it.
    pub fn has(&self, subject: Subject) -> bool {
        let is_missing = subject.is_velocity() && self.launcher.velocity.is_none();
        subject.is_panda() || !(self.plan.alone || is_missing)
    }

    /// A row for each of these that the run has.
    pub fn rows(&self, subjects: &[Subject]) -> Vec<(&'static str, Subject)> {
        subjects.iter().filter(|it| self.has(**it)).map(|&it| (it.name(), it)).collect()
    }

    /// Each row has one turn in each round, so that the rows of a round meet much the same noise.
    pub async fn take_turns<T: Copy>(
        &self,
        table: &mut Table,
        rows: &[(&'static str, T)],
        work: impl AsyncFn(T) -> Result<Vec<f64>>,
    ) {
        for _ in 0..self.plan.rounds {
            for &(name, case) in rows.iter().filter(|(name, _)| self.plan.includes(name)) {
                table.measure(name, work(case)).await;
            }
        }
    }

    /// Gives `work` a proxy, and a crowd that has yet to join it.
    pub async fn with_crowd<T>(
        &self,
        subject: Subject,
        work: impl AsyncFnOnce(&mut Crowd<'_>) -> Result<T>,
    ) -> Result<T> {
        let kept = self.kept.borrow_mut().remove(&subject);
        let proxy = match kept {
            Some(proxy) => proxy,
            None => {
                self.warmed.borrow_mut().retain(|(warm, _)| *warm != subject);
                self.launcher.start(subject).await?
            }
        };
        let outcome = work(&mut Crowd::new(&proxy, &self.traffic)).await?;
        if subject.is_velocity() {
            proxy.settle().await?;
            self.kept.borrow_mut().insert(subject, proxy);
        }
        Ok(outcome)
    }

    /// Starts the play, and measures it after a warm-up. `load` names its kind.
    pub async fn watch(
        &self,
        crowd: &mut Crowd<'_>,
        play: Play,
        load: &'static str,
    ) -> Result<Window> {
        let subject = crowd.proxy.subject;
        crowd.play(play);
        if subject.is_velocity() {
            if self.warmed.borrow_mut().insert((subject, load)) {
                crowd.watch(JIT_WARM_UP).await?;
            }
            outlast_jit(crowd).await?;
        } else {
            crowd.watch(WARM_UP + WARM_UP_PER_PLAYER * crowd.playing() as u32).await?;
        }
        let window = crowd.watch(self.plan.turn).await?;
        ensure!(window.tally.bytes > 0, "nothing came through");
        Ok(window)
    }
}

/// Logins undo some of the compiled code, so every turn waits for the JIT, which shares the core.
async fn outlast_jit(crowd: &mut Crowd<'_>) -> Result<()> {
    for _ in 0..JIT_MOST_SECONDS {
        let before = crowd.proxy.jit_cpu()?;
        crowd.watch(Duration::from_secs(1)).await?;
        if crowd.proxy.jit_cpu()?.saturating_sub(before) <= JIT_AT_REST {
            return Ok(());
        }
    }
    eprint!("(its JIT is still busy) ");
    Ok(())
}
