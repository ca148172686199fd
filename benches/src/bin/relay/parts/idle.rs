//! A proxy that has just started.

use anyhow::Result;

use crate::bench::Bench;
use crate::report::{Report, Table};
use crate::subject::Subject;

pub async fn run(bench: &Bench, report: &mut Report) -> Result<()> {
    let mut table = Table::new("With nobody connected", &["MB resident", "ms until it serves"]);
    let subject = Subject::PandaEncrypted;
    let start = async |subject| {
        let proxy = bench.launcher.start(subject).await?;
        Ok(vec![proxy.memory("VmRSS")? * 1024.0 / 1e6, proxy.startup.as_secs_f64() * 1e3])
    };
    bench.take_turns(&mut table, &bench.rows(&[subject]), start).await;
    report.target("MB resident when idle", table.get(subject.name(), 0), 25.0);
    report.target("ms from start to serving", table.get(subject.name(), 1), 200.0);
    report.add(table)
}
