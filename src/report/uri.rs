//! Paths as URIs, and back.

use std::path::{Component, Path, PathBuf};

use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, percent_decode_str, percent_encode};

const RESERVED: &AsciiSet = &NON_ALPHANUMERIC.remove(b'-').remove(b'.').remove(b'_').remove(b'~');

/// A `file:` URI for an absolute path, and a relative reference for any other.
pub(crate) fn from_path(path: &Path) -> String {
    let segments = path.components().filter_map(|component| match component {
        Component::RootDir => None,
        Component::Prefix(drive) => Some(drive.as_os_str().to_string_lossy().trim_start_matches(r"\\?\").to_owned()),
        name => Some(percent_encode(name.as_os_str().as_encoded_bytes(), RESERVED).to_string()),
    });
    format!("{}{}", if path.is_absolute() { "file:///" } else { "" }, segments.collect::<Vec<_>>().join("/"))
}

/// `None` for anything but a file of this machine.
pub(crate) fn to_path(uri: &str) -> Option<PathBuf> {
    let (_, rest) = uri.split_once(':').filter(|(scheme, _)| scheme.eq_ignore_ascii_case("file"))?;
    let encoded = rest.strip_prefix("//localhost").or(rest.strip_prefix("//")).unwrap_or(rest);
    let path = percent_decode_str(encoded).decode_utf8().ok()?;
    let below_root = path.strip_prefix('/')?;
    Some(PathBuf::from(if cfg!(windows) { below_root } else { &path }))
}

#[cfg(all(test, unix))]
mod tests {
    use super::*;

    #[test]
    fn only_local_files_have_a_path() {
        for (uri, expected) in [
            ("file:///a%20b/%C3%A9%23.tf", Some("/a b/é#.tf")),
            ("file:/a/b.tf", Some("/a/b.tf")),
            ("FILE://localhost/a/b.tf", Some("/a/b.tf")),
            ("file://server/a/b.tf", None),
            ("git:/a/b.tf", None),
            ("untitled:Untitled-1", None),
        ] {
            assert_eq!(to_path(uri), expected.map(PathBuf::from), "{uri}");
        }
    }
}
