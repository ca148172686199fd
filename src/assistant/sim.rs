//! One simulated player, for the tests, `eval` and the fuzzer. It does for the assistant what the
//! proxy does, with a virtual clock and a store in memory, and records all that the assistant did.

use std::collections::{BTreeMap, VecDeque};
use std::sync::Arc;
use std::time::Duration;

use serde_json::Value;
use uuid::Uuid;

use super::{Assistant, Effect, Outcome, TaskOutput, ToolCall, Turn, TurnId};
use crate::config::Config;
use crate::game::inventory::{InventoryEvent, Slot, Stack};
use crate::game::{
    Action, Arrival, CommandTree, Event, GameMode, Node, NodeKind, Position, Time, Vitals, World,
};
use crate::gamedata::GameData;
use crate::profile::{Identity, Profile, Row, Write, WriteOutcome};
use crate::sources::Query;
use crate::text::Message;

/// 1.20.1.
pub const PROTOCOL: i32 = 763;
pub const START: Time = Time(1_700_000_000_000);
const INVENTORY_SLOTS: usize = 46;
/// The slots before it are the crafting grid and armour.
const FIRST_BAG_SLOT: usize = 9;

pub struct Simulator {
    pub assistant: Assistant,
    pub now: Time,
    pub store: MemoryStore,
    /// Everything for the client.
    pub actions: Vec<Action>,
    /// The chat messages among `actions`, with their times.
    pub said: Vec<(Time, Message)>,
    /// The commands that went to the backend.
    pub sent: Vec<(Time, String)>,
    pub turns: Vec<Turn>,
    pub aborted: Vec<TurnId>,
    /// Stands for the owner's files. Without it they have no answers.
    pub consult: Option<Consult>,
    results: Vec<Value>,
    data: GameData,
}

type Consult = Box<dyn Fn(Query) -> Option<TaskOutput> + Send>;

pub struct MemoryStore {
    pub profile: Profile,
    /// The rows that are read on demand, by table.
    pub tables: BTreeMap<&'static str, Vec<Row>>,
    /// What becomes of each write. Reads fail while it is `Failed`, and `Unknown` writes are kept.
    pub outcome: WriteOutcome,
    /// While this is set, nothing in `queue` is answered.
    pub is_hung: bool,
    pub queue: VecDeque<Effect>,
}

impl MemoryStore {
    /// That of a player who has been greeted, and has saved nothing.
    pub fn new() -> Self {
        Self {
            profile: Profile { greeted: true, ..Profile::default() },
            tables: BTreeMap::new(),
            outcome: WriteOutcome::Saved,
            is_hung: false,
            queue: VecDeque::new(),
        }
    }

    fn write(&mut self, write: &Write) {
        self.profile.apply(write);
        match write {
            Write::Put { table, row } => {
                let rows = self.tables.entry(table).or_default();
                rows.retain(|old| old["id"] != row["id"]);
                rows.push(row.clone());
            }
            Write::Delete { table, id } => {
                self.tables.entry(table).or_default().retain(|row| row["id"] != *id);
            }
            Write::Batch(writes) => writes.iter().for_each(|write| self.write(write)),
            Write::Erase => self.tables.clear(),
            _ => {}
        }
    }
}

impl Simulator {
    /// A player who has logged in, and is not yet in a world.
    pub fn new(config: Arc<Config>, data: GameData, store: MemoryStore) -> Self {
        let mut sim = Self {
            assistant: log_in(&config, data, START),
            now: START,
            store,
            actions: Vec::new(),
            said: Vec::new(),
            sent: Vec::new(),
            turns: Vec::new(),
            aborted: Vec::new(),
            consult: None,
            results: Vec::new(),
            data,
        };
        sim.pump();
        sim
    }

    /// Enters the overworld as an operator in survival mode, at the origin.
    pub fn join(&mut self) {
        self.event(Event::Joined(Some(arrival("overworld", 1))));
        self.event(Event::OperatorLevel(4));
        self.move_to(0.0);
    }

    #[cfg(test)]
    pub fn relog(&mut self) {
        for write in self.assistant.handle_quit(self.now) {
            if self.store.outcome != WriteOutcome::Failed {
                self.store.write(&write);
            }
        }
        self.assistant = log_in(&self.assistant.view().config, self.data, self.now);
        self.pump();
        self.join();
    }

    pub fn event(&mut self, event: Event) {
        self.assistant.handle_event(event, self.now);
        self.pump();
    }

    pub fn vitals(&mut self, health: f32, food: i32) {
        self.event(Event::Vitals(Some(Vitals { health, food })));
    }

    /// The server shows the whole inventory, with these stacks in it. `None` if a name is no item's.
    pub fn try_carry(&mut self, stacks: &[(&str, u32)]) -> Option<()> {
        let mut slots = vec![Slot::Empty; INVENTORY_SLOTS];
        for (slot, (name, count)) in slots[FIRST_BAG_SLOT..].iter_mut().zip(stacks) {
            *slot = Slot::Holds(Stack::new(self.data.items().named(name)?.id, *count));
        }
        let contents = InventoryEvent::Contents { window: 0, slots, cursor: Slot::Empty };
        self.event(Event::Inventory(contents));
        Some(())
    }

    /// Teleports to this many blocks east of the origin.
    pub fn move_to(&mut self, x: f64) {
        self.event(Event::Teleported { to: [x, 64.0, 0.0], relative: [false; 3] });
        self.event(Event::TeleportAccepted);
        self.event(Event::Moved(Position::new(x, 64.0, 0.0)));
    }

    /// Lets time pass, until it is up or `is_done`. The assistant is woken only at the deadlines that
    /// it names, as the proxy does.
    pub fn wait_until(&mut self, time: Duration, is_done: impl Fn(&Self) -> bool) {
        let end = self.now + time;
        while !is_done(self) {
            let Some(deadline) = self.assistant.next_deadline().filter(|at| *at <= end) else {
                self.now = end;
                return;
            };
            self.now = self.now.max(deadline);
            self.assistant.handle_timeout(self.now);
            self.pump();
        }
    }

    /// The tool's result, unless it waits for a hung store.
    pub fn call_tool(&mut self, turn: TurnId, call: ToolCall) -> Option<Value> {
        self.results.clear();
        self.assistant.handle_tool_call(turn, call, self.now);
        self.pump();
        self.results.pop()
    }

    pub fn finish_turn(&mut self, turn: TurnId, outcome: Outcome) {
        self.assistant.handle_turn_end(turn, outcome, self.now);
        self.pump();
    }

    /// Carries out every effect, and those that follow from it.
    pub fn pump(&mut self) {
        loop {
            if let Some(effect) = self.assistant.poll_effect() {
                self.carry_out(effect);
            } else if !self.store.is_hung
                && let Some(effect) = self.store.queue.pop_front()
            {
                self.answer_from_store(effect);
            } else {
                return;
            }
        }
    }

    fn carry_out(&mut self, effect: Effect) {
        match effect {
            Effect::Client(action) => {
                if let Action::Say(message) = &action {
                    self.said.push((self.now, message.clone()));
                }
                self.actions.push(action);
            }
            Effect::Run(command) => {
                self.sent.push((self.now, command.as_str().into()));
                self.assistant.handle_run(command, true, self.now);
            }
            Effect::Load | Effect::Store(_) | Effect::Select(..) | Effect::Flush(..) => {
                self.store.queue.push_back(effect);
            }
            Effect::Compute(id, job) => self.assistant.handle_task(id, Some(job()), self.now),
            Effect::Consult(id, query) => {
                let output = self.consult.as_ref().and_then(|consult| consult(query));
                self.assistant.handle_task(id, output, self.now);
            }
            Effect::AskRelease(id) => self.assistant.handle_task(id, None, self.now),
            Effect::StartTurn(turn) => self.turns.push(turn),
            Effect::AbortTurn(id) => self.aborted.push(id),
            Effect::ToolResult(_, result) => self.results.push(result),
            Effect::Admin(_) => {}
        }
    }

    fn answer_from_store(&mut self, effect: Effect) {
        let Self { assistant, store, now, .. } = self;
        let works = store.outcome != WriteOutcome::Failed;
        match effect {
            Effect::Load => assistant.handle_loaded(works.then(|| store.profile.clone()), *now),
            Effect::Select(id, table) => {
                let rows: TaskOutput =
                    Box::new(store.tables.get(table).cloned().unwrap_or_default());
                assistant.handle_task(id, works.then_some(rows), *now);
            }
            Effect::Flush(id, write) => {
                if works {
                    store.write(&write);
                }
                let is_saved = store.outcome == WriteOutcome::Saved;
                assistant.handle_task(id, is_saved.then(|| Box::new(()) as _), *now);
            }
            Effect::Store(write) => {
                if works {
                    store.write(&write);
                }
                assistant.handle_stored(store.outcome, *now);
            }
            _ => {}
        }
    }
}

fn log_in(config: &Arc<Config>, data: GameData, now: Time) -> Assistant {
    let who = Identity { name: "Player1".into(), id: Uuid::from_u128(1), is_bedrock: false };
    Assistant::new(config.clone(), Arc::default(), data, who, now)
}

/// An arrival in one of the game's dimensions, in survival mode.
pub fn arrival(dimension: &str, hashed_seed: i64) -> Arrival {
    let is_overworld = dimension == "overworld";
    let world = World { dimension: format!("minecraft:{dimension}"), hashed_seed, is_overworld };
    Arrival { world, game_mode: Some(GameMode::Survival), last_death: None }
}

/// A command tree of bare roots. `a>b` makes `a` an alias of the root `b`.
pub fn tree<'a>(roots: &[&'a str]) -> Event {
    let children = (1..=roots.len()).collect();
    let root = Node { kind: NodeKind::Root, children, redirect: None, is_executable: false };
    let literal = |entry: &&'a str| {
        let (name, target) = entry.split_once('>').unwrap_or((entry, ""));
        let redirect = roots.iter().position(|root| *root == target).map(|index| index + 1);
        let kind = NodeKind::Literal(name);
        Node { kind, children: Vec::new(), redirect, is_executable: true }
    };
    let nodes: Vec<_> = std::iter::once(root).chain(roots.iter().map(literal)).collect();
    Event::CommandTree(Some(Arc::new(CommandTree::new(&nodes, 0))))
}
