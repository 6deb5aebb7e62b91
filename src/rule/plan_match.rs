//! What a rule that reads a plan answers.

use super::Match;
use crate::deployment::{DriftChoice, Seat};
use crate::terraform::AttrPath;

pub(crate) struct PlanMatch<'d> {
    /// The block that it is reported in.
    pub seat: Seat<'d>,
    pub found: Match,
    /// Set when it only reports a change to this path. Another rule's fix for that path then takes its place.
    pub change: Option<AttrPath>,
    /// Which of several fixes this is.
    pub choice: Option<DriftChoice>,
}

impl<'d> PlanMatch<'d> {
    pub fn new(seat: Seat<'d>, found: Match) -> Self {
        Self { seat, found, change: None, choice: None }
    }
}
