use super::upload::{self, Upload};
use crate::rule::{Match, Site};

const OBJECT: Upload = Upload {
    file_argument: "source",
    hash_argument: "source_hash",
    hash_function: "filemd5",
    archive_attribute: "output_md5",
};

pub(crate) fn check(site: &Site<'_>) -> Option<Match> {
    let key = site.value("key")?;
    let is_folder = site.values().text(key).outline().ends_with('/');
    if is_folder || upload::needs_no_hash(site.module, key) {
        return None;
    }

    OBJECT.add_hash(site)
}
