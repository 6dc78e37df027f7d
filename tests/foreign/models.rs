//! MagicaVoxel files with more in them than coloured voxels.

use dot_vox::{Dict, Layer};
use orbarium::content::{Rgb, Voxels};
use orbarium::world::{BlockId, Extent, Grid};

use super::support::{Folder, fixture};

fn count(bytes: &[u8]) -> Result<usize, String> {
    let Voxels { grid, .. } = Voxels::read(bytes)?;
    Ok(grid.extent().cells().filter(|&cell| grid.get(cell).0 > 0).count())
}

#[test]
fn a_part_may_have_a_name_that_is_not_utf8() {
    assert_eq!(count(&fixture("name_cp1252.vox")), Ok(14));
}

#[test]
fn a_hidden_layer_with_such_a_name_stays_hidden() {
    let cube = Voxels { grid: Grid::from_fn(Extent::new(2, 2, 2), |_| BlockId(1)), colors: vec![Rgb::WHITE] };
    let mut file = dot_vox::load_bytes(&cube.write().unwrap()).unwrap();
    let attributes =
        [("_name", "T@r"), ("_hidden", "1")].map(|(key, value)| (key.to_owned(), value.to_owned()));
    file.layers = vec![Layer { attributes: Dict::from_iter(attributes) }];
    let mut bytes = Vec::new();
    file.write_vox(&mut bytes).unwrap();
    let name = bytes.windows(3).rposition(|window| window == b"T@r").unwrap();
    bytes[name + 1] = 0xfc;
    assert_eq!(count(&bytes), Err("the file has no visible voxels".to_owned()));
}

#[test]
fn lost_transparency_is_listed_whatever_a_model_becomes() {
    let folder = Folder::new();
    folder.write("glass.vox", fixture("glass.vox"));
    folder.write("plain.vox", fixture("name_cp1252.vox"));
    for extension in ["orb", "vox", "yaml", "svg"] {
        let loses_transparency = |model: &str| {
            let lost = folder.left_out(&format!("convert {model}.vox {model}-out.{extension}"));
            lost.iter().any(|what| what.contains("transparency"))
        };
        assert!(loses_transparency("glass") && !loses_transparency("plain"), "{extension}");
    }
}

#[test]
fn a_material_that_no_voxel_has_is_no_loss() {
    let mut file = dot_vox::load_bytes(&fixture("glass.vox")).unwrap();
    file.materials[0].id = 200;
    let mut bytes = Vec::new();
    file.write_vox(&mut bytes).unwrap();
    assert_eq!(Voxels::losses(&bytes), [""; 0]);
}
