//! The mouse in the 3D view and on the plan: where it points, and what its buttons do.

use egui::{PointerButton, Pos2, Response};
use nalgebra::Vector2;

use super::side::Tab;
use super::{Studio, Surroundings};
use crate::content::{Action, Preview};
use crate::editor::{Pointer, Tool};
use crate::scene::Vec3;
use crate::world::{Field, Pos, spot};

/// A line of sight is followed over a course in steps of this many tiles.
const STRIDE: f32 = 0.1;

/// A stroke aims at the level as it was when it began, or else it would chase its own work.
pub struct Grip {
    /// Of the view or the plan that it is in.
    widget: egui::Id,
    pressed: Pos2,
    ground: Ground,
}

#[derive(Clone)]
enum Ground {
    /// So far above the floor.
    Plane(f32),
    /// With the height of the void.
    Tiles(Field, f32),
}

impl Studio {
    pub(super) fn work_view(&mut self, around: &Surroundings) {
        let (canvas, view) = (around.canvas, around.canvas.background());
        let aim = |studio: &Self, at: Pos2| {
            studio.aim(((at - canvas.screen().min) / canvas.screen().size()).into(), around)
        };
        self.work(around, &view, |studio, at| aim(studio, at).map(|it| (it.0.xz(), it.1)));

        let (tuning, size) = (&around.library.interface.cameras, self.editor.extent().0.cast());
        let axis = |less, more| {
            (f32::from((around.holds)(more)) - f32::from((around.holds)(less)))
                * around.elapsed
                * f32::from(self.dialog.is_none())
        };
        let dragged = |button| view.drag_delta() * f32::from(view.dragged_by(button));
        let (swung, slid) = (
            dragged(PointerButton::Secondary) * *tuning.mouse_orbit,
            dragged(PointerButton::Middle) / canvas.screen().height(),
        );
        let turn = [axis(Action::OrbitRight, Action::OrbitLeft), axis(Action::OrbitDown, Action::OrbitUp)]
            .map(|it| it * *tuning.orbit_speed);
        let slide = [
            axis(Action::Left, Action::Right) * 0.7 - slid.x,
            axis(Action::Back, Action::Forward) * 0.7 + slid.y,
        ];
        let wheel = canvas.camera_pointer(false).1 * f32::from(view.hovered());
        let zoom = tuning.zoom_speed.powf(axis(Action::ZoomOut, Action::ZoomIn) + wheel);
        let towards = view.hover_pos().filter(|_| wheel > 0.0).and_then(|at| aim(self, at)).map(|it| it.0);
        self.eye.orbit((turn[0] + swung.x).to_radians(), (turn[1] + swung.y).to_radians());
        self.eye.zoom(zoom, towards);
        self.eye.slide(slide, size);
    }

    /// Uses the tool in hand on a widget, whose points `locate` finds in the level: east and south, and so far up.
    pub(super) fn work(
        &mut self,
        around: &Surroundings,
        widget: &Response,
        locate: impl Fn(&Self, Pos2) -> Option<(Vector2<f32>, f32)>,
    ) {
        let (events, latest, keys) = around
            .canvas
            .ui
            .input(|input| (input.events.clone(), input.pointer.latest_pos(), input.modifiers));
        let is_own = |studio: &Self| studio.grip.as_ref().is_some_and(|grip| grip.widget == widget.id);
        let pointer = |studio: &Self, at: Pos2| {
            let ((point, _), pressed) =
                (locate(studio, at)?, studio.grip.as_ref().map_or(at, |grip| grip.pressed));
            let (cell, rise) = (
                spot(point.map(|it| it.clamp(-2048.0, 2048.0))),
                (pressed.y - at.y) / around.canvas.screen().height(),
            );
            Some(Pointer {
                cell: Pos::new(cell.x, studio.floor, cell.y),
                point,
                rise: rise * studio.eye.height(),
                shift: keys.shift,
                ctrl: keys.ctrl,
            })
        };
        let is_open = self.dialog.is_none() && !egui::Popup::is_any_open(around.canvas.ui.ctx());
        let is_on = |at: Pos2| {
            is_open
                && widget.rect.contains(at)
                && around.canvas.ui.ctx().layer_id_at(at).is_none_or(|layer| layer == widget.layer_id)
        };
        // Every event counts, so that quick clicks and strokes are whole however slow the frames are.
        for event in events {
            let done = match event {
                egui::Event::PointerButton { pos, button: PointerButton::Primary, pressed: true, .. }
                    if is_on(pos) =>
                {
                    let Some(((_, up), pointer)) = locate(self, pos).zip(pointer(self, pos)) else {
                        continue;
                    };
                    let ground = self.editor.course().map_or(Ground::Plane(up), |course| {
                        Ground::Tiles(course.field.clone(), self.hand.height)
                    });
                    self.grip = Some(Grip { widget: widget.id, pressed: pos, ground });
                    self.tab = if matches!(self.hand.tool(), Tool::Select | Tool::Path)
                        || self.tab == Tab::Selection
                    {
                        Tab::for_tool(self.hand.tool())
                    } else {
                        self.tab
                    };
                    self.hand.press(&mut self.editor, Pointer { rise: 0.0, ..pointer })
                }
                egui::Event::PointerButton { button: PointerButton::Primary, pressed: false, .. }
                    if is_own(self) =>
                {
                    self.grip = None;
                    self.hand.release(&mut self.editor)
                }
                egui::Event::PointerMoved(at) if is_own(self) && self.hand.tool().leaves_a_trail() => {
                    pointer(self, at).map_or(Ok(()), |pointer| self.hand.drag(&mut self.editor, pointer, 0.0))
                }
                egui::Event::PointerMoved(at) if is_own(self) => {
                    pointer(self, at).into_iter().for_each(|pointer| self.hand.aim(pointer));
                    continue;
                }
                _ => continue,
            };
            self.tell_refusal(done);
        }
        let here = latest
            .filter(|&at| is_own(self) || (self.grip.is_none() && is_on(at)))
            .and_then(|at| pointer(self, at));
        self.pointer = here.or(self.pointer);
        if let Some(pointer) = here.filter(|_| is_own(self)) {
            let done = self.hand.drag(&mut self.editor, pointer, around.elapsed);
            self.tell_refusal(done);
        }
        if let Some(pointer) = widget
            .interact_pointer_pos()
            .filter(|_| widget.secondary_clicked())
            .and_then(|at| pointer(self, at))
        {
            self.menu_cell = pointer.cell;
        }
        widget.context_menu(|ui| self.draw_menu(around, ui));
    }

    /// Where a point of the screen is in the level, and how far above the floor.
    fn aim(&self, at: [f32; 2], around: &Surroundings) -> Option<(Vec3, f32)> {
        let (eye, way) = self.eye.camera.ray(at);
        let on_plane = |height: f32| {
            Some(eye + way * ((height - eye.y) / way.y)).filter(|_| (height - eye.y) / way.y > 0.0)
        };
        let above = |up: f32| Some((on_plane(self.floor as f32 + up)?, up));
        match (self.grip.as_ref().map(|grip| &grip.ground), self.editor.preview()) {
            (Some(&Ground::Plane(up)), _) => above(up),
            (Some(Ground::Tiles(field, height)), _) => {
                Some((on_tiles(field, eye, way).or(on_plane(*height))?, 0.0))
            }
            (None, Preview::Course(course)) => {
                Some((on_tiles(&course.field, eye, way).or(on_plane(self.hand.height))?, 0.0))
            }
            (None, Preview::Maze(maze)) => {
                let is_wall = |at: &(Vec3, f32)| {
                    maze.block(Pos::new(at.0.x.floor() as i32, self.floor, at.0.z.floor() as i32))
                        .kind
                        .look
                        .block
                };
                let top = *around.library.interface.cameras.wall_height;
                [top, top / 2.0].into_iter().find_map(|up| above(up).filter(is_wall)).or(above(0.0))
            }
        }
    }
}

/// The first tile top that a line of sight comes down on. Cliffs are looked through, so that the void before them can be reached.
fn on_tiles(field: &Field, eye: Vec3, way: Vec3) -> Option<Vec3> {
    let ((lowest, highest), way) = (field.heights(), way.normalize());
    let [near, far] =
        [highest + 0.1, lowest - 0.2].map(|height| ((height - eye.y) / way.y.min(-0.02)).clamp(0.0, 3000.0));
    let points = (0..=((far - near) / STRIDE) as u32).map(|step| eye + way * (near + step as f32 * STRIDE));
    points
        .into_iter()
        .find(|at| field.at(at.xz()).is_some_and(|ground| (0.0..0.8).contains(&(ground.0 - at.y))))
}
