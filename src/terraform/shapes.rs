//! Which paths of a resource are maps and which are blocks, according to the providers' schemas.
//!
//! `tests/generate_shapes.py` writes the table, and describes its method and format.

use super::AttrPath;

const TABLE: &[[u8; 4]] = include_bytes!("shapes.bin").as_chunks().0;
const SHAPE_BITS: u32 = 0b11;

/// An argument, and an attribute in which the provider repeats it.
pub(crate) const MIRRORS: [(&str, &str); 4] = [
    ("tags", "tags_all"),
    ("labels", "effective_labels"),
    ("labels", "terraform_labels"),
    ("annotations", "effective_annotations"),
];

/// The paths at which the provider repeats this one.
pub(crate) fn mirrors(path: &AttrPath) -> impl Iterator<Item = AttrPath> {
    let attributes = MIRRORS.iter().filter(|(argument, _)| path.first_name() == Some(argument));
    attributes.map(|(_, attribute)| AttrPath::named(attribute).join(&path.without_first()))
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Shape {
    Map,
    /// A list of at most one block.
    SingleBlock,
    /// A list of blocks. Sets have no indexes, and are not in the table.
    RepeatedBlock,
    /// Any other argument of a single block.
    Member,
}

/// `None` when the table does not know the path.
pub(crate) fn shape(resource_type: &str, path: impl Into<AttrPath>) -> Option<Shape> {
    let mut key = resource_type.to_owned();
    for name in path.into().names() {
        // A key with a dot must not pass for two steps.
        if name.contains('.') {
            return None;
        }
        key.extend([".", name]);
    }

    let fnv1a = key.bytes().fold(0x811C_9DC5_u32, |state, byte| (state ^ u32::from(byte)).wrapping_mul(0x0100_0193));
    let position = TABLE.binary_search_by_key(&(fnv1a & !SHAPE_BITS), |entry| u32::from_be_bytes(*entry) & !SHAPE_BITS);
    let number = u32::from_be_bytes(TABLE[position.ok()?]) & SHAPE_BITS;
    Some([Shape::Map, Shape::SingleBlock, Shape::RepeatedBlock, Shape::Member][number as usize])
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn knows_each_shape() {
        assert_eq!(shape("aws_instance", "tags"), Some(Shape::Map));
        assert_eq!(shape("kubernetes_deployment_v1", "spec.template.metadata.labels"), Some(Shape::Map));
        assert_eq!(shape("azurerm_linux_web_app", "site_config"), Some(Shape::SingleBlock));
        assert_eq!(shape("google_compute_instance", "network_interface"), Some(Shape::RepeatedBlock));
        assert_eq!(shape("azurerm_linux_web_app", "site_config.always_on"), Some(Shape::Member));
    }

    #[test]
    fn leaves_out_what_is_not_certain() {
        assert_eq!(shape("google_compute_instance", "tags"), None, "a set of strings");
        assert_eq!(shape("aws_autoscaling_group", "tag"), None, "a set of blocks");
        assert_eq!(shape("azurerm_kubernetes_cluster", "default_node_pool.enable_auto_scaling"), None, "3.x only");
        assert_eq!(shape("azurerm_linux_web_app", AttrPath::named("site_config.always_on")), None, "one key");
        assert_eq!(shape("example_widget", "tags"), None, "another provider");
    }
}
