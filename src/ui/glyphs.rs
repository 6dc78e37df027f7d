//! Small line drawings for buttons.

use egui::{Color32, Painter, Rect, Shape, vec2};

/// Strokes are parted by spaces. Each point is two hexadecimal digits: across and down, from 0 to `e`.
const GLYPHS: [(&str, &str); 42] = [
    ("select", "141141 a1d1d4 daddad 4d1d1a 6181 6d8d 1618 d6d8"),
    ("pencil", "1d29a1d45c1d 83b6"),
    ("line", "2cc2 0b3b3e0e0b b0e0e3b3b0"),
    ("box", "12d2dc1c12"),
    ("fill", "61c76d0761 07c7 dacdedda 6140"),
    ("eraser", "5d1991e67d5d 55aa 7ddd"),
    ("pick", "1d2a84a64c1d 73b7 93b0e3b5"),
    ("corner", "0b7eeb780b 7870 527092"),
    ("raise", "0d3c5999bced 7670 527092"),
    ("smooth", "0725446589aac9e7"),
    ("ramp", "0cece30c"),
    ("path", "1c56a9d2 0b2b2d0d0b b1d2e4"),
    ("new", "2080c4ce2e20 8084c4"),
    ("open", "0c025264c4c6 0c36e6bc0c"),
    ("save", "11b1d3dd1d11 4145a5a1 4d49a9ad"),
    ("save_as", "7d1d11b1d3d6 4145a5a1 9eaad7e8bd9e"),
    ("restore", "144281b2d5d9bc8d5d2b19 101454 7478a9"),
    ("undo", "511559 15a5d8daad5d"),
    ("redo", "91d599 d545181a4d9d"),
    ("cut", "30aa b04a 1a4a4d1d1a aadaddadaa"),
    ("copy", "55d5dd5d55 3919119193"),
    ("paste", "42222ecec2a2 41a1a44441"),
    ("turn", "d9bc7d3b173371b2d5 d1d595"),
    ("mirror", "707e 535b0b53 939beb93"),
    ("flip", "07e7 35b5b035 39b9be39"),
    ("erase", "13d3 53519193 333ebeb3 666b 868b"),
    ("edit", "31d73d31"),
    ("try", "24c4cd2d24 7470 5759 9799 070a e7ea"),
    ("help", "44526181a3a5787a 7c7e"),
    ("climb", "2a74ca"),
    ("descend", "247ac4"),
    ("close", "33bb b33b"),
    ("add", "727c 27c7"),
    ("shape_raise", "0b3b34b4bbeb"),
    ("shape_bowl", "0424486a8aa8c4e4"),
    ("shape_hill", "0b2b476484a7cbeb"),
    ("shape_kicker", "0c4c8ab6d2dc"),
    ("shape_waves", "0a25357a8ab5c5ea"),
    ("shape_pipe", "02173b5c9cbbd7e2"),
    ("endless", "77a4c4e6e8caaa77442406082a4a77"),
    ("daily", "12d2dd1d12 15d5 4043 a0a3 496ba7"),
    ("leave", "81111d8d 57e7 b4e7ba"),
];

pub fn draw(painter: &Painter, rect: Rect, name: &str, color: Color32) {
    let strokes = GLYPHS.iter().filter(|glyph| glyph.0 == name).flat_map(|glyph| glyph.1.split(' '));
    for stroke in strokes {
        let digits: Vec<f32> =
            stroke.chars().filter_map(|digit| digit.to_digit(16)).map(|it| it as f32 / 14.0).collect();
        let points = digits.as_chunks().0.iter().map(|&[across, down]| rect.lerp_inside(vec2(across, down)));
        painter.add(Shape::line(points.collect(), (1.5, color)));
    }
}
