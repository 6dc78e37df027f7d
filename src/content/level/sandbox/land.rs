//! All that a sandbox world is at one moment. Saves and replays store these types by name.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use crate::content::MOST_BLOCKS;
use crate::content::frame::at_most;
use crate::world::life::Board;
use crate::world::{BlockId, CHUNK_CELLS, Extent, Grid, Node, Pos, Spot};

/// Ticks of a world's own time, which stands still while it is paused and can run faster than the match's.
pub type Age = u64;

/// How freely the player can build in a sandbox world.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, schemars::JsonSchema, clap::ValueEnum,
)]
#[serde(rename_all = "snake_case")]
pub enum Freedom {
    /// What is dug goes into the inventory, and only that can be built.
    Adventure,
    /// Every block without limit, with brushes, stamps, undo, and control of weather and time.
    #[default]
    Creative,
}

/// The weathers are places in the data's list.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Forecast {
    pub before: u16,
    pub now: u16,
    pub since: Age,
    pub until: Age,
}

/// Everything but blocks and animals. All chance comes from the seed and the age.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Ledger {
    pub seed: u64,
    pub age: Age,
    /// Ticks since midnight.
    pub clock: u32,
    pub weather: Forecast,
    /// Of the rules; on a Life board, the generation.
    pub steps: u64,
    /// What the next step of the rules goes by.
    pub facts: u64,
    /// The animals that the last step has called for.
    pub arrivals: Vec<(Pos, u16)>,
    /// The names of the world's own kinds of block, whose ids follow the data's.
    #[serde(deserialize_with = "at_most::<{ 2 * MOST_BLOCKS }, _, _>")]
    pub locals: Vec<String>,
    pub inventory: BTreeMap<BlockId, u32>,
    pub discovered: BTreeSet<BlockId>,
    /// The names of the animals that have lived here.
    pub sighted: BTreeSet<String>,
    pub births: u32,
}

impl Ledger {
    pub fn hour(&self, tuning: &crate::content::SandboxTuning) -> f32 {
        (self.clock % tuning.day()) as f32 * 24.0 / tuning.day() as f32
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Doing {
    #[default]
    Roaming,
    Foraging,
    Hunting,
    Fleeing,
    Homing,
    Sleeping,
}

/// Where an animal is going. It says where it is at every moment, so its shadows need nothing more.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Walk {
    pub from: Pos,
    pub steps: Vec<[i8; 3]>,
    pub began: Age,
    /// For each step.
    pub ticks: u8,
    pub doing: Doing,
}

/// What every machine knows of an animal.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Creature {
    pub species: u16,
    /// When it is grown up.
    pub adult: Age,
    pub walk: Walk,
}

/// What only its master knows.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Needs {
    pub home: Pos,
    pub starves: Age,
    pub dies: Age,
    pub breeds: Age,
    pub rests: Age,
    /// The way that has been found for it, and that it has not set out on yet.
    pub plan: Option<Walk>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Beast {
    pub id: u16,
    pub creature: Creature,
    pub needs: Needs,
}

/// A chunk's blocks and their progress, each as runs of a length and a value.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct PackedChunk {
    pub chunk: Node,
    pub blocks: Vec<(u16, BlockId)>,
    progress: Vec<(u16, u8)>,
}

/// Copying one is cheap, as the copies share their chunks until they change.
#[derive(Clone, Debug)]
pub struct Land {
    pub ledger: Ledger,
    pub grid: Grid,
    pub progress: Grid<u8>,
    /// With one, the grids are empty.
    pub board: Option<Board>,
}

impl Land {
    /// The longest side of a world, its greatest height, and its most blocks.
    pub const MOST_SIDE: i32 = 512;
    pub const MOST_HEIGHT: i32 = 256;
    pub const MOST_BLOCKS: usize = 512 * 128 * 512;

    pub fn can_be(size: Pos) -> bool {
        size.min() >= 1
            && size.max() <= Self::MOST_SIDE
            && size.y <= Self::MOST_HEIGHT
            && Extent(size).volume() <= Self::MOST_BLOCKS
    }

    pub fn of_grid(grid: Grid, ledger: Ledger) -> Self {
        Self { ledger, progress: Grid::new(grid.extent()), grid, board: None }
    }

    pub fn of_board(board: Board, ledger: Ledger) -> Self {
        Self { board: Some(board), ..Self::of_grid(Grid::new(Extent::new(1, 1, 1)), ledger) }
    }

    pub fn extent(&self) -> Extent {
        self.board.as_ref().map_or(self.grid.extent(), Board::extent)
    }

    /// The columns from one corner to another, both included.
    pub fn cropped(&self, low: Spot, high: Spot) -> Self {
        let (shift, size) = (Pos::new(low.x, 0, low.y), (high - low).add_scalar(1));
        let extent = Extent::new(size.x, self.extent().0.y, size.y);
        Self {
            ledger: Ledger { arrivals: Vec::new(), ..self.ledger.clone() },
            grid: Grid::from_par_fn(extent, |cell| self.grid.get(cell + shift)),
            progress: Grid::from_par_fn(extent, |cell| self.progress.get(cell + shift)),
            board: None,
        }
    }

    pub fn pack(&self, chunk: Pos) -> PackedChunk {
        fn runs<T: Copy + Default + PartialEq>(cells: Option<&[T; CHUNK_CELLS]>) -> Vec<(u16, T)> {
            cells
                .iter()
                .filter(|it| ***it != [T::default(); CHUNK_CELLS])
                .flat_map(|it| it.chunk_by(T::eq))
                .map(|run| (run.len() as u16, run[0]))
                .collect()
        }
        PackedChunk {
            chunk: self.grid.chunk_extent().node(chunk),
            blocks: runs(self.grid.chunk(chunk)),
            progress: runs(self.progress.chunk(chunk)),
        }
    }

    /// The chunks that differ from those of an earlier state.
    pub fn changes_since(&self, earlier: &Self) -> Vec<PackedChunk> {
        let has_changed = |&chunk: &Pos| {
            !self.grid.agrees(&earlier.grid, chunk) || !self.progress.agrees(&earlier.progress, chunk)
        };
        self.grid.chunk_extent().cells().filter(has_changed).map(|chunk| self.pack(chunk)).collect()
    }

    /// The kinds of block that lie in the world, or that its players have or have had.
    pub fn kinds_in_use(&self) -> BTreeSet<BlockId> {
        let mut is_used = vec![false; usize::from(u16::MAX) + 1];
        is_used[0] = true;
        for chunk in self.grid.chunk_extent().cells().filter_map(|chunk| self.grid.chunk(chunk)) {
            chunk.iter().for_each(|block| is_used[usize::from(block.0)] = true);
        }
        let lying = (0..=u16::MAX).filter(|&id| is_used[usize::from(id)]).map(BlockId);
        lying.chain(self.ledger.inventory.keys().chain(&self.ledger.discovered).copied()).collect()
    }

    /// Gives nothing for a chunk that does not fit the world, or has an id of `kinds` or more.
    pub fn unpack(&mut self, packed: &PackedChunk, kinds: usize) -> Option<()> {
        fn cells<T: Copy + Default>(runs: &[(u16, T)]) -> Option<[T; CHUNK_CELLS]> {
            let mut cells = [T::default(); CHUNK_CELLS];
            let end = runs.iter().try_fold(0, |at, &(length, value)| {
                cells
                    .get_mut(at..at + usize::from(length))
                    .map(|it| it.fill(value))
                    .map(|()| at + usize::from(length))
            })?;
            (end == CHUNK_CELLS || runs.is_empty()).then_some(cells)
        }
        let chunks = self.grid.chunk_extent();
        let is_known = packed.chunk.index() < chunks.volume()
            && packed.blocks.iter().all(|run| usize::from(run.1.0) < kinds);
        let (blocks, progress) = cells(&packed.blocks).zip(cells(&packed.progress)).filter(|_| is_known)?;
        self.grid.set_chunk(chunks.pos(packed.chunk), &blocks);
        self.progress.set_chunk(chunks.pos(packed.chunk), &progress);
        Some(())
    }
}
