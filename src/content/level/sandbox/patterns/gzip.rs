//! Patterns that are packed with gzip, whatever their file is called.

use std::borrow::Cow;
use std::io::Read;

use flate2::bufread::MultiGzDecoder;

use crate::content::{Problem, Source};

const MAGIC: &[u8] = b"\x1f\x8b";

/// The limit on a file's size holds for its content too. A file that is not packed is given back as it is.
pub fn unpack(source: &Source) -> Result<Cow<'_, Source>, Problem> {
    if !source.bytes.starts_with(MAGIC) {
        return Ok(Cow::Borrowed(source));
    }
    let refuse = |cause: String| Problem::new(&source.name, None, cause);
    let most = Source::most_bytes(source.name.as_ref());
    let mut bytes = Vec::new();
    MultiGzDecoder::new(source.bytes.as_slice())
        .take(most + 1)
        .read_to_end(&mut bytes)
        .map_err(|error| refuse(format!("this gzip file is damaged or cut short ({error})")))?;
    if bytes.len() as u64 > most {
        return Err(refuse(format!("unpacked, the file is larger than the limit of {} MiB", most >> 20)));
    }
    Ok(Cow::Owned(Source::new(&source.name, bytes)))
}
