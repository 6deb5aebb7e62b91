//! Whether `init` runs in a directory, which then ignores the lock files above it.

use crate::module::{File, Module};
use crate::syntax::Block;

const STATE_BLOCKS: [&str; 2] = ["backend", "cloud"];

/// The strongest sign in any file decides.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) enum RootSign {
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

    /// False when anything suggests that `init` runs here, and no call is in sight.
    pub fn may_be_called(&self) -> bool {
        if self.installation.is_some_and(|installation| installation.is_callers) {
            return true;
        }
        self.pins.own_lock.is_none() && self.root_sign() == RootSign::None
    }

    pub fn root_sign(&self) -> RootSign {
        *self.memo(|| {
            let files = self.files_where(|_, file| may_have_sign(file));
            files.map(|(_, file)| sign_in(file)).max().unwrap_or(RootSign::None)
        })
    }
}

fn may_have_sign(file: &File) -> bool {
    let opens = |kind| file.may_open_block(kind);
    opens("provider") || (opens("terraform") && STATE_BLOCKS.into_iter().any(opens))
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
