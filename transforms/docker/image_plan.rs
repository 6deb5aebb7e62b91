//! Chooses the `docker_image` of every container in a module, so that labels never collide.

use std::cell::RefCell;
use std::collections::{BTreeSet, HashMap, HashSet};

use crate::module::Module;
use crate::rewrite::Rewrite;
use crate::rule::Site;
use crate::syntax::{Block, Expr};
use crate::terraform::{Address, AddressKind};

pub(super) enum Image {
    Existing(String),
    New(String),
}

#[derive(Default)]
pub(super) struct ImagePlan {
    /// The labels of images that always exist once, by name and provider.
    existing: HashMap<String, Vec<String>>,
    /// The labels of images to add, by name, provider and `depends_on`.
    shared: HashMap<String, String>,
    taken: HashSet<String>,
}

impl ImagePlan {
    pub fn image_for<'m>(site: &Site<'m>, name: &'m Expr, rewrite: &mut Rewrite<'m>) -> Image {
        let (module, container) = (site.module, site.block);
        let plan = module.memo(|| RefCell::new(Self::new(module)));
        let mut plan = plan.borrow_mut();

        let identity = identity(module, container, name);
        let candidates = plan.existing.get(&identity).filter(|_| !module.values().varies(name)).into_iter().flatten();
        for image in candidates
            .filter_map(|label| module.declaration(&Address::new(AddressKind::Resource, "docker_image", label)))
        {
            let adds_edges = !module.direct_dependencies(image).is_subset(&module.direct_dependencies(container));
            let reached = if adds_edges { module.dependencies(image) } else { BTreeSet::new() };
            if !reached.contains(&container.address()) && !module.is_hidden_from(image, container) {
                // Two such reuses can form a cycle that neither forms alone.
                if reached.iter().any(|address| address.has_type("docker_container")) {
                    rewrite.claim("an image that waits for a container");
                }
                rewrite.hand_over(container, image);
                return Image::Existing(image.name().to_owned());
            }
        }

        // Sharing across different `depends_on` could form a cycle too.
        let group = match container.conditions().next() {
            None => format!("{identity} {}", argument(module, container, "depends_on")),
            Some(_) => container.address().to_string(),
        };
        let label = plan.shared.get(&group).cloned().unwrap_or_else(|| plan.free_label(module, container.name()));
        plan.shared.insert(group, label.clone());
        // The first container of a group adds the image, and the others reuse it in the next pass.
        rewrite.claim(format!("docker_image.{label}"));
        Image::New(label)
    }

    fn new<'m>(module: &'m Module<'m>) -> Self {
        let mut plan = Self::default();
        for &image in &module.blocks("docker_image").all {
            plan.taken.insert(image.name().to_owned());
            let follows_name = !module.ignores(image, "name");
            let is_plain = follows_name
                && image.conditions().next().is_none()
                && module.overrides_of(image).is_some_and(<[_]>::is_empty);
            if let Some(name) = image.body.value("name").filter(|_| is_plain) {
                plan.existing.entry(identity(module, image, name)).or_default().push(image.name().to_owned());
            }
        }

        // An address that was moved or removed cannot be declared again.
        for block in [module.blocks("moved"), module.blocks("removed")].iter().flat_map(|blocks| &blocks.all) {
            let former = module.links_from(block, &block.body, "from").into_iter().map(|link| link.reference.address);
            plan.taken.extend(former.filter(|address| address.has_type("docker_image")).map(|address| address.name));
        }
        plan
    }

    fn free_label(&mut self, module: &Module<'_>, base: &str) -> String {
        let may_be_declared = |label: &str| {
            module.unread_text_contains("docker_image") && module.unread_text_shows(&format!("\"{label}\""))
        };
        let mut labels = [base.to_owned()].into_iter().chain((2..).map(|number| format!("{base}_{number}")));
        let label = labels
            .find(|label| !self.taken.contains(label) && !may_be_declared(label))
            .expect("the numbers do not end");
        self.taken.insert(label.clone());
        label
    }
}

fn identity<'m>(module: &'m Module<'m>, block: &Block, name: &'m Expr) -> String {
    let values = module.values();
    let name = values.string(name).unwrap_or_else(|| module.fingerprint(values.resolve(name).unwrap_or(name)));
    format!("{name} {}", argument(module, block, "provider"))
}

fn argument(module: &Module<'_>, block: &Block, name: &str) -> String {
    block.body.value(name).map(|value| module.fingerprint(value)).unwrap_or_default()
}
