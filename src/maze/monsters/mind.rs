//! What only a monster's master knows.

use std::collections::BTreeMap;

use serde::Serialize;
use specs::{Component, DenseVecStorage};

use crate::sim::{SubjectId, Tick};
use crate::world::{Direction, Node, Reached};

/// Where an orb was last seen or said to be.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub(super) struct Rumour {
    pub cell: Node,
    pub heading: Direction,
    pub forget: Tick,
}

/// The route that another monster has announced.
#[derive(Clone, Debug, Serialize)]
pub(super) struct Partner {
    pub distance: u32,
    /// From the orb backwards.
    pub cells: Vec<Node>,
    pub forget: Tick,
}

/// The steps still to take, the last one first.
#[derive(Clone, Debug, Default, Serialize)]
pub(super) struct Route(pub Vec<(Node, Direction)>);

impl<'a> FromIterator<&'a Reached> for Route {
    fn from_iter<I: IntoIterator<Item = &'a Reached>>(trace: I) -> Self {
        Self(trace.into_iter().map(|step| (step.node, step.via)).collect())
    }
}

#[derive(Component, Clone, Debug, Default, Serialize)]
pub struct Mind {
    pub(super) wake: Tick,
    /// Its path or mood has changed in this tick.
    pub(super) has_news: bool,
    pub(super) route: Route,
    pub(super) rumour: Option<Rumour>,
    pub(super) partners: BTreeMap<SubjectId, Partner>,
    /// When a patroller was last in each cell.
    pub(super) visited: BTreeMap<Node, Tick>,
    /// It has been turned round. Recorded hashes leave this out; they cover the route that comes of it.
    #[serde(skip)]
    pub(super) retreat: Option<Retreat>,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Retreat {
    pub until: Tick,
    pub is_planned: bool,
}

impl Mind {
    pub fn waking_at(wake: Tick) -> Self {
        Self { wake, ..Self::default() }
    }

    /// The cells that it means to walk, in order.
    pub fn route(&self) -> impl Iterator<Item = Node> {
        self.route.0.iter().rev().map(|step| step.0)
    }
}
