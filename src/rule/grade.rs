//! How far a fix can be trusted, and what it does to the next plan.

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Deserialize, Serialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Safety {
    Safe,
    Unsafe,
}

impl Safety {
    pub fn name(self) -> &'static str {
        match self {
            Self::Safe => "safe",
            Self::Unsafe => "unsafe",
        }
    }
}

/// What a fix does to the next plan of a deployed resource.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Deserialize, Serialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Effect {
    None,
    Update,
    Replace,
}

impl Effect {
    pub fn name(self) -> &'static str {
        match self {
            Self::None => "none",
            Self::Update => "update",
            Self::Replace => "replace",
        }
    }

    pub fn description(self) -> &'static str {
        match self {
            Self::None => "the next plan shows no change from this fix",
            Self::Update => "the next plan updates the resource in place",
            Self::Replace => "the next plan replaces the resource, once",
        }
    }
}
