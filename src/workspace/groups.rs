//! Joins things that must be handled together.

use std::collections::HashMap;

use petgraph::unionfind::UnionFind;

/// Groups the items that `pairs` of their indexes connect. Items keep their order, and groups take that of their
/// first items.
pub(super) fn connected<T>(items: Vec<T>, pairs: impl IntoIterator<Item = (usize, usize)>) -> Vec<Vec<T>> {
    let mut sets = UnionFind::new(items.len());
    for (a, b) in pairs {
        sets.union(a, b);
    }

    let mut groups: Vec<Vec<T>> = Vec::new();
    let mut positions = HashMap::new();
    for (item, set) in items.into_iter().zip(sets.into_labeling()) {
        let position = *positions.entry(set).or_insert(groups.len());
        match groups.get_mut(position) {
            Some(group) => group.push(item),
            None => groups.push(vec![item]),
        }
    }
    groups
}
