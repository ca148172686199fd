//! Players come, change worlds and go for a long time, while memory and descriptors are watched.

use std::collections::VecDeque;
use std::time::Duration;

use anyhow::{Result, ensure};
use tokio::time::Instant;

use crate::bench::Bench;
use crate::crowd::{Crowd, Play, Terrain};
use crate::report::{Report, Table};
use crate::subject::{Running, Subject};

const WAVE: usize = 20;
/// The waves that are online at once, besides one that never leaves.
const WAVES: usize = 3;
const WAVE_GAP: Duration = Duration::from_secs(10);
const TERRAIN: Terrain = Terrain::Own(4);
const QUARTERS: [&str; 4] = ["First quarter", "Second quarter", "Third quarter", "Last quarter"];

struct Soak<'a> {
    bench: &'a Bench,
    proxy: &'a Running,
    residents: Crowd<'a>,
    visitors: VecDeque<Crowd<'a>>,
    joined: usize,
}

pub async fn run(bench: &Bench, length: Duration, report: &mut Report) -> Result<()> {
    let columns = ["Most MiB held", "Most descriptors", "Players so far"];
    let mut table = Table::new("Soak", &columns).charted(0);
    let proxy = bench.launcher.start(Subject::PandaEncrypted).await?;
    let residents = wave(bench, &proxy, 0).await?;
    let mut soak =
        Soak { bench, proxy: &proxy, residents, visitors: VecDeque::new(), joined: WAVE };
    for name in QUARTERS {
        table.measure(name, soak.churn(length / 4)).await;
    }
    ensure!(!proxy.log()?.contains("panicked"), "the proxy panicked");
    for (column, name) in ["Memory", "Descriptors"].into_iter().enumerate() {
        let growth = table.ratio(QUARTERS[3], QUARTERS[1], column);
        let name = format!("{name} in the soak's last quarter, over its second");
        report.target(&name, growth, 1.1);
    }
    report.add(table)
}

impl Soak<'_> {
    async fn churn(&mut self, length: Duration) -> Result<Vec<f64>> {
        let (end, mut memory, mut descriptors) = (Instant::now() + length, 0_f64, 0);
        while Instant::now() < end {
            if self.visitors.len() == WAVES {
                self.visitors.pop_front();
            }
            self.visitors.push_back(wave(self.bench, self.proxy, self.joined).await?);
            self.joined += WAVE;
            self.residents.watch(WAVE_GAP).await?;
            for visitors in &mut self.visitors {
                visitors.watch(Duration::ZERO).await?;
            }
            memory = memory.max(self.proxy.memory("RssAnon")? / 1024.0);
            descriptors = descriptors.max(self.proxy.descriptors()?);
        }
        Ok(vec![memory, descriptors as f64, self.joined as f64])
    }
}

async fn wave<'a>(bench: &Bench, proxy: &'a Running, first: usize) -> Result<Crowd<'a>> {
    let mut crowd = Crowd::new(proxy, &bench.traffic).numbered_from(first);
    crowd.join(WAVE, TERRAIN).await?;
    crowd.play(Play::Travelling);
    Ok(crowd)
}
