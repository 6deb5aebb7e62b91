//! Whether `init` runs in a directory, which then ignores the lock files above it.

use serde_json::Value;

use crate::module::{File, Module};
use crate::syntax::Block;

const STATE_BLOCKS: [&str; 2] = ["backend", "cloud"];

/// The strongest sign in any file decides.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum RootSign {
    None,
    /// A provider is configured, as some child modules do too, or a file cannot be read.
    Possible,
    /// The module says where its state is kept.
    Certain,
}

impl Module<'_> {
    /// Whether the text shows a root. One that configures a provider may still be called.
    pub fn keeps_state(&self) -> bool {
        self.root_sign() == RootSign::Certain
    }

    /// False when anything suggests that `init` runs here.
    pub fn may_be_called(&self) -> bool {
        self.pins.own_lock.is_none() && self.root_sign() == RootSign::None
    }

    pub(super) fn root_sign(&self) -> RootSign {
        *self.memo(|| {
            let files = self.files_where(|entry, file| entry.is_json || may_have_sign(file));
            let signs = files.map(|(entry, file)| if entry.is_json { in_json(file) } else { in_native(file) });
            signs.max().unwrap_or(RootSign::None)
        })
    }
}

/// Spares parsing the files with only a `cloudwatch` or a `provider = aws.west`.
fn may_have_sign(file: &File) -> bool {
    let text = &file.source.text;
    let opens_block = |word: &str| {
        let mut rests = text.match_indices(word).map(|(at, _)| &text[at + word.len()..]);
        rests.any(|rest| rest.starts_with([' ', '\t', '"', '{', '/']) && !rest.trim_start().starts_with('='))
    };

    // A file that could not be read has no text, and may contain anything.
    if text.is_empty() {
        return file.may_contain("terraform");
    }
    opens_block("provider") || (opens_block("terraform") && STATE_BLOCKS.into_iter().any(opens_block))
}

fn in_native(file: &File) -> RootSign {
    let Some(tree) = file.tree() else { return RootSign::Possible };
    let blocks = |kind: &'static str| tree.body.blocks.iter().filter(move |block| block.kind == kind);

    let keeps_state = |settings: &Block| STATE_BLOCKS.iter().any(|kind| settings.body.block(kind).is_some());
    if blocks("terraform").any(keeps_state) {
        return RootSign::Certain;
    }

    // An alias alone only declares a configuration that the caller passes in.
    let configures = |provider: &Block| match provider.body.attributes.as_slice() {
        [only] => only.name != "alias" || !provider.body.blocks.is_empty(),
        _ => true,
    };
    if blocks("provider").any(configures) { RootSign::Possible } else { RootSign::None }
}

fn in_json(file: &File) -> RootSign {
    let Ok(document) = serde_json::from_str::<Value>(&file.source.text) else { return RootSign::Possible };
    let inside = |kind: &'static str| {
        members(&document).into_iter().filter(move |(key, _)| *key == kind).flat_map(|(_, value)| members(value))
    };

    if inside("terraform").any(|(key, _)| STATE_BLOCKS.contains(&key)) {
        return RootSign::Certain;
    }

    let mut arguments = inside("provider").flat_map(|(_, bodies)| members(bodies));
    if arguments.any(|(key, _)| key != "alias" && key != "//") { RootSign::Possible } else { RootSign::None }
}

/// Wherever Terraform's JSON takes an object, it also takes a list of them.
fn members(value: &Value) -> Vec<(&str, &Value)> {
    match value {
        Value::Object(object) => object.iter().map(|(key, value)| (key.as_str(), value)).collect(),
        Value::Array(objects) => objects.iter().flat_map(members).collect(),
        _ => Vec::new(),
    }
}
