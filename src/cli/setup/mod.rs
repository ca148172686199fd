//! A server's own settings, as its folder shows them, and how they must agree with Panda's.
//!
//! `init --from` prints the edits that the server needs, and `check` reports those not yet made.
//! Both get them from `edits`, so they cannot disagree.

mod add_ons;
mod document;
mod edits;
mod kind;
mod obstacles;
mod players;
mod server;

use std::path::Path;

use anyhow::{Result, ensure};

pub use add_ons::{AddOn, names_in};
pub use document::Document;
pub use edits::{Edit, edits};
pub use kind::{JVM_ARGS, Kind};
pub use obstacles::{doubts, geyser_lockout, obstacle};
pub use server::{Server, is_loopback, is_private};

use crate::config::{Forwarding, Proxy};

/// What a comparison of the two sides found.
#[derive(Default)]
pub struct Comparison {
    /// What would keep players out, or lose their inventories.
    pub faults: Vec<String>,
    pub doubts: Vec<String>,
    /// Set if there is neither.
    pub agreement: Option<String>,
}

/// Compares Panda's settings with the files in a server's folder. It connects to nothing.
pub fn compare(folder: &Path, proxy: &Proxy, secret: &str) -> Comparison {
    let server = match read_backend(folder, proxy, secret) {
        Ok(server) => server,
        Err(error) => {
            let doubt = format!("its settings were not compared with Panda's: {error:#}");
            return Comparison { doubts: vec![doubt], ..Comparison::default() };
        }
    };
    // Edits that served a wrong mode would be harmful advice.
    if let Some(obstacle) = obstacle(&server, proxy) {
        return Comparison { faults: vec![obstacle], ..Comparison::default() };
    }
    let mut found = Comparison { doubts: doubts(&server, proxy), ..Comparison::default() };
    found.doubts.extend(geyser_lockout(&server, proxy.forwarding));
    for Edit { place, line, why, is_vital, .. } in edits(&server, proxy, secret) {
        let list = if is_vital { &mut found.faults } else { &mut found.doubts };
        list.push(format!("{place} needs {line}, {why}"));
    }
    if found.faults.is_empty() && found.doubts.is_empty() {
        let mode = proxy.forwarding;
        found.agreement = Some(format!("the files of {server} agree with forwarding: {mode}"));
    }
    found
}

/// Fails for a server that seems to be behind Panda's backend, and not that backend itself. Owners
/// of networks name such a folder for its game data, and its settings are the other proxy's affair.
fn read_backend(folder: &Path, proxy: &Proxy, secret: &str) -> Result<Server> {
    let server = Server::read(folder)?;
    let (port, backend) = (server.address.as_pair().1, &proxy.backend);
    // A server that is still on Panda's port, or that has its secret, is partly set up for Panda.
    let is_ours = [backend, &proxy.listen].iter().any(|address| address.as_pair().1 == port)
        || server.has_secret(secret)
        || server.has_secret(edits::SECRET);
    ensure!(
        is_ours || proxy.forwarding == Forwarding::Passthrough || !server.is_behind_proxy(),
        "it expects a proxy on port {port} and proxy.backend is {backend}, so another proxy seems \
         to be in between"
    );
    Ok(server)
}
