//! Says what a file is that could not be opened, so that it is refused by its format's name.

use file_format::FileFormat;

use super::{Problem, Source, extension};

/// Our own readers' formats, for a file with the wrong extension: first bytes, name and extension.
const READABLE: [(&[u8], &str, &str); 3] = [
    (b"VOX ", "a MagicaVoxel model", "vox"),
    (b"Orbarium world\n", "a saved world", "orb"),
    (b"Orbarium replay\n", "a replay", "replay"),
];

/// The formats of other voxel and Life programs, by their first bytes.
const SIGNATURES: [(&[u8], &str); 14] = [
    (b"GOX ", "a Goxel model"),
    (b"QB 2", "a Qubicle model"),
    (b"QBCL", "a Qubicle model"),
    (b"\x01\x01\0\0\0\0\0\0", "a Qubicle model"),
    (b"Qubicle Exchange", "a Qubicle model"),
    (b"#binvox", "a binvox model"),
    (b"Kvxl", "a SLAB6 model"),
    (b"VXM", "a VoxEdit model"),
    (b"Voxel Animation", "a Westwood VXL model"),
    (b"\x0a\0\x09Schematic", "a Minecraft schematic"),
    (b"#MCell", "an MCell file"),
    (b"#MCLife", "an MCell file"),
    (b"@RULE", "a Golly rule file"),
    (b"3D version", "a pattern of Golly's 3D.lua"),
];

/// And by their extensions, for those with no signature.
const EXTENSIONS: [(&[&str], &str); 9] = [
    (&["mcl"], "an MCell file"),
    (&["l", "xli", "xlife"], "an XLife or dbLife file"),
    (&["plf"], "a ProLife file"),
    (&["sof"], "a pattern in Small Object Format"),
    (&["qb"], "a Qubicle model"),
    (&["kvx"], "a SLAB6 model"),
    (&["vxl"], "a VXL voxel map"),
    (&["obj"], "a Wavefront OBJ mesh"),
    (&["schem", "schematic", "litematic", "nbt", "mcstructure"], "a Minecraft schematic"),
];

/// How the well-known formats begin that are written as text.
const TEXT_SIGNATURES: [&str; 9] = ["<", "%PDF", "%!PS", "{\\rtf", "P1\n", "P2\n", "P3\n", "ply\n", "solid "];

/// What to say instead of a reader's own complaint, if the file is in another format. Signatures are short and
/// can match by chance, so this is no reason to refuse a file that can be read.
pub fn refusal(source: &Source) -> Option<Problem> {
    cause(&source.bytes, &extension(&source.name)).map(|cause| Problem::new(&source.name, None, cause))
}

/// The same for the content of a file with some extension.
pub(super) fn cause(bytes: &[u8], extension: &str) -> Option<String> {
    if let Some((_, name, own)) = READABLE.iter().find(|(start, ..)| bytes.starts_with(start)) {
        return (extension != *own)
            .then(|| format!("this is {name}, which is opened only from a file that ends in .{own}"));
    }
    let by_signature = SIGNATURES.iter().find(|(start, _)| bytes.starts_with(start)).map(|(_, name)| name);
    let by_extension = EXTENSIONS.iter().find(|(all, _)| all.contains(&extension)).map(|(_, name)| name);
    if let Some(name) = by_signature.or(by_extension) {
        return Some(format!("this is {name}, which cannot be opened"));
    }
    // A word in a comment can look like the signature of a binary format.
    if is_text(bytes) && !TEXT_SIGNATURES.iter().any(|start| bytes.starts_with(start.as_bytes())) {
        return None;
    }
    let format = well_known(bytes)?;
    let is_packed = matches!(format.kind(), file_format::Kind::Archive | file_format::Kind::Compressed);
    let advice = if is_packed { "; unpack it first" } else { "" };
    Some(format!("this file's format is {}, which cannot be opened here{advice}", describe(format)))
}

/// Judged by its beginning.
fn is_text(bytes: &[u8]) -> bool {
    let (start, ..) = encoding_rs::UTF_8.decode(&bytes[..bytes.len().min(512)]);
    !start.contains(|symbol: char| symbol.is_control() && !symbol.is_whitespace())
}

/// The format of a picture, a sound, an archive, a document and so on.
pub fn well_known(bytes: &[u8]) -> Option<FileFormat> {
    match FileFormat::from_bytes(bytes) {
        FileFormat::ArbitraryBinaryData | FileFormat::Empty | FileFormat::PlainText => None,
        format => Some(format),
    }
}

/// As in `Portable Network Graphics (PNG)`.
pub fn describe(format: FileFormat) -> String {
    let name = format.name();
    match format.short_name() {
        Some(short) if !name.to_lowercase().contains(&short.to_lowercase()) => format!("{name} ({short})"),
        _ => name.to_owned(),
    }
}
