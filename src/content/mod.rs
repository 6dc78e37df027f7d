//! Reading and validating data, levels and imported files.

mod assets;
mod catalog;
mod cells;
mod files;
mod interface;
mod items;
mod level;
mod library;
mod marble;
mod models;
mod monsters;
mod problem;
mod settings;
mod themes;
mod tuning;
mod values;
mod vox;
mod yaml;

pub use assets::Asset;
pub use catalog::{Catalog, OrbKind};
pub use cells::{Admits, CellKind, Look};
pub use files::{Files, Source};
pub use interface::{Action, Cameras, Chord, Interface, Lens, Texts, View};
pub use items::{Effect, ItemKind, Light, Reach, Status};
pub use level::{
    Base, Block, Bundle, Course, Gate, Ground, Item, ItemId, Kind, Leap, Level, Maze, Medal, MonsterStart,
    Pickup, Start, Thing,
};
pub use library::Library;
pub use marble::{Behaviour, MarbleTuning, SurfaceKind, ThingKind};
pub use models::{Limb, Model, Movement, Part, Pose, Shape, Wave};
pub use monsters::{MonsterKind, Strategy};
pub use problem::{Problem, Problems, plain, unknown};
pub use settings::{Settings, user_folders};
pub use themes::{Paint, Pattern, Texture, Theme};
pub use tuning::Tuning;
pub use values::{Name, Number, Rgb, Seconds, Table, Triple};
pub use vox::Voxels;
