//! Stand-ins for two standard functions that compile a whole sort for each call, which lengthens
//! the build.

/// A stable sort that works out each key once.
pub fn sort_by_cached_key<T, K: Ord>(items: &mut Vec<T>, mut key: impl FnMut(&T) -> K) {
    let mut keyed = Vec::from_iter(items.drain(..).map(|item| (key(&item), item)));
    tiny_sort::stable::sort_by(&mut keyed, |a, b| a.0.cmp(&b.0));
    items.extend(keyed.into_iter().map(|(_, item)| item));
}

/// Collects into a `BTreeMap` or a `BTreeSet` by insertion. `collect` sorts first, and packs the
/// tree tighter, so it remains the choice for a large table.
pub fn collect_by_insertion<C: Default + Extend<T>, T>(items: impl IntoIterator<Item = T>) -> C {
    let mut collection = C::default();
    collection.extend(items);
    collection
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeMap;

    use proptest::prelude::*;

    use super::*;

    proptest! {
        #[test]
        fn both_agree_with_the_standard_library(pairs: Vec<(bool, u8)>) {
            let (mut ours, mut standard) = (pairs.clone(), pairs.clone());
            sort_by_cached_key(&mut ours, |pair| pair.0.to_string());
            standard.sort_by_cached_key(|pair| pair.0.to_string());
            prop_assert_eq!(ours, standard);
            let ours: BTreeMap<_, _> = collect_by_insertion(pairs.clone());
            prop_assert_eq!(ours, BTreeMap::from_iter(pairs));
        }
    }
}
