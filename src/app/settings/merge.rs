//! Joining the changes that two windows have made to one value, which both knew as `old`.

pub(in crate::app) fn changed<T: PartialEq>(ours: T, old: &T, theirs: T) -> T {
    if ours == *old { theirs } else { ours }
}

/// What either has added is in, and what either has dropped is out.
pub(in crate::app) fn merged_list<T: PartialEq>(mut ours: Vec<T>, old: &[T], mut theirs: Vec<T>) -> Vec<T> {
    if ours == old {
        return theirs;
    }
    ours.retain(|item| theirs.contains(item) || !old.contains(item));
    theirs.retain(|item| !ours.contains(item) && !old.contains(item));
    ours.append(&mut theirs);
    ours
}
