//! What has been discovered, and hints at what has not. In a creative world it lists everything.

use super::{Builder, Deed};
use crate::content::{Name, Rgb, Texts};
use crate::sandbox::Globe;
use crate::scene::{SandboxStage, Stage};
use crate::ui::Entry;
use crate::world::BlockId;

/// A block or an animal that has a title.
struct Subject<'a> {
    block: Option<BlockId>,
    species: Option<usize>,
    title: &'a str,
    about: &'a str,
    hint: &'a str,
    /// The length of the chain of discoveries that leads to it.
    depth: usize,
    is_known: bool,
    is_next: bool,
}

/// Blocks and then animals, each in the order in which they can be found.
fn subjects(globe: &Globe) -> Vec<Subject<'_>> {
    let (nature, ledger, blocks) = (&globe.level.nature, &globe.land.ledger, &globe.level.catalog.blocks);
    let subject = |[title, about, hint]: [_; 3], after: &Option<Name>, is_known: bool| Subject {
        block: None,
        species: None,
        depth: std::iter::successors(after.as_ref(), |&name| blocks.get(name)?.after.as_ref())
            .take(32)
            .count(),
        is_next: !is_known
            && after
                .as_ref()
                .is_none_or(|name| nature.block_id(name).is_some_and(|it| ledger.discovered.contains(&it))),
        is_known,
        title,
        about,
        hint,
    };
    let kinds = (0..).map(BlockId).zip(&nature.blocks).map(|(id, block)| (id, &block.kind));
    let kinds = kinds.map(|(id, it)| Subject {
        block: Some(id),
        ..subject([&*it.title, &it.about, &it.hint], &it.after, ledger.discovered.contains(&id))
    });
    let animals = nature.species.iter().enumerate().map(|(at, it)| Subject {
        species: Some(at),
        ..subject(
            [&it.kind.title, &it.kind.about, &it.kind.hint],
            &it.kind.after,
            ledger.sighted.contains(it.name.as_str()),
        )
    });
    let mut all: Vec<Subject> = kinds.chain(animals).filter(|it| !it.title.is_empty()).collect();
    all.sort_by_key(|it| (it.block.is_none(), it.depth));
    all
}

/// The title and the hint of the nearest discovery on the way to an animal, or else of any.
pub fn next_hint(globe: &Globe) -> Option<(&str, &str)> {
    let (level, all) = (&globe.level, subjects(globe));
    let unknown = all.iter().filter(|it| !it.is_known).filter_map(|it| level.nature.species.get(it.species?));
    let wanted = unknown.min_by_key(|it| it.name != level.tuning().first_animal);
    let chain = std::iter::successors(wanted.and_then(|it| it.kind.after.as_ref()), |&name| {
        level.catalog.blocks.get(name)?.after.as_ref()
    });
    let chain: Vec<BlockId> = chain.take(32).filter_map(|name| level.nature.block_id(name)).collect();
    let is_on_the_way = |it: &&Subject| {
        it.block.map_or(wanted.is_some_and(|wanted| wanted.kind.title == it.title), |block| {
            chain.contains(&block)
        })
    };
    let next = all.iter().filter(|it| it.is_next);
    next.clone().find(is_on_the_way).or(next.min_by_key(|it| it.depth)).map(|it| (it.title, it.hint))
}

impl Builder {
    /// In an adventure, puts what has been dug into a free slot, and names what is new.
    pub(super) fn discover(&mut self, globe: &Globe) -> Option<String> {
        let stock = (!globe.is_free() && !globe.level.is_life).then_some(&globe.land.ledger.inventory)?;
        for (&block, _) in stock.iter().filter(|it| *it.1 > 0) {
            let is_spare = |slot: Option<BlockId>| {
                slot.is_none_or(|own| stock.get(&own).is_none_or(|&count| count == 0))
            };
            let spare = self
                .slots
                .iter()
                .position(Option::is_none)
                .or(self.slots.iter().position(|&slot| is_spare(slot)));
            spare
                .filter(|_| !self.slots.contains(&Some(block)))
                .into_iter()
                .for_each(|at| self.slots[at] = Some(block));
        }
        let now: Vec<String> =
            subjects(globe).iter().filter(|it| it.is_known).map(|it| it.title.to_owned()).collect();
        let before = self.known.replace(now.clone())?;
        now.into_iter().find(|title| !before.contains(title))
    }

    pub(super) fn entry(&self, block: BlockId, globe: &Globe, stage: &SandboxStage) -> Entry<Deed> {
        let (kind, count) =
            (&globe.block(block).kind, globe.land.ledger.inventory.get(&block).copied().unwrap_or(0));
        Entry {
            dots: Vec::new(),
            icon: stage.icon(block).map(|figure| (figure.clone(), Rgb::WHITE)),
            title: kind.title.clone(),
            about: kind.about.clone(),
            count: (!globe.is_free()).then_some(count),
            lit: false,
            deed: Some(Deed::Take(block)),
        }
    }

    /// With the journal's title.
    pub(super) fn entries(
        &self,
        globe: &Globe,
        stage: &SandboxStage,
        texts: &Texts,
    ) -> (String, Vec<Entry<Deed>>) {
        let all = subjects(globe);
        let entry = |it: &Subject| match (it.block, it.species.map(|at| &globe.level.nature.species[at].kind))
        {
            _ if !it.is_known && !globe.is_free() => {
                let (title, about) =
                    if it.is_next { (it.title, it.hint) } else { ("", texts.get("journal_far")) };
                Entry {
                    title: title.to_owned(),
                    about: about.to_owned(),
                    lit: it.is_next,
                    ..Entry::default()
                }
            }
            (Some(block), _) => self.entry(block, globe, stage),
            (_, kind) => {
                let icon =
                    kind.and_then(|kind| Some((stage.wardrobe().figure(&kind.model)?.clone(), kind.color)));
                Entry {
                    icon,
                    title: it.title.to_owned(),
                    about: format!("{} {}", it.about, it.hint),
                    ..Entry::default()
                }
            }
        };
        let found = all.iter().filter(|it| it.is_known).count();
        let title = if globe.is_free() {
            texts.get("tool_blocks").to_owned()
        } else {
            texts.fill("journal_title", &[&found, &all.len()])
        };
        (title, all.iter().map(entry).collect())
    }
}
