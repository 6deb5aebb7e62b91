//! Whether `init` runs in a directory, which then ignores the lock files above it.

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
            let files = self.files_where(|_, file| may_have_sign(file));
            files.map(|(_, file)| sign_in(file)).max().unwrap_or(RootSign::None)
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

fn sign_in(file: &File) -> RootSign {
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
