//! Every reader of what comes from outside, with samples to damage. `tools/fuzz` uses them too.
//!
//! Checksums would turn nearly all damage away at the door, so the samples hold what lies under them.

use std::io::Cursor;
use std::sync::LazyLock;

use orbarium::content::{
    Audience, Course, Kept, Level, Library, LifePattern, Maze, NamedStamp, Progress, Quality, Sandbox,
    Settings, Sketch, Source, View, frame,
};
use orbarium::game::lan::{Down, Guest, Packed, Party, Up};
use orbarium::game::{self, Controls, Live, Match};
use orbarium::net::{Arrival, Client, Server};
use orbarium::replay::Keyframe;
use orbarium::scene::{Moment, stage};
use orbarium::sim::{Game, Mode, PostOffice, Seat, Setup, Stride, SubjectId, Tick};
use serde::ser::{Serialize, SerializeTuple, Serializer};

use super::network::{Lan, Network, Weather, attendance, hosting, machine};

pub struct Reader {
    pub name: &'static str,
    pub samples: fn() -> Vec<Vec<u8>>,
    /// Says whether the input was accepted. It must not panic.
    pub read: fn(&[u8]) -> bool,
}

pub const READERS: [Reader; 11] = [
    Reader { name: "level", samples: level_samples, read: level },
    Reader {
        name: "lay",
        samples: || vec![b"%%%%%%%\n%P.o G%\n%.%%%.%\n%.....%\n%%%%%%%\n".into()],
        read: |it| plays("it.lay", it),
    },
    Reader { name: "pattern", samples: pattern_samples, read: pattern },
    Reader {
        name: "vox",
        samples: || vec![include_bytes!("../../data/stamps/cottage.vox").into()],
        read: vox,
    },
    Reader { name: "settings", samples: settings_samples, read: settings },
    Reader { name: "world", samples: world_samples, read: |it| world(WORLD, it) },
    Reader {
        name: "world_v1",
        samples: || WORLDS_V1.map(world_sample).into(),
        read: |it| world(WORLD_V1, it),
    },
    Reader {
        name: "replay_v1",
        samples: || (0..4).map(|game| joined(game, &RECORDED_V1[game][1..4])).collect(),
        read: |it| replay(REPLAY_V1, &RECORDED_V1, it),
    },
    Reader {
        name: "replay",
        samples: || (0..4).map(|game| joined(game, &RECORDED[game][1..])).collect(),
        read: |it| replay(REPLAY, &RECORDED, it),
    },
    Reader {
        name: "guest",
        samples: || (0..4).map(|game| joined(game, &talk(game).0)).collect(),
        read: from_a_guest,
    },
    Reader {
        name: "host",
        samples: || (0..4).map(|game| joined(game, &talk(game).1)).collect(),
        read: from_a_host,
    },
];

const TEXTS: [&str; 4] = [
    include_str!("../fixtures/maze-1.yaml"),
    include_str!("../fixtures/course-1.yaml"),
    include_str!("../fixtures/sandbox-1.yaml"),
    include_str!("../fixtures/life-1.yaml"),
];
const WORLD: &[u8] = b"Orbarium world\n\x02\0\0\0";
const REPLAY: &[u8] = b"Orbarium replay\n\x02\0\0\0";
const WORLD_V1: &[u8] = b"Orbarium world\n\x01\0\0\0";
const REPLAY_V1: &[u8] = b"Orbarium replay\n\x01\0\0\0";
const WORLDS_V1: [&[u8]; 2] =
    [include_bytes!("../fixtures/world-1.orb"), include_bytes!("../fixtures/board-1.orb")];
const REPLAYS_V1: [&[u8]; 4] = [
    include_bytes!("../fixtures/alone-1.replay"),
    include_bytes!("../fixtures/course-1.replay"),
    include_bytes!("../fixtures/world-1.replay"),
    include_bytes!("../fixtures/0.1.0/life.replay"),
];
/// Between the frames or the messages of one input.
const PARTING: &[u8; 4] = b"\xfe||\xfe";

static LIBRARY: LazyLock<Library> = LazyLock::new(|| Library::open(None).unwrap());
/// One of each game. An input's first byte chooses among them.
static LEVELS: LazyLock<[Level; 4]> =
    LazyLock::new(|| TEXTS.map(|text| LIBRARY.level_from(Source::new("it.yaml", text), None).unwrap()));
static RECORDED: LazyLock<[Vec<Vec<u8>>; 4]> = LazyLock::new(|| {
    LEVELS.each_ref().map(|level| {
        let (file, mut live) = (tempfile::NamedTempFile::new().unwrap(), start(level));
        live.record(file.path()).and_then(|()| live.run(Some(100))).unwrap();
        unframed(&std::fs::read(file).unwrap()[REPLAY.len()..])
    })
});
static RECORDED_V1: LazyLock<[Vec<Vec<u8>>; 4]> =
    LazyLock::new(|| REPLAYS_V1.map(|file| unframed(&file[REPLAY_V1.len()..])));

/// In postcard, it is encoded as just these bytes.
struct Raw<'a>(&'a [u8]);

impl Serialize for Raw<'_> {
    fn serialize<S: Serializer>(&self, out: S) -> Result<S::Ok, S::Error> {
        let mut bytes = out.serialize_tuple(self.0.len())?;
        self.0.iter().try_for_each(|byte| bytes.serialize_element(byte))?;
        bytes.end()
    }
}

fn unframed(mut bytes: &[u8]) -> Vec<Vec<u8>> {
    let next = || {
        let (head, rest) = bytes.split_at_checked(12)?;
        let packed;
        (packed, bytes) = rest.split_at(u32::from_le_bytes(*head.first_chunk()?) as usize);
        lz4_flex::block::decompress_size_prepended(packed).ok()
    };
    std::iter::from_fn(next).collect()
}

fn framed(start: &[u8], frames: &[&[u8]]) -> Vec<u8> {
    start.iter().copied().chain(frames.iter().flat_map(|it| frame::wrap(it).unwrap())).collect()
}

fn joined(game: usize, parts: &[Vec<u8>]) -> Vec<u8> {
    [vec![game as u8], parts.join(&PARTING[..])].concat()
}

fn parted(input: &[u8]) -> (usize, Vec<&[u8]>) {
    let (mut rest, mut parts) = (input.get(1..).unwrap_or_default(), Vec::new());
    while let Some(at) = rest.windows(PARTING.len()).position(|it| it == PARTING) {
        parts.push(&rest[..at]);
        rest = &rest[at + PARTING.len()..];
    }
    parts.push(rest);
    (input.first().map_or(0, |&game| usize::from(game) % 4), parts)
}

fn start(level: &Level) -> Box<dyn Live> {
    game::start(level.clone(), Setup::solo(Seat::default(), 1, None), Controls::Bot)
}

/// Runs and draws some ticks, as a window would.
fn show(game: &mut dyn Match, ticks: u32) {
    let mut shown = stage(game, &LIBRARY.interface.cameras, View::Tracker, Quality::Low);
    for tick in 0..ticks {
        _ = game.step();
        shown.follow(game);
        if tick % 20 == 1 {
            let moment = Moment { between: 0.5, elapsed: 0.3, played: 0.3 };
            _ = (shown.scene(game.world(), moment, 1.5), shown.hud(game.world()));
        }
    }
    _ = game.report();
}

fn plays(name: &str, bytes: &[u8]) -> bool {
    let level = LIBRARY.level_from(Source::new(name, bytes), None).and_then(game::winnable);
    level.map(|level| show(&mut *start(&level), 45)).is_ok()
}

fn level_samples() -> Vec<Vec<u8>> {
    let living = [include_str!("../../levels/coldstore.yaml"), include_str!("../../levels/brushfire.yaml")];
    TEXTS.into_iter().chain(living).map(Vec::from).collect()
}

fn level(text: &[u8]) -> bool {
    _ = Sketch::open(&LIBRARY, Source::new("it.yaml", text), None).map(|sketch| sketch.source("it.yaml"));
    plays("it.yaml", text)
}

fn pattern_samples() -> Vec<Vec<u8>> {
    let samples = [
        "#N Glider\n#CXRLE Pos=-4,2\nx = 3, y = 3, rule = B36/S23:T20,18\nbob$2bo$3o!\n",
        "!Name: Glider\n.O.\n..O\nOOO\n",
        "#Life 1.05\n#R 23/3\n#P -1 -1\n.*.\n..*\n***\n",
        "#Life 1.06\n0 -1\n1 0\n-1 1\n0 1\n1 1\n",
        "[M2] (golly 3.3)\n#R B3/S23\n$$$$$$$.**$\n**$.*$\n4 0 1 0 2\n5 3 0 0 3\n6 0 4 4 0\n7 5 5 0 5\n",
    ];
    samples.map(Vec::from).into()
}

fn pattern(text: &[u8]) -> bool {
    let source = Source::new("it.rle", text);
    _ = NamedStamp::read(&source);
    LifePattern::read(&source)
        .and_then(|it| it.to_run(2))
        .map(|mut board| board.step(&mut Default::default()))
        .is_ok()
}

fn vox(bytes: &[u8]) -> bool {
    NamedStamp::read(&Source::new("it.vox", bytes)).is_ok()
}

fn settings_samples() -> Vec<Vec<u8>> {
    [include_str!("../fixtures/settings-2.yaml"), include_str!("../fixtures/progress-2.yaml")]
        .map(Vec::from)
        .into()
}

fn settings(text: &[u8]) -> bool {
    let file = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&file, text).unwrap();
    Settings::look(file.path()).map(|it| LIBRARY.personalised(&it)).is_ok()
        || Progress::look(file.path()).is_ok()
}

fn world_samples() -> Vec<Vec<u8>> {
    let saved = |level| {
        let (file, mut live) = (tempfile::tempdir().unwrap(), start(level));
        live.run(Some(100)).unwrap();
        orbarium::sandbox::saved(live.world()).write(&file.path().join("it.orb")).unwrap();
        world_sample(&std::fs::read(file.path().join("it.orb")).unwrap())
    };
    LEVELS[2..].iter().map(saved).collect()
}

/// The body comes first here, as most of a cover is its picture.
fn world_sample(file: &[u8]) -> Vec<u8> {
    let mut frames = unframed(&file[WORLD.len()..]);
    frames.reverse();
    joined(0, &frames)
}

fn world(start: &[u8], input: &[u8]) -> bool {
    plays("it.orb", &framed(start, &parted(input).1.into_iter().rev().collect::<Vec<_>>()))
}

fn replay(start: &[u8], recorded: &[Vec<Vec<u8>>; 4], input: &[u8]) -> bool {
    let (game, batches) = parted(input);
    let file = framed(start, &[&[&recorded[game][0][..]], &batches[..]].concat());
    let Ok(mut playback) = game::read_replay(Cursor::new(file)) else { return false };
    show(&mut *playback, 102);
    [playback.end(), Tick(50)].into_iter().for_each(|tick| playback.seek(tick));
    playback.verify().is_ok()
}

/// What a guest and a host say in a match of the bot's. A message that begins with a zero is sent as it is, and any
/// other is a guest's strides or a host's ticks; the host's first is its snapshot.
fn talk(game: usize) -> (Vec<Vec<u8>>, Vec<Vec<u8>>) {
    fn part(first: u8, value: &impl Serialize) -> Vec<u8> {
        [vec![first], postcard::to_stdvec(value).unwrap()].concat()
    }
    fn of<G: Game>(level: &Level) -> (Vec<Vec<u8>>, Vec<Vec<u8>>) {
        let (mut live, orb) = (start(level), SubjectId::seat(0));
        let placed = G::placed(seated(level).0.host.game().unwrap().world(), orb);
        (0..200).for_each(|_| live.step().unwrap());
        let (snapshot, mut strides, mut ticks) =
            (part(1, &G::snapshot(live.world())), Vec::new(), Vec::new());
        for _ in 0..40 {
            live.step().unwrap();
            let post = live.world().fetch::<PostOffice<G::Message>>();
            let messages =
                post.all().iter().filter(|it| it.from == orb).map(|it| it.message.clone()).collect();
            strides.push(Stride { placed, messages });
            ticks.push(post.published().cloned().collect::<Vec<_>>());
        }
        let said = [part(0, &Up::Say("Hello".into())), part(1, &strides), part(0, &Up::Ready(false))];
        (said.into(), vec![snapshot, part(1, &ticks), part(0, &Down::Pings(vec![3])), part(0, &Down::End)])
    }
    match &LEVELS[game] {
        level @ Level::Maze(_) => of::<Maze>(level),
        level @ Level::Marble(_) => of::<Course>(level),
        level @ Level::Sandbox(_) => of::<Sandbox>(level),
    }
}

fn wait((lan, client): &mut (Lan, Client), ticks: u32) {
    for _ in 0..ticks {
        lan.tick();
        client.poll::<Down>(lan.network.now);
        client.flush(lan.network.now);
    }
}

/// A match whose only player speaks the protocol by hand.
fn seated(level: &Level) -> (Lan, Client) {
    let hosting = hosting(level.clone(), Mode::Coop, 1, None);
    let lan = Lan::new(Network::new(Weather::default(), 1), hosting, attendance("Host", None));
    let client = Client::new(lan.network.wire(1), machine(0), String::new());
    let mut both = (lan, client);
    for message in
        [Up::Hello { seat: Seat::default(), token: 1, watching: false }, Up::Loaded(0), Up::Ready(true)]
    {
        wait(&mut both, 10);
        both.1.send(&message);
    }
    wait(&mut both, 30);
    both
}

fn from_a_guest(input: &[u8]) -> bool {
    let (game, parts) = parted(input);
    let mut both = seated(&LEVELS[game]);
    for (first, rest) in parts.iter().filter_map(|it| it.split_first()) {
        if *first == 0 {
            both.1.send(&Raw(rest))
        } else {
            both.1.send(&Up::Strides(1, Packed::of(&Raw(rest))))
        }
    }
    wait(&mut both, 70);
    both.0.host.report().is_some() && both.1.parting().is_none()
}

fn from_a_host(input: &[u8]) -> bool {
    let ((game, parts), mut network) = (parted(input), Network::new(Weather::default(), 1));
    let mut server = Server::new(network.wire(0), String::new());
    let mut guest =
        Guest::new(network.wire(1), machine(0), String::new(), attendance("Guest", Some(Controls::Bot)));
    let mut shown = None;
    for _ in 0..110 {
        network.tick();
        for arrival in server.poll(network.now) {
            match arrival {
                Arrival::Message(peer, Up::Hello { .. }) => {
                    server.send(peer, &Down::Level(0, LEVELS[game].bundle(Audience::Anyone)))
                }
                Arrival::Message(peer, Up::Loaded(_)) => {
                    let (setup, orb) = (Setup::solo(Seat::default(), 1, None), Some(SubjectId::seat(0)));
                    let state = Raw(parts[0].get(1..).unwrap_or_default());
                    let snapshot =
                        Packed::of(&Keyframe { tick: Tick(200), state, world: None, state_hash: None });
                    server.send(peer, &Down::Start { number: 1, setup, snapshot, orb });
                    for (first, rest) in parts[1..].iter().filter_map(|it| it.split_first()) {
                        if *first == 0 {
                            server.send(peer, &Raw(rest))
                        } else {
                            server.send(peer, &Down::Ticks(Packed::of(&Raw(rest))))
                        }
                    }
                }
                _ => {}
            }
        }
        server.flush(network.now);
        _ = guest.tick(network.now);
        if let Some(game) = guest.game().filter(|_| guest.progress().0 == 1) {
            shown
                .get_or_insert_with(|| stage(game, &LIBRARY.interface.cameras, View::Tracker, Quality::Low))
                .follow(game);
        }
    }
    guest.report().is_some() && guest.parting().is_none()
}
