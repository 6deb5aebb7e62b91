//! What Terraform makes of HCL: addresses, paths into resources, providers and schema shapes.

pub(crate) mod shapes;
