//! Sounds as recipes: a few voices, each a wave that plays some notes.

use schemars::JsonSchema;
use serde::Deserialize;

use super::Number;
use super::values::Fraction;

type Hertz = Number<1, 16000>;
type Span = Number<0, 60>;

/// A sound, made of voices that play together. A WAV, Ogg, FLAC or MP3 file of the same name in a data
/// folder's `sounds` plays in place of the voices.
#[derive(Clone, Debug, PartialEq, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Sound {
    /// The height of its highest peak, as a share of the most that can be played.
    pub volume: Fraction,
    /// What it is made of; at most 32.
    #[serde(default)]
    pub voices: Vec<Voice>,
    /// The seconds after which it begins again, for a sound that goes on. Each voice's notes repeat to fill
    /// them.
    #[serde(rename = "loop")]
    pub period: Option<Span>,
    /// How hard a pad shakes when this happens to its player; not at all if left out.
    #[serde(default)]
    pub rumble: Fraction,
}

/// One instrument in a sound.
#[derive(Clone, Debug, PartialEq, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Voice {
    /// Its tone colour.
    pub wave: Waveform,
    /// One word for each step: a note such as `C4`, `F#5` or `Bb3`, a number of hertz, a chord such as
    /// `C4+E4+G4`, `-` to hold the last one, or `.` for a rest. `|` may part the bars. `A4` if left out.
    #[serde(default)]
    #[schemars(with = "String")]
    pub notes: Tune,
    /// Seconds that each step lasts.
    pub step: Span,
    /// Seconds before its first step; 0 if left out.
    #[serde(default)]
    pub start: Span,
    /// Its strength beside the other voices; 1 if left out.
    #[serde(default = "Fraction::one")]
    pub volume: Fraction,
    /// Seconds in which a note swells to its full strength; a few thousandths if left out.
    #[serde(default)]
    pub attack: Span,
    /// Seconds in which a note dies down to about a third. It keeps its strength if left out.
    pub decay: Option<Span>,
    /// Seconds in which a note fades out after its last step; a hundredth if left out.
    #[serde(default)]
    pub release: Span,
    /// Semitones that each note slides by from its start to its end; 0 if left out.
    #[serde(default)]
    pub slide: Number<-96, 96>,
    /// How often a second its pitch wavers, and by how many semitones.
    pub vibrato: Option<[Number<0, 100>; 2]>,
    /// How often a second its strength wavers, and by what share.
    pub tremolo: Option<[Number<0, 100>; 2]>,
    /// A metallic ring that dies down with the note: its pitch as a multiple of the note's, and its strength.
    pub ring: Option<[Number<0, 20>; 2]>,
    /// For `band`, how narrow it is: 1 is a rush and 20 a whistle. 1 if left out.
    #[serde(default = "Number::<1, 100>::one")]
    pub narrow: Number<1, 100>,
    /// Hertz above which it is muffled. It stays bright if left out.
    pub muffle: Option<Hertz>,
    /// Seconds until its echo, and the share of its strength that comes back each time.
    pub echo: Option<[Fraction; 2]>,
    /// Where it is, from -1 on the left to 1 on the right; the middle if left out.
    #[serde(default)]
    pub pan: Number<-1, 1>,
}

/// A voice's tone colour.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Waveform {
    /// Pure and round.
    Sine,
    /// Soft, like a flute.
    Triangle,
    /// Hollow and reedy.
    Square,
    /// Bright and brassy.
    Saw,
    /// A hiss, which takes no pitch from the notes.
    Noise,
    /// Noise around the note's pitch.
    Band,
}

/// A pitch that is held for some steps.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Note {
    pub hertz: f32,
    pub first: usize,
    pub steps: usize,
}

#[derive(Clone, Debug, PartialEq, Deserialize)]
#[serde(try_from = "serde_json::Value")]
pub struct Tune {
    pub notes: Vec<Note>,
    pub steps: usize,
}

impl Default for Tune {
    fn default() -> Self {
        Self { notes: vec![Note { hertz: 440.0, first: 0, steps: 1 }], steps: 1 }
    }
}

impl TryFrom<serde_json::Value> for Tune {
    type Error = String;

    fn try_from(written: serde_json::Value) -> Result<Self, String> {
        let text = written.as_str().map_or_else(|| written.to_string(), str::to_owned);
        let (mut tune, mut sounding) = (Self { notes: Vec::new(), steps: 0 }, 0);
        let mut words = text.split_whitespace().filter(|&word| word != "|").peekable();
        while let Some(word) = words.next() {
            match word {
                "-" if words.peek() == Some(&"-") => {}
                "-" => tune.notes[sounding..]
                    .iter_mut()
                    .for_each(|note| note.steps = tune.steps + 1 - note.first),
                "." => sounding = tune.notes.len(),
                _ => {
                    sounding = tune.notes.len();
                    for name in word.split('+') {
                        let mistake = || format!("`{name}` is no note; write it like C4, F#5, Bb3 or 440");
                        let hertz = pitch(name).ok_or_else(mistake)?;
                        tune.notes.push(Note { hertz, first: tune.steps, steps: 1 });
                    }
                }
            }
            tune.steps += 1;
        }
        Ok(tune)
    }
}

fn pitch(name: &str) -> Option<f32> {
    let named = || {
        let letter = "c.d.ef.g.a.b"
            .find(name.chars().next().filter(char::is_ascii_alphabetic)?.to_ascii_lowercase())?;
        let (shift, octave) = match name[1..].split_at_checked(1)? {
            ("#", octave) => (1.0, octave),
            ("b", octave) => (-1.0, octave),
            _ => (0.0, &name[1..]),
        };
        let semitones = letter as f32 + shift + 12.0 * f32::from(octave.parse::<u8>().ok()?);
        Some(440.0 * ((semitones - 57.0) / 12.0).exp2())
    };
    name.parse().ok().or_else(named).filter(|hertz| (1.0..=16000.0).contains(hertz))
}

impl Voice {
    /// In seconds.
    pub const LEAST_RELEASE: f32 = 0.01;

    /// How often its notes are played in a sound that loops after a period.
    pub fn rounds(&self, period: Option<f32>) -> usize {
        period.map_or(1, |period| (period / self.span() + 0.01).clamp(1.0, 1e6) as usize)
    }

    /// Seconds that its notes take once.
    pub fn span(&self) -> f32 {
        self.notes.steps as f32 * *self.step
    }

    /// Seconds after its last step until nothing more is heard of it.
    pub fn tail(&self) -> f32 {
        let echoes = |[gap, share]: [Fraction; 2]| *gap * (0.003_f32.ln() / share.min(0.9).ln()).ceil();
        self.release.max(Self::LEAST_RELEASE) + self.echo.map_or(0.0, echoes)
    }
}

impl Sound {
    const MOST_VOICES: usize = 32;
    /// The longest sound, and all its notes end to end, in seconds.
    const LONGEST: [f32; 2] = [90.0, 2000.0];

    pub fn seconds(&self) -> f32 {
        let ends = self.voices.iter().map(|voice| *voice.start + voice.span() + voice.tail());
        self.period.map_or_else(|| ends.fold(0.0, f32::max), |period| *period)
    }

    /// What would make it too costly to work out, if anything.
    pub(super) fn flaw(&self) -> Option<String> {
        let [whole, notes] = Self::LONGEST;
        let played = |voice: &Voice| {
            let note =
                |note: &Note| note.steps as f32 * *voice.step + voice.release.max(Voice::LEAST_RELEASE);
            voice.notes.notes.iter().map(note).sum::<f32>() * voice.rounds(self.period.map(|it| *it)) as f32
        };
        let is_long = |voice: &Voice| *voice.start + voice.span() + voice.tail() > whole;
        if self.voices.len() > Self::MOST_VOICES {
            Some(format!("a sound has at most {} voices", Self::MOST_VOICES))
        } else if self.period.is_some_and(|period| *period < 0.05) {
            Some("a loop lasts at least 0.05 seconds".to_owned())
        } else if self.voices.iter().any(is_long) || self.voices.iter().map(played).sum::<f32>() > notes {
            Some(format!("a sound lasts at most {whole} seconds, and its notes at most {notes} together"))
        } else {
            None
        }
    }
}
