//! Decodes a user's sound file to stereo, with symphonia.
//!
//! A damaged packet is skipped, and a file that is cut short plays as far as it is whole. So a file whose
//! beginning can be decoded always plays.

use std::io::Cursor;

use kira::Frame;
use kira::sound::static_sound::StaticSoundData;
use symphonia::core::codecs::audio::AudioDecoder;
use symphonia::core::formats::{FormatReader, TrackType};
use symphonia::core::io::MediaSourceStream;
use symphonia::core::packet::Packet;

use super::downmix;
use crate::content::foreign;

const MOST_FRAMES: usize = 5 * 60 * 48_000;
/// In hertz.
const SAMPLE_RATES: std::ops::RangeInclusive<u32> = 1_000..=768_000;
/// The usual extensions of the formats that can hold a sound that we play.
const CONTAINERS: [&str; 7] = ["wav", "ogg", "oga", "ogx", "flac", "mp3", "mp2"];

/// Says why a file cannot be played, if so. This decodes only its beginning.
pub fn check(bytes: &[u8]) -> Result<(), String> {
    let mut stream = Stream::open(bytes)?;
    let mut first = Vec::new();
    while first.is_empty() {
        let packet = stream.next_packet().ok_or(refusal("it has no samples that can be decoded"))?;
        stream.decode(&packet, &mut first);
    }
    // A file that was written to a pipe states no length, or the greatest that it can.
    if stream.stated_frames.is_some_and(|frames| frames <= MOST_FRAMES as u64) {
        return Ok(());
    }
    let mut frames = first.len() as u64;
    while let Some(packet) = stream.next_packet() {
        frames = frames.saturating_add(packet.dur.get());
        if frames > MOST_FRAMES as u64 {
            return Err(format!(
                "a sound has at most {MOST_FRAMES} samples a channel, which is five minutes at 48 kHz"
            ));
        }
    }
    Ok(())
}

/// Of a file that has passed [`check`].
pub fn decode(bytes: &[u8]) -> Result<StaticSoundData, String> {
    let mut stream = Stream::open(bytes)?;
    let mut frames = Vec::new();
    while frames.len() < MOST_FRAMES
        && let Some(packet) = stream.next_packet()
    {
        stream.decode(&packet, &mut frames);
    }
    downmix::avoid_clipping(&mut frames);
    Ok(StaticSoundData {
        sample_rate: stream.sample_rate,
        frames: frames.into(),
        settings: Default::default(),
        slice: None,
    })
}

fn refusal(cause: impl std::fmt::Display) -> String {
    format!("this is no sound that can be played ({cause}); save it as WAV, Ogg Vorbis, FLAC or MP3")
}

/// The sound track of a file.
struct Stream<'a> {
    reader: Box<dyn FormatReader + 'a>,
    decoder: Box<dyn AudioDecoder>,
    track: u32,
    sample_rate: u32,
    stated_frames: Option<u64>,
}

impl<'a> Stream<'a> {
    fn open(bytes: &'a [u8]) -> Result<Self, String> {
        let bytes = after_id3_tags(bytes);
        // symphonia would search another format for anything like an MP3 frame, and play noise.
        if let Some(format) =
            foreign::well_known(bytes).filter(|format| !CONTAINERS.contains(&format.extension()))
        {
            return Err(refusal(format!("its format is {}", foreign::describe(format))));
        }
        if bytes.starts_with(b"RF64") {
            return Err(refusal("its format is RF64"));
        }
        let source = MediaSourceStream::new(Box::new(Cursor::new(bytes)), Default::default());
        let reader = symphonia::default::get_probe()
            .probe(&Default::default(), source, Default::default(), Default::default())
            .map_err(refusal)?;
        let no_track = || refusal("it has no sound track");
        let track = reader.default_track(TrackType::Audio).ok_or_else(no_track)?;
        let parameters = track.codec_params.as_ref().and_then(|codec| codec.audio()).ok_or_else(no_track)?;
        let sample_rate = parameters.sample_rate.unwrap_or(0);
        if !SAMPLE_RATES.contains(&sample_rate) {
            return Err(refusal(format!("its sample rate is {sample_rate} Hz")));
        }
        let decoder = symphonia::default::get_codecs()
            .make_audio_decoder(parameters, &Default::default())
            .map_err(refusal)?;
        Ok(Self { track: track.id, stated_frames: track.num_frames, sample_rate, decoder, reader })
    }

    /// Nothing at the end, or where the file can be read no further.
    fn next_packet(&mut self) -> Option<Packet> {
        loop {
            let packet = self.reader.next_packet().ok()??;
            if packet.track_id == self.track {
                return Some(packet);
            }
        }
    }

    fn decode(&mut self, packet: &Packet, frames: &mut Vec<Frame>) {
        let Ok(buffer) = self.decoder.decode(packet) else { return };
        let gains = downmix::gains(buffer.spec().channels());
        let mut samples = Vec::<f32>::new();
        buffer.copy_to_vec_interleaved(&mut samples);
        frames.extend(samples.chunks(gains.len().max(1)).map(|samples| downmix::mix(samples, &gains)));
    }
}

/// An ID3v2 tag's cover can be larger than the megabyte in which symphonia looks for the first frame.
fn after_id3_tags(mut bytes: &[u8]) -> &[u8] {
    const HEAD: usize = 10;
    while let Some([b'I', b'D', b'3', _version, _revision, _flags, length @ ..]) = bytes.first_chunk::<HEAD>()
    {
        let length = length.iter().fold(0, |length, &byte| length << 7 | usize::from(byte & 0x7f));
        let Some(rest) = bytes.get(HEAD + length..) else { break };
        bytes = rest;
    }
    bytes
}
