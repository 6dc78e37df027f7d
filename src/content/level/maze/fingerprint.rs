//! Tells whether two scores or times were made under the same conditions.

use serde_json::{Value, json};
use xxhash_rust::xxh3::{Xxh3, xxh3_64};

use super::{Block, Item, Maze, MonsterStart};
use crate::content::{Effect, Name, Tuning};

impl Maze {
    /// Covers the cells, how they live, what lies and walks in them, the speeds and the scoring, but no looks and no
    /// words. Users' records are filed under it, so what goes in must never change: a new value may join only where it
    /// differs from its default. A change to how the program itself scores must add a value.
    pub fn fingerprint(&self) -> u64 {
        let digest = |value: Value| xxh3_64(value.to_string().as_bytes()).to_le_bytes();
        let blocks: Vec<_> = self.blocks.iter().map(|block| digest(self.block_rules(block))).collect();
        let items: Vec<_> = self.items.iter().map(|item| digest(item_rules(item))).collect();

        let mut hash = Xxh3::new();
        hash.update(&digest(json!([
            [self.gravity, self.dark],
            self.seconds,
            self.extent().0,
            self.starts.iter().map(|start| json!([start.cell, start.facing])).collect::<Value>(),
            self.links.iter().map(|link| json!(link)).collect::<Value>(),
            self.monsters.iter().map(monster_rules).collect::<Value>(),
            tuning_rules(self.tuning()),
            self.living_rules(),
        ])));
        for cell in self.extent().cells() {
            hash.update(&blocks[usize::from(self.grid.get(cell).0)]);
            if let Some(item) = self.placed.get(cell) {
                hash.update(&items[usize::from(item.0)]);
            }
        }
        hash.digest()
    }

    fn block_rules(&self, block: &Block) -> Value {
        let successors = [block.opened, block.crumbled].map(|it| it.map(|id| cell_rules(self.block(id))));
        json!([cell_rules(block), successors])
    }

    fn living_rules(&self) -> Value {
        let Some(living) = &self.living else { return Value::Null };
        let climate = &living.climate;
        let weather =
            |&(id, ticks): &(u16, u32)| json!([living.nature.weathers[usize::from(id)].0.as_str(), ticks]);
        let kind = |name: &str| {
            let rules =
                ["cells", "blocks"].into_iter().find_map(|section| self.written(&[section, name, "rules"]));
            let block = self.blocks.iter().find(|block| block.name.as_str() == name);
            json!([name, rules.map(canonical), block.map(|block| self.block_rules(block))])
        };
        json!([
            living.world,
            [climate.beat, climate.day.unwrap_or(0)],
            climate.first_hour,
            climate.spells.iter().map(weather).collect::<Value>(),
            living.kinds.iter().map(|name| kind(name.as_str())).collect::<Value>(),
        ])
    }
}

/// The same for every order of its keys, and for `1` and `1.0`.
fn canonical(written: Value) -> Value {
    match written {
        Value::Number(number) => number.as_f64().into(),
        Value::String(word) => Name::from(word).as_str().into(),
        Value::Array(items) => items.into_iter().map(canonical).collect(),
        Value::Object(mut map) => {
            map.sort_keys();
            map.into_iter().map(|(key, value)| (key, canonical(value))).collect()
        }
        other => other,
    }
}

fn cell_rules(Block { kind, facing, .. }: &Block) -> Value {
    json!([
        kind.admits,
        [
            kind.floor,
            kind.ladder,
            kind.updraft,
            kind.one_way,
            kind.tunnel,
            kind.hides,
            kind.deadly,
            kind.slippery
        ],
        (kind.pace, kind.conveys),
        (kind.one_way || kind.conveys.is_some()).then_some(facing),
        kind.opens.as_ref().map(|opens| opens.with.as_str()),
        kind.crumbles.as_ref().map(|crumbles| [crumbles.after, crumbles.back]),
    ])
}

fn item_rules(Item { kind, .. }: &Item) -> Value {
    let effect = |effect: &Effect| match effect {
        Effect::Score(points) => json!(["score", points]),
        Effect::Life => json!("life"),
        Effect::Grant { status, seconds } => json!(["grant", status, seconds]),
        Effect::Stun { reach, seconds } => json!(["stun", reach, seconds]),
        Effect::Open(tool) => json!(["open", tool.as_str()]),
        Effect::Teleport => json!("teleport"),
        Effect::SwitchLights => json!("switch_lights"),
        Effect::Checkpoint => json!("checkpoint"),
        Effect::Recall => json!("recall"),
        Effect::Time(seconds) => json!(["time", seconds]),
        Effect::Reverse(seconds) => json!(["reverse", seconds]),
    };
    json!([
        [kind.pellet, kind.fixed, kind.lasting],
        kind.charges,
        kind.effects.iter().map(effect).collect::<Value>()
    ])
}

fn monster_rules(MonsterStart { start, kind }: &MonsterStart) -> Value {
    json!([
        start.cell,
        start.facing,
        kind.strategy,
        kind.speed,
        kind.search_radius,
        kind.talk_radius,
        kind.dark_sight
    ])
}

/// Every field is named, so that whoever adds one has to decide about it.
fn tuning_rules(tuning: &Tuning) -> Value {
    let Tuning {
        lives,
        most_lives,
        speed,
        run,
        run_seconds,
        rest_seconds,
        haste,
        climb,
        fall_speed,
        corner,
        turn_memory,
        dying_seconds,
        safe_seconds,
        magnet_radius,
        catch_score,
        catch_doublings,
        wake_seconds,
        wake_gap,
        return_seconds,
        hunt_seconds,
        lull_seconds,
        memory_seconds,
        flee_radius,
        flee_pace,
        dark_sight,
        detour,
        pounce,
        monster_pace,
        sealed_seconds,
        penned_seconds,
        opened_seconds,
        contest_seconds: _,
        chaser_speed: _,
        orb: _,
        theme: _,
        lay_monsters: _,
    } = tuning;
    json!([
        [lives, most_lives, dying_seconds, safe_seconds, magnet_radius, catch_score, catch_doublings],
        [speed, run, run_seconds, rest_seconds, haste, climb, fall_speed, corner, turn_memory],
        [wake_seconds, wake_gap, return_seconds, hunt_seconds, lull_seconds, memory_seconds],
        [flee_radius, flee_pace, dark_sight, detour, pounce, monster_pace],
        [sealed_seconds, penned_seconds, opened_seconds],
    ])
}
