//! What Terraform makes of HCL: addresses, paths into resources, providers and schema shapes.

mod address;
mod attr_path;
mod block;
pub(crate) mod conform;
pub(crate) mod evaluate;
pub(crate) mod functions;
mod instance;
pub(crate) mod json;
mod provider_ref;
pub(crate) mod shapes;
mod summary;

pub(crate) use address::{Address, AddressKind};
pub(crate) use attr_path::{AttrPath, Segment};
pub(crate) use instance::{Hop, InstanceAddress, InstanceKey};
pub(crate) use provider_ref::ProviderRef;
pub(crate) use summary::{Form, Marks, Summary};
