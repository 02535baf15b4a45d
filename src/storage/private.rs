//! Folders that no other user can read.

use std::path::Path;
use std::{fs, io};

#[cfg(unix)]
pub(super) const PRIVATE: u32 = 0o700;

/// Makes the folders that lead to `file`, for the user's eyes only.
pub(super) fn create_folder_for(file: &Path) -> io::Result<()> {
    let mut builder = fs::DirBuilder::new();
    #[cfg(unix)]
    std::os::unix::fs::DirBuilderExt::mode(&mut builder, PRIVATE);
    file.parent().map_or(Ok(()), |folder| builder.recursive(true).create(folder))
}
