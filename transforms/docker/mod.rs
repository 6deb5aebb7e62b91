//! Checks for the docker provider.

#[path = "docker-container-image.rs"]
pub(super) mod container_image;
mod image_plan;
