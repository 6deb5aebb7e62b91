//! Text, spans, edits, versions, truth and spelling hints. Nothing here knows HCL.

pub(crate) mod edit;
pub(crate) mod source;
pub(crate) mod suggest;
pub(crate) mod truth;
pub(crate) mod version;
