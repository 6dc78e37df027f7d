//! A layer of a Life board as a picture of one bit a cell.

use std::ops::Range;

use crate::content::Rgb;
use crate::world::Spot;
use crate::world::life::Board;

pub struct Bitmap {
    size: Spot,
    /// Of the living. The dead are transparent.
    color: Rgb,
    /// As PNG has them: each row begins a byte, and the westmost cell is the highest bit.
    bytes: Vec<u8>,
}

impl Bitmap {
    /// The lowest first.
    pub fn of_layers(board: &Board, color: Rgb) -> Vec<Self> {
        let size = board.extent().0;
        let row_bytes = row_bytes(size.x);
        let blank = || Self { size: size.xz(), color, bytes: vec![0; row_bytes * size.z as usize] };
        let mut layers: Vec<Self> = std::iter::repeat_with(blank).take(size.y as usize).collect();
        for (first, length) in board.runs() {
            let row = &mut layers[first.y as usize].bytes[first.z as usize * row_bytes..];
            for x in first.x as usize..(first.x + length) as usize {
                row[x / 8] |= 0x80 >> (x % 8);
            }
        }
        layers
    }

    pub fn size(&self) -> Spot {
        self.size
    }

    /// Some of its rows.
    pub fn to_png(&self, rows: Range<i32>) -> Result<Vec<u8>, png::EncodingError> {
        let mut file = Vec::new();
        let mut encoder = png::Encoder::new(&mut file, self.size.x as u32, rows.len() as u32);
        encoder.set_color(png::ColorType::Indexed);
        encoder.set_depth(png::BitDepth::One);
        encoder.set_palette(self.color.0.repeat(2));
        encoder.set_trns(vec![0, u8::MAX]);
        let row_bytes = row_bytes(self.size.x);
        let mut writer = encoder.write_header()?;
        writer
            .write_image_data(&self.bytes[rows.start as usize * row_bytes..rows.end as usize * row_bytes])?;
        writer.finish()?;
        Ok(file)
    }
}

fn row_bytes(width: i32) -> usize {
    (width as usize).div_ceil(8)
}
