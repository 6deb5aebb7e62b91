//! Why a finding has no fix. `report` gives each its words.

use crate::base::version::Version;
use crate::terraform::{Address, AttrPath};

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Obstacle {
    /// In a rule's own words, which complete "no fix, because …".
    Stated(String),

    // Where the edit would go.
    InJson,
    OutsideBlocks,
    InSharedValue,
    NotWrittenHere,
    NotWrittenOnce(AttrPath),
    NotAnArgument(AttrPath),
    NotABlock(AttrPath),
    NotOneBlock(String),
    NotALiteralList(String),
    NotAMap(String),
    NotAResource,
    BlockInObject,
    AlreadySet(String),
    Heredoc,
    PartlyComputed,

    // What it would write.
    NotAName(String),
    NameTaken(Address),
    Overridden(Address),
    DeclaredTwice(Address),
    UnreadMention(Address),
    QuotedMention(Address),
    AlreadyMoved(Address),
    MeansSomethingElse {
        path: AttrPath,
        of: Address,
    },
    UnknownInstance(Address),
    DropsGuard,
    MayBeNull,
    Cycle(Address),
    MissingFile(String),
    TemplateMarker,
    BreaksLayout,
    DropsComment,
    PartsComment,
    Secret,
    SecretInLine,
    CopiesCallersValue,
    WrittenElsewhere,
    OtherValues,
    DropsInput(String),

    // Who would read it.
    OldSyntax,
    NeedsProvider {
        provider: String,
        constraint: String,
        effective: Version,
    },
    NeedsTerraform {
        constraint: String,
    },
    OnlyForOpenTofu(Address),
    ModulesDisagree,
    InstancesDisagree,
    LinkedFile,
}

impl<T: Into<String>> From<T> for Obstacle {
    fn from(words: T) -> Self {
        Self::Stated(words.into())
    }
}
