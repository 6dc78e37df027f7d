//! What the mouse does, as the screens ask for it.

use egui::{Response, Sense, Vec2};

use super::Canvas;

/// What the mouse does outside all buttons.
#[derive(Clone, Copy, Default)]
pub struct Mouse {
    /// From 0 to 1 across and down.
    pub at: Option<[f32; 2]>,
    pub pressed: bool,
    pub held: bool,
    pub right_clicked: bool,
    /// In points, with the right and with the middle button.
    pub looked: [f32; 2],
    pub swung: [f32; 2],
}

impl Canvas<'_> {
    /// Call this before anything is drawn that can be clicked.
    pub fn mouse(&self) -> Mouse {
        let (background, screen) = (self.background(), self.screen());
        let dragged = |button| (background.drag_delta() * f32::from(background.dragged_by(button))).into();
        let (looked, swung) = (dragged(egui::PointerButton::Secondary), dragged(egui::PointerButton::Middle));
        let (is_over, right_clicked, is_held) =
            (background.hovered(), background.secondary_clicked(), background.is_pointer_button_down_on());
        self.ui.input(|input| Mouse {
            at: input
                .pointer
                .latest_pos()
                .filter(|_| is_over)
                .map(|at| ((at - screen.min) / screen.size()).into()),
            pressed: is_over && input.pointer.primary_pressed(),
            held: is_held && input.pointer.primary_down(),
            right_clicked,
            looked,
            swung,
        })
    }

    /// What the mouse asks of the camera: a drag in points, the wheel's turn as seconds of zooming, and a reset.
    /// Unless it has `all_buttons`, the first one is left for steering.
    pub fn camera_pointer(&self, all_buttons: bool) -> (Vec2, f32, bool) {
        let background = self.background();
        let wheel = self.ui.input(|input| input.smooth_scroll_delta.y) / 300.0;
        let drags = all_buttons
            || self.ui.input(|input| input.pointer.secondary_down() || input.pointer.middle_down());
        (
            background.drag_delta() * f32::from(drags),
            wheel,
            background.middle_clicked() || (all_buttons && background.double_clicked()),
        )
    }

    pub fn background(&self) -> Response {
        self.ui.interact(self.screen(), egui::Id::unique("camera"), Sense::click_and_drag())
    }

    /// Whether the left and the right button have gone down, the right one is dragged, and the wheel has turned.
    pub fn mouse_use(&self) -> [bool; 4] {
        let turned = self.wheel_steps().is_some();
        self.ui.input(|egui::InputState { pointer, .. }| {
            [
                pointer.primary_pressed(),
                pointer.secondary_pressed(),
                pointer.secondary_down() && pointer.is_decidedly_dragging(),
                turned,
            ]
        })
    }

    /// Whether the pointer has just moved over something.
    pub(super) fn is_pointed(&self, response: &Response) -> bool {
        response.hovered() && self.ui.input(|input| input.pointer.delta() != Vec2::ZERO)
    }

    /// One row down or up, if the wheel has turned.
    pub(super) fn wheel_steps(&self) -> Option<isize> {
        let step = |event: &egui::Event| match event {
            egui::Event::MouseWheel { delta, .. } if delta.y != 0.0 => Some(-delta.y.signum() as isize),
            _ => None,
        };
        self.ui.input(|input| input.events.iter().find_map(step)).filter(|_| self.ui.is_visible())
    }

    /// While the first button is down, where the pointer is: from 0 to 1 across and down.
    pub fn held_pointer(&self) -> Option<[f32; 2]> {
        let at =
            self.ui.input(|input| input.pointer.latest_pos().filter(|_| input.pointer.primary_down()))?;
        Some(((at - self.screen().min) / self.screen().size()).into())
    }
}
