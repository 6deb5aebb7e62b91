//! What can be said about a match besides its message. `report` gives each its words.

use crate::base::version::Version;
use crate::rewrite::Obstacle;
use crate::terraform::{Address, AttrPath};

/// Why a fix is unsafe.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Doubt {
    /// In a rule's own words, which complete "unsafe, because …".
    Stated(String),

    // The evidence.
    RestsOnDefault,
    Unproven {
        condition: String,
    },
    LinkMayNotHold(Address),
    UnreadFileMayDeclare {
        types: Vec<String>,
    },
    DeclaredTwice(Address),
    OnlyForOpenTofu(Address),
    Overridden,
    UnreadOverride,

    // The versions.
    MayBeUnaffected {
        provider: String,
    },
    Unaffected {
        provider: String,
    },
    UnreadConstraint {
        provider: String,
    },
    UnreadRequiredVersion,
    InheritedLock {
        provider: String,
    },

    // The edit.
    Read {
        path: AttrPath,
        by: Address,
    },
}

/// What else a reader should know.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Note {
    Stated(String),
    NoFix(Obstacle),
    OnlyOlderVersions { provider: String, affected: String },
    OnlyOtherVersions { provider: String, affected: String, effective: Version },
    AssumesProvider { provider: String, constraint: String },
    AssumesTerraform { constraint: String },
}

/// Why a match gives no finding.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum SkipReason {
    Stated(String),
    Unknown { condition: String },
    MayBeSettled { types: Vec<String> },
    MayNotCoexist(Address),
    Silenced,
    OptIn,
    OverrideSets(AttrPath),
    NoVersion { provider: String },
    Unaffected { provider: String, affected: String, effective: Version },
}

impl<T: Into<String>> From<T> for Doubt {
    fn from(words: T) -> Self {
        Self::Stated(words.into())
    }
}

impl<T: Into<String>> From<T> for Note {
    fn from(words: T) -> Self {
        Self::Stated(words.into())
    }
}

impl<T: Into<String>> From<T> for SkipReason {
    fn from(words: T) -> Self {
        Self::Stated(words.into())
    }
}
