//! Writes the data's sounds as files.

use std::io::Cursor;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use rayon::prelude::*;

use super::{RATE, synthesise};
use crate::content::{Library, Name, Sound, replace_file};

/// Writes each sound of the data as a WAV file, unless there is a file of that name. Returns those that it wrote.
pub fn export(library: &Library, folder: &Path) -> Result<Vec<PathBuf>> {
    let write = |(file, sound): (PathBuf, &Sound)| {
        let sample_format = hound::SampleFormat::Int;
        let spec = hound::WavSpec { channels: 2, sample_rate: RATE, bits_per_sample: 16, sample_format };
        let mut bytes = Cursor::new(Vec::new());
        let mut writer = hound::WavWriter::new(&mut bytes, spec)?;
        let frames = synthesise(sound);
        let mut samples = frames.iter().flat_map(|frame| [frame.left, frame.right]);
        samples.try_for_each(|sample| writer.write_sample((sample * f32::from(i16::MAX)) as i16))?;
        writer.finalize()?;
        replace_file(&file, bytes.get_ref()).with_context(|| format!("cannot write {}", file.display()))?;
        Ok(file)
    };
    let file = |name: &Name| folder.join(name.as_str().replace(['/', '\\', ':'], "_") + ".wav");
    let sounds = library.interface.sounds.iter().map(|(name, sound)| (file(name), sound));
    sounds.filter(|(file, _)| !file.exists()).collect::<Vec<_>>().into_par_iter().map(write).collect()
}
