//! Adds and renames top-level blocks.

use super::regions::Reach;
use super::{Claim, Member, Obstacle, Rewrite, align};
use crate::base::edit::Edit;
use crate::module::Module;
use crate::syntax::{self, Block, Expr, ExprKind};
use crate::terraform::{Address, AddressKind, Hop, InstanceAddress};

impl<'m> Rewrite<'m> {
    /// Adds the block of `address` below the one that it belongs to.
    pub fn add_below(&mut self, owner: &'m Block, address: &Address, block: &Member) {
        if self.old_syntax {
            return self.withhold(Obstacle::OldSyntax);
        }
        self.reserve(address);
        block.values().into_iter().for_each(|value| self.admit_copies(value, owner.header));
        self.steps.push(format!("add `{address}`"));

        let style = self.style_at(owner.header);
        let code = align::aligned(&block.render(&style, false));
        let at = owner.header.at(self.tail(owner.span()).line_end);
        let text = match self.module.source(at).text[..at.start()].ends_with('\n') {
            true => format!("{}{code}", style.newline),
            false => format!("{0}{0}{1}", style.newline, code.trim_end()),
        };
        self.appended.push(Edit { span: at, text });
        self.change.claims.push(Claim::Text { block: owner.span(), region: owner.span() });
    }

    /// Renames a resource, a data source or a module call, with its uses. A `moved` block keeps what is deployed.
    pub fn rename_resource(&mut self, block: &'m Block, name: &str) {
        let old = block.address();
        let new = Address { name: name.to_owned(), ..old.clone() };
        if let Some(obstacle) = obstacle_to_renaming(self.module, block, &new) {
            return self.withhold(obstacle);
        }
        self.reserve(&new);

        let label = block.label_spans[block.labels.len() - 1];
        let is_quoted = self.module.slice(label).starts_with('"');
        self.splice_within(Reach::Nothing, label, if is_quoted { syntax::quote(name) } else { name.to_owned() });

        // An earlier `moved` block keeps its end, and the new one goes on from there.
        for reference in self.module.references_to(&old).into_iter().filter(|it| !is_in_move(self.module, it)) {
            let (ExprKind::Reference { steps, .. }, Some((_, rest))) =
                (&reference.kind, Address::of_reference(reference))
            else {
                continue;
            };
            let end = steps[steps.len() - rest.len() - 1].span.end();
            self.splice_within(Reach::Use, reference.span.with(end - old.name.len()..end), name);
        }

        if old.kind != AddressKind::Data {
            let whole = |address| InstanceAddress(vec![Hop::whole(address)]);
            self.add_moved(block, &whole(&old), &whole(&new));
        }
        self.title(format!("rename `{old}` to `{new}`"));
    }

    /// Keeps a new address from every other block, also one that another fix adds in this pass.
    fn reserve(&mut self, address: &Address) {
        let is_declared = self.module.blocks(&address.qualified_type()).all.iter().any(|it| it.address() == *address);
        if hcl::Identifier::new(&address.name).is_err() {
            self.withhold(Obstacle::NotAName(address.name.clone()));
        } else if is_declared || !self.module.references_to(address).is_empty() {
            self.withhold(Obstacle::NameTaken(address.clone()));
        } else if self.module.unread_text_contains(&address.name) {
            self.withhold(Obstacle::UnreadMention(address.clone()));
        }
        self.claim(address.to_string());
    }
}

fn obstacle_to_renaming<'m>(module: &'m Module<'m>, block: &'m Block, new: &Address) -> Option<Obstacle> {
    let old = block.address();
    if !matches!(old.kind, AddressKind::Resource | AddressKind::Data | AddressKind::Module) {
        return Some(Obstacle::NotAName(new.name.clone()));
    }

    if module.overrides_of(block).is_some_and(|overrides| !overrides.is_empty()) {
        return Some(Obstacle::Overridden(old));
    }
    if module.overrides_of(block).is_some() && module.declaration(&old).is_none() {
        return Some(Obstacle::DeclaredTwice(old));
    }
    if module.overrides_of(block).is_none() || module.unread_text_contains(&old.name) {
        return Some(Obstacle::UnreadMention(old));
    }

    // Terraform 0.11 wrote these in quotes, and later versions still take that.
    let quoted = format!("\"{old}\"");
    if module.may_contain(&quoted) {
        return Some(Obstacle::QuotedMention(old));
    }

    // Its instances would then have two moves that start from one address.
    let is_start = |expr: &&Expr| {
        let argument = module.place(expr.span).and_then(|place| place.argument);
        is_in_move(module, expr) && argument.is_some_and(|argument| argument.name == "from")
    };
    module.references_to(&old).iter().any(is_start).then_some(Obstacle::AlreadyMoved(old))
}

fn is_in_move(module: &Module<'_>, reference: &Expr) -> bool {
    module.block_around(reference.span).is_some_and(|block| matches!(block.kind.as_str(), "moved" | "removed"))
}
