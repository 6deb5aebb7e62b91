//! What can be said about a match besides its message. `report` gives each its words.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use crate::base::version::Version;
use crate::rewrite::Obstacle;
use crate::terraform::{Address, AttrPath};

/// Names one use of a module.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Caller {
    /// `None` stands for those out of sight.
    pub root: Option<Arc<Path>>,
    /// The label of the `module` block.
    pub call: Option<String>,
    /// The provider and its version, where that is what sets this caller apart.
    pub version: Option<(String, Version)>,
}

/// Why a fix is unsafe.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Doubt {
    /// In a rule's own words, which complete "unsafe, because …".
    Stated(String),

    // The evidence.
    RestsOnDefault,
    RestsOnCallers,
    RestsOnVariableFile,
    RestsOnOutput,
    RestsOnPlan,
    OtherRoots,
    Unproven {
        condition: String,
    },
    LinkMayNotHold(Address),
    UnreadFileMayDeclare {
        types: Vec<String>,
    },
    DeclaredTwice(Address),
    OnlyForOpenTofu(Address),
    MayNotExist(Address),
    Overridden(Address),
    UnreadOverride,
    LinkedInto(PathBuf),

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
    /// The fix gives a map a default for this key.
    MayHaveKey(AttrPath),
    UnaffectedCallers(Vec<Caller>),
    InheritedLock {
        provider: String,
    },

    // The edit.
    IgnoresWritten(AttrPath),
    MayIgnoreWritten(AttrPath),
    MovesToIgnored(AttrPath),
    StopsIgnoring(AttrPath),
    CutsOff(AttrPath),
    Read {
        path: AttrPath,
        by: Address,
    },
    ReadWhole {
        path: AttrPath,
        by: Address,
    },
    UnreadFileMayRead(AttrPath),
    Watched {
        by: Address,
    },
    WatchedDownstream {
        by: Address,
    },
    ExistsApart(Address),
    DoesNotWait {
        supplier: Address,
        awaited: Address,
    },
    Spreads(Address),
    ChangesInstances(AttrPath),
}

/// What else a reader should know.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Note {
    Stated(String),
    NoFix(Obstacle),
    /// The message of a plan rule's finding, whose place this one takes.
    PlanShows(String),
    OnlyOlderVersions {
        provider: String,
        affected: String,
    },
    OnlyOtherVersions {
        provider: String,
        affected: String,
        effective: Version,
    },
    AssumesProvider {
        provider: String,
        constraint: String,
    },
    AssumesTerraform {
        constraint: String,
    },
    CallersDisagree {
        needing: Vec<Caller>,
        others: Vec<Caller>,
    },
    ReachesCallers(Vec<Caller>),
}

/// Why a place gives no finding.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum SkipReason {
    Stated(String),
    Unknown(Arc<[Topic]>),
    MayBeSettled { types: Vec<String> },
    MayNotCoexist(Address),
    Silenced,
    NoCallerHasIt,
    Secret,
    OptIn,
    OverrideSets(AttrPath),
    NoVersion { provider: String },
    Unaffected { provider: String, affected: String, effective: Version },

    // The rule does not match at all.
    NoSection(AttrPath),
    False { condition: String },
    NoJoin { types: Vec<String> },
    Settled(Address),
    CheckFindsNothing,
    NothingToDo,
}

/// Something that a condition asks, and that a module can leave open.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Topic {
    pub path: AttrPath,
    /// The path is in another block than the finding's.
    pub is_linked: bool,
    pub aspect: Aspect,
}

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Aspect {
    Presence,
    Value,
    Target,
    SameAs(AttrPath),
    Planned,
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

impl Note {
    /// What the fix assumed goes with it.
    pub fn record_withheld(notes: &mut Vec<Self>, obstacle: Obstacle) {
        notes.retain(|note| !note.is_about_fix());
        notes.push(Self::NoFix(obstacle));
    }

    pub fn is_about_fix(&self) -> bool {
        matches!(self, Self::AssumesProvider { .. } | Self::AssumesTerraform { .. } | Self::ReachesCallers(_))
    }
}
