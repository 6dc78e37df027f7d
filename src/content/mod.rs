//! Reading and validating data, levels and imported files.

mod assets;
mod catalog;
mod cells;
mod files;
pub mod foreign;
pub mod frame;
mod interface;
mod items;
mod kept;
mod level;
mod library;
mod marble;
mod models;
mod monsters;
mod nature;
pub mod plan;
mod problem;
mod progress;
mod reference;
mod restore;
pub mod schema;
mod settings;
mod sounds;
mod stamp;
mod storing;
mod themes;
mod tuning;
pub mod v1;
mod values;
mod vox;
mod watch;
mod yaml;

pub use assets::Asset;
pub use catalog::{Catalog, OrbKind};
pub use cells::{Admits, CellKind, Look};
pub use files::{Files, Source, extension};
pub use interface::{
    Action, Bridge, Button, Cameras, Chord, Interface, Key, Lens, Lesson, Palette, PlanColors, Texts, View,
    Waypoint, fallbacks,
};
pub use items::{Effect, ItemKind, Light, Reach, Status};
pub use kept::{Kept, Unreadable};
pub use level::sandbox::{
    Age, Beast, Cover, Creature, Doing, Forecast, Freedom, Land, Ledger, LifePattern, Needs, Order,
    PackedChunk, PatternFormat, Portrait, Sandbox, Saved, Walk, write_pattern,
};
pub use level::{
    Audience, Base, Block, Bundle, Cell, Course, CoursePreview, Gate, Ground, Height, Item, ItemId, Kind,
    Leap, Level, Living, Maze, MazePreview, Medal, MonsterStart, Pickup, Piece, Preview, Revision, Sheet,
    Sign, Sketch, Start, Thing, write_lay,
};
pub use library::{Library, Tweak};
pub use marble::{Behaviour, MarbleTuning, SurfaceKind, ThingKind};
pub use models::{Limb, Model, Movement, Part, Pose, Shape, Wave};
pub use monsters::{MonsterKind, Strategy};
pub use nature::{
    AnimalKind, BALL, Biome, Climate, Column, Conditions, Country, Curve, Fall, Gait, MOST_BLOCKS, Nature,
    POST, RuleEntry, STEEPEST, SandboxTuning, Species, TerrainKind, WeatherKind, is_between,
};
pub use problem::{Problem, Problems, plain, unknown};
pub use progress::{GameSpeed, MazeRecord, Progress};
pub use reference::reference;
pub use restore::{RestorePoint, SaveKind};
pub use settings::{Difficulty, Quality, Settings, Volumes, WindowMode, user_folders};
pub use sounds::{Note, Sound, Voice, Waveform};
pub use stamp::{NamedStamp, Stamp};
pub use storing::{
    NoRestorePoint, is_write_protected, replace_file, replace_scratch_file, save_file, take_turn, unused_file,
};
pub use themes::{Paint, Pattern, Texture, Theme};
pub use tuning::Tuning;
pub use values::{Name, Number, Rgb, Seconds, TICKS_A_SECOND, Table, Triple};
pub use vox::Voxels;
pub use watch::Watch;
