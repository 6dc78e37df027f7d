//! Looks over a file's chunks before dot_vox parses them. That passes over a chunk that it cannot read, follows
//! chunks within chunks until the stack is full, and cannot read a name that is not UTF-8.

use dot_vox::DotVoxData;

use crate::content::foreign;

/// The magic word, the version and the head of the chunk `MAIN`, which holds all others.
const FILE_HEAD: usize = 20;
/// An id, the length of the content and the length of the children.
const CHUNK_HEAD: usize = 12;
const PALETTE_BYTES: usize = 1024;

pub fn parse(bytes: &[u8]) -> Result<DotVoxData, String> {
    parse_whole(bytes.to_vec()).ok_or_else(|| {
        foreign::cause(bytes, "vox").unwrap_or("this is not a MagicaVoxel file, or it is damaged".to_owned())
    })
}

fn parse_whole(mut bytes: Vec<u8>) -> Option<DotVoxData> {
    let (head, mut rest) = bytes.split_at_mut_checked(FILE_HEAD)?;
    if !head[8..].starts_with(b"MAIN\0\0\0\0") {
        return None;
    }
    let mut nodes = 0;
    let mut models = 0;
    while let Some((head, body)) = rest.split_first_chunk_mut::<CHUNK_HEAD>() {
        let (content, next) = body.split_at_mut_checked(number_at(head, 4)?)?;
        match &head[..4] {
            _ if number_at(head, 8)? > 0 => return None,
            b"RGBA" if content.len() < PALETTE_BYTES => return None,
            b"nTRN" | b"nGRP" | b"nSHP" => {
                nodes += 1;
                mend_attributes(content);
            }
            b"LAYR" | b"MATL" => mend_attributes(content),
            b"XYZI" => models += 1,
            _ => {}
        }
        rest = next;
    }
    dot_vox::load_bytes(&bytes).ok().filter(|file| file.scenes.len() == nodes && file.models.len() == models)
}

/// MagicaVoxel writes names in the system's code page. No name is used here, so what is not ASCII becomes `?`.
///
/// The chunk begins with an id and the number of its attributes, and each key and value with its length.
fn mend_attributes(content: &mut [u8]) {
    let strings = number_at(content, 4).unwrap_or(0).saturating_mul(2);
    let mut rest = content.get_mut(8..).unwrap_or_default();
    for _ in 0..strings {
        let Some(length) = number_at(rest, 0) else { return };
        let Some((string, next)) = rest[4..].split_at_mut_checked(length) else { return };
        for byte in string.iter_mut().filter(|byte| !byte.is_ascii()) {
            *byte = b'?';
        }
        rest = next;
    }
}

fn number_at(bytes: &[u8], offset: usize) -> Option<usize> {
    Some(u32::from_le_bytes(*bytes.get(offset..)?.first_chunk()?) as usize)
}
