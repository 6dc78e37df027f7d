//! Carries a match over to a changed course. Whatever still fits stays, and the rest begins afresh.

use specs::prelude::*;

use super::ball::Pilot;
use super::board::Board;
use super::growth::unbury;
use super::{Body, Clockwork, Life, Motion, Player, Roller, Track};
use crate::sim::{SubjectId, inherit};
use crate::world::Spot;

pub fn carry_over(world: &World, old: &World) {
    let mut pairs = Vec::new();
    {
        let (mut board, before): (Board, Board) = (world.system_data(), old.system_data());
        carry_track(&mut board.track, &before.track);
        *world.write_resource() = Clockwork::at(*before.now, &board.track);
        for (&ball, player) in (&before.ids, &before.players).join() {
            carry_player(&mut board, &before.track, ball, player);
            pairs.push((ball, ball));
        }
        // A ball that is part of the course is known again by its home. Hoppers and creepers go back to theirs.
        for (&id, creature) in (&before.ids, &before.creatures).join() {
            let thing = &before.track.course.things[creature.0];
            let mut things = board.track.course.things.iter();
            let same =
                things.position(|it| it.spot == thing.spot && it.kind.behaviour == thing.kind.behaviour);
            pairs.extend(
                same.filter(|_| *thing.kind.mass > 0.0).map(|index| (SubjectId::creature(index), id)),
            );
        }
    }
    for (id, before) in pairs {
        _ = (inherit::<Motion>(world, id, old, before), inherit::<Body>(world, id, old, before));
        if id.is_seat() {
            _ = (inherit::<Pilot>(world, id, old, id), inherit::<Roller>(world, id, old, id));
        }
    }
    unbury(&mut world.system_data());
}

fn carry_track(track: &mut Track, before: &Track) {
    (track.go, track.bonus, track.stunned, track.outcome) =
        (before.go, before.bonus, before.stunned, before.outcome);
    let taken = before.taken.iter().filter_map(|&item| before.course.pickups.get(usize::from(item)));
    track.taken = taken.filter_map(|pickup| track.item(pickup.spot)).collect();
}

fn carry_player(board: &mut Board, before: &Track, ball: SubjectId, player: &Player) -> Option<()> {
    let (course, start) = (board.track.course.clone(), board.player(ball)?.checkpoint);
    let kept = |spot: Spot| if course.field.get(spot).is_some() { spot } else { start };
    let gate = |&gate: &u16| course.gate_at(before.course.gates.get(usize::from(gate))?.tiles[0]);
    let has_checkpoint = before.starts().get(ball.seat_index()) != Some(&player.checkpoint);
    *board.player_mut(ball)? = Player {
        life: match player.life {
            Life::Lost { fate, until, back } => Life::Lost { fate, until, back: kept(back) },
            life => life,
        },
        checkpoint: if has_checkpoint { kept(player.checkpoint) } else { start },
        gates: player.gates.iter().filter_map(gate).collect(),
        ..player.clone()
    };
    Some(())
}
