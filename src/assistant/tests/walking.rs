//! Shorthands for a player who moves about and is guided.

use super::*;

pub type Block = [i32; 3];

fn middle([x, y, z]: Block) -> [f64; 3] {
    [f64::from(x) + 0.5, f64::from(y), f64::from(z) + 0.5]
}

impl Game {
    pub fn teleport(&mut self, to: Block) {
        self.event(Event::Teleported { to: middle(to), relative: [false; 3] });
        self.event(Event::TeleportAccepted);
        self.step_to(to);
    }

    pub fn step_to(&mut self, to: Block) {
        let [x, y, z] = middle(to);
        self.event(Event::Moved(Position::new(x, y, z)));
    }

    pub fn block(&self) -> Block {
        let at = self.assistant.view().player.position.unwrap().block();
        [at.x, at.y, at.z]
    }

    /// Walks to each corner in turn, at four blocks a second. Returns the blocks on the way.
    pub fn walk(&mut self, corners: &[Block]) -> Vec<Block> {
        let mut passed = Vec::new();
        for corner in corners {
            while self.block() != *corner {
                let at = self.block();
                self.step_to([0, 1, 2].map(|axis| at[axis] + (corner[axis] - at[axis]).signum()));
                self.wait(0.25);
                passed.push(self.block());
            }
        }
        passed
    }

    /// What the action bar is next given. Empty if nothing comes within a refresh.
    pub fn arrow(&mut self) -> String {
        let before = self.flashed().len();
        self.wait(0.5);
        self.flashed().split_off(before).pop().unwrap_or_default()
    }

    /// Each state that the locator bar has been in.
    pub fn marks(&self) -> Vec<Option<Block>> {
        let mark = |action: &Action| match action {
            Action::Waypoint(at) => Some(at.map(|at| [at.x, at.y, at.z])),
            _ => None,
        };
        self.actions.iter().filter_map(mark).collect()
    }

    pub fn mark(&self) -> Option<Block> {
        self.marks().pop().flatten()
    }

    pub fn reload(&mut self, yaml: &str) {
        let (config, now) = (Arc::new(Config::parse(yaml.as_bytes()).unwrap()), self.now);
        self.assistant.handle_config(config, Arc::default(), now);
        self.pump();
    }
}
