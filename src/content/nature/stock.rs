//! A maze's cells and a course's surfaces, as the kinds of block that rules work on.

use std::collections::BTreeSet;

use super::Nature;
use crate::content::catalog::References;
use crate::content::{Admits, Block, Catalog, CellKind, Name, SurfaceKind, Table};

/// What rules see over a tile that a ball has rolled on since their last step.
pub const BALL: &str = "ball";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stock {
    /// The sandbox's blocks are among them, with their rules.
    Cells,
    Surfaces,
}

impl Stock {
    fn section(self) -> &'static str {
        if self == Self::Cells { "cells" } else { "surfaces" }
    }

    /// A sandbox block that stands in a maze does not bring it to life.
    pub(in crate::content) fn has_own_rules(self, catalog: &Catalog, name: &Name) -> bool {
        match self {
            Self::Cells => !catalog.cells[name].rules.is_empty() && !catalog.blocks.contains_key(name),
            Self::Surfaces => catalog.surfaces.get(name).is_some_and(|it| !it.rules.is_empty()),
        }
    }

    fn kinds(self, catalog: &Catalog) -> Table<CellKind> {
        let as_block = |(name, surface): (&Name, &SurfaceKind)| {
            let (tags, rules) = (surface.tags.clone(), surface.rules.clone());
            let admits = if surface.gone { Admits::Everyone } else { Admits::Nobody };
            (name.clone(), CellKind { admits, tags, rules, ..CellKind::default() })
        };
        match self {
            Self::Cells => catalog.blocks.clone().into_iter().chain(catalog.cells.clone()).collect(),
            Self::Surfaces => {
                let others = ["air", BALL].map(|name| (name.into(), CellKind::default()));
                catalog.surfaces.iter().map(as_block).chain(others).collect()
            }
        }
    }

    /// Some kinds, and all that they can turn into.
    pub(in crate::content) fn descendants<'a>(
        self,
        catalog: &'a Catalog,
        names: impl Iterator<Item = &'a Name>,
    ) -> BTreeSet<Name> {
        self.lineage(catalog, names).into_iter().cloned().collect()
    }

    /// Some kinds, then what their rules turn them into, and so on.
    pub(in crate::content) fn lineage<'a>(
        self,
        catalog: &'a Catalog,
        names: impl Iterator<Item = &'a Name>,
    ) -> Vec<&'a Name> {
        let successors = |name: &&'a Name| {
            let rules = match self {
                Self::Cells => catalog.cell_or_block(name).map(|it| &it.rules),
                Self::Surfaces => catalog.surfaces.get(name).map(|it| &it.rules),
            };
            rules.into_iter().flatten().filter_map(|rule| rule.becomes.as_ref())
        };
        let firsts: Vec<&Name> = names.collect();
        let search = pathfinding::prelude::bfs_reach(None, |name: &Option<&'a Name>| match name {
            Some(name) => successors(name).map(Some).collect::<Vec<_>>(),
            None => firsts.iter().copied().map(Some).collect(),
        });
        search.flatten().collect()
    }

    /// With the rules of some kinds only, so that no other kind's can change their dice.
    pub(in crate::content) fn nature(
        self,
        catalog: &Catalog,
        ruled: &BTreeSet<Name>,
        check: &mut References,
    ) -> Nature {
        let blocks = self.kinds(catalog).into_iter().map(|(name, kind)| Block::plain(name, kind)).collect();
        // The lowest floor is at a height of 1.
        Nature::compile(catalog, (self.section(), blocks), |name| ruled.contains(name), -1, check)
    }

    pub(super) fn check(self, catalog: &Catalog, check: &mut References) {
        let ruled = |(name, kind): (Name, CellKind)| {
            (!kind.rules.is_empty() && (self == Self::Surfaces || catalog.cells.contains_key(&name)))
                .then_some((name, kind))
        };
        let ruled: Table<CellKind> = self.kinds(catalog).into_iter().filter_map(ruled).collect();
        for (name, kind) in &ruled {
            for (index, rule) in kind.rules.iter().enumerate() {
                let path = [self.section(), name.as_str(), "rules", &index.to_string()];
                let leaves_the_course = rule.swaps.is_some_and(|offset| offset[1] != 0)
                    || rule.becomes.as_ref().is_some_and(|it| it.as_str() == BALL);
                if rule.spawns.is_some() {
                    check.refuse(&path, "animals live only in the sandbox");
                } else if self == Self::Surfaces && leaves_the_course {
                    check.refuse(&path, "a tile neither becomes a ball nor swaps up or down");
                } else if self == Self::Surfaces
                    && let Some(surface) = rule.becomes.as_ref().and_then(|it| catalog.surfaces.get(it))
                    && (surface.goal || surface.checkpoint || surface.crumbles.is_some())
                {
                    check.refuse(
                        &path,
                        "goals, checkpoints and surfaces with `crumbles` work only where they are drawn",
                    );
                }
            }
        }
        if self == Self::Surfaces {
            for name in catalog.surfaces.keys().filter(|name| ["air", BALL].contains(&name.as_str())) {
                check.refuse(
                    &["surfaces", name.as_str()],
                    "this name means something else in rules; choose another",
                );
            }
        }
        self.nature(catalog, &ruled.into_keys().collect(), check);
    }
}
