//! Reads Golly's macrocell format for two states: a quadtree in which equal squares are written once.
//!
//! A few lines can stand for more cells than any memory holds. So each node is measured as it is read, and the
//! tree is unfolded only if it is within the limits.

use super::shape::{Area, Point, Shape};
use super::{MOST_RUN_SIDE, Mistake, Pattern, dialects, filled_lines, read_lines};

pub const TAG: &str = "[M2]";

/// A node of level `n` is a square of 2ⁿ cells a side.
const LEAF_LEVEL: u32 = 3;
const LEAF_SIDE: usize = 1 << LEAF_LEVEL;
/// The level at which a node's row is one word.
const TILE_LEVEL: u32 = 6;
/// Coordinates must fit 64 bits.
const MOST_LEVEL: u32 = 60;
/// The most tiles with life in them: twice as many as the largest board that is played on has.
const MOST_TILES: u32 = 32_768;

struct Node {
    level: u32,
    content: Content,
    /// What holds its life, counted from its own corner.
    area: Option<Area>,
    /// How many tiles with life it unfolds to.
    tiles: u32,
}

enum Content {
    /// A row for each byte, with the westmost cell in the lowest bit.
    Leaf([u8; LEAF_SIDE]),
    /// The numbers of the north-west, north-east, south-west and south-east nodes. Zero is an empty one.
    Branch([u32; 4]),
}

/// The nodes in the file's order. They are numbered from one.
#[derive(Default)]
struct Tree {
    nodes: Vec<Node>,
}

pub fn read(pattern: &mut Pattern, text: &str) -> Result<(), Mistake> {
    // Such a file's rule would be refused first, and say less.
    if filled_lines(text).any(|line| line.starts_with("1 ")) {
        let cause = "this is a multi-state macrocell file, and only those of two states can be opened";
        return Err(Mistake { line: 1, cause: cause.to_owned() });
    }
    let mut tree = Tree::default();
    read_lines(text, |line| {
        let line = line.trim();
        let node = match line.chars().next() {
            None | Some('[') => return Ok(()),
            Some('#') if line.starts_with("#FRAME") => return Err(dialects::refusal("a Golly timeline")),
            Some('#') => return pattern.read_comment(line),
            Some('.' | '*' | '$') => read_leaf(line)?,
            Some(_) => tree.read_branch(line)?,
        };
        tree.nodes.push(node);
        Ok(())
    })?;
    tree.unfold(&mut pattern.shape).map_err(|cause| Mistake { line: text.lines().count(), cause })
}

fn read_leaf(line: &str) -> Result<Node, String> {
    let mut rows = [0; LEAF_SIDE];
    let mut area: Option<Area> = None;
    for (y, row) in line.split('$').enumerate() {
        for (x, symbol) in row.chars().enumerate() {
            match symbol {
                '.' => {}
                '*' if x < LEAF_SIDE && y < LEAF_SIDE => {
                    rows[y] |= 1 << x;
                    let cell = Area::of_run(Point::new(x as i64, y as i64), 1);
                    area = Some(area.map_or(cell, |area| area.union(cell)));
                }
                '*' => return Err("a macrocell leaf has at most 8×8 cells".to_owned()),
                _ => return Err(format!("`{symbol}` is neither dead (`.`) nor alive (`*`)")),
            }
        }
    }
    Ok(Node { level: LEAF_LEVEL, content: Content::Leaf(rows), area, tiles: area.is_some().into() })
}

impl Tree {
    fn read_branch(&self, line: &str) -> Result<Node, String> {
        let numbers: Result<Vec<u32>, _> = line.split_whitespace().take(6).map(str::parse).collect();
        let Ok(&[level, north_west, north_east, south_west, south_east]) = numbers.as_deref() else {
            return Err(
                "expected a macrocell node: its level, and the numbers of four earlier nodes".to_owned()
            );
        };
        if level <= LEAF_LEVEL {
            return Err("a macrocell node with children has a level of 4 or more".to_owned());
        }
        if level > MOST_LEVEL {
            return Err(format!(
                "this node has a size of 2^{level}, and the limit for a pattern is {MOST_RUN_SIDE} cells a side"
            ));
        }
        let children = [north_west, north_east, south_west, south_east];
        for number in children {
            if number > 0 && self.node(number).is_none_or(|child| child.level != level - 1) {
                return Err(format!("there is no node {number} of level {} before this line", level - 1));
            }
        }
        let living = || self.living_children(level, children);
        let area = living().filter_map(|(offset, child)| Some(child.area?.moved(offset))).reduce(Area::union);
        let tiles = if level > TILE_LEVEL {
            living().map(|(_, child)| child.tiles).fold(0, u32::saturating_add)
        } else {
            area.is_some().into()
        };
        Ok(Node { level, content: Content::Branch(children), area, tiles })
    }

    fn node(&self, number: u32) -> Option<&Node> {
        self.nodes.get(number.checked_sub(1)? as usize)
    }

    /// Each with its corner, counted from that of their parent.
    fn living_children(&self, level: u32, children: [u32; 4]) -> impl Iterator<Item = (Point, &Node)> {
        let half = 1 << (level - 1);
        let offsets = [Point::zeros(), Point::new(half, 0), Point::new(0, half), Point::new(half, half)];
        offsets.into_iter().zip(children).filter_map(|(offset, number)| {
            self.node(number).filter(|child| child.area.is_some()).map(|child| (offset, child))
        })
    }

    /// The last node is the root.
    fn unfold(&self, shape: &mut Shape) -> Result<(), String> {
        let Some((root, others)) = self.nodes.split_last() else { return Ok(()) };
        if others.iter().any(|node| node.level >= root.level) {
            return Err(
                "the last node does not hold all the others, so the file may have been cut short".into()
            );
        }
        let size = root.area.unwrap_or_default().size();
        if size.max() > MOST_RUN_SIDE {
            return Err(format!(
                "this pattern has a size of {}×{}, and the limit is {MOST_RUN_SIDE} cells a side",
                size.x, size.y
            ));
        }
        if root.tiles > MOST_TILES {
            return Err(format!(
                "this pattern has life in {} squares of 64×64 cells, and the limit is {MOST_TILES}",
                root.tiles
            ));
        }
        // Golly puts the corner of the root's south-east quarter at 0,1.
        let half = 1 << (root.level - 1);
        self.unfold_node(root, Point::new(-half, 1 - half), shape);
        Ok(())
    }

    fn unfold_node(&self, node: &Node, corner: Point, shape: &mut Shape) {
        if node.level > TILE_LEVEL
            && let Content::Branch(children) = node.content
        {
            for (offset, child) in self.living_children(node.level, children) {
                self.unfold_node(child, corner + offset, shape);
            }
        } else {
            let mut tile = [0; 1 << TILE_LEVEL];
            self.draw(node, Point::zeros(), &mut tile);
            for (y, bits) in (0..).zip(tile) {
                shape.add_word(corner + Point::new(0, y), bits);
            }
        }
    }

    /// Puts a node into the rows of the tile that it lies in.
    fn draw(&self, node: &Node, corner: Point, tile: &mut [u64]) {
        match node.content {
            Content::Leaf(rows) => {
                for (row, bits) in tile[corner.y as usize..].iter_mut().zip(rows) {
                    *row |= u64::from(bits) << corner.x;
                }
            }
            Content::Branch(children) => {
                for (offset, child) in self.living_children(node.level, children) {
                    self.draw(child, corner + offset, tile);
                }
            }
        }
    }
}
