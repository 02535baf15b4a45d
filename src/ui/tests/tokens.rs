//! No colour or size is a bare number outside the theme.

use std::path::{Path, PathBuf};

fn sources(folder: &Path) -> Vec<PathBuf> {
    let paths = std::fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    paths.flat_map(|path| if path.is_dir() { sources(&path) } else { vec![path] }).collect()
}

#[test]
fn no_colour_or_size_is_a_bare_number_outside_the_theme() {
    let ui = Path::new(env!("CARGO_MANIFEST_DIR")).join("src/ui");
    let exempt = ["theme", "tests", "shell/sound.rs"].map(|name| ui.join(name));
    let files: Vec<_> = sources(&ui).into_iter().filter(|path| !exempt.iter().any(|it| path.starts_with(it))).collect();
    assert!(files.len() > 30);
    for path in files {
        for line in std::fs::read_to_string(&path).unwrap().lines().filter(|line| !line.trim().starts_with("//")) {
            let words = line.split(|letter: char| !letter.is_alphanumeric() && !"._".contains(letter));
            let numbers =
                words.flat_map(|word| word.split("..")).filter(|word| word.starts_with(|it: char| it.is_ascii_digit()));
            // Nothing, a half, a whole and twice are arithmetic, not sizes.
            let mut sizes = numbers.filter(|word| {
                word.contains('.') && word.parse::<f32>().is_ok_and(|it| ![0.0, 0.5, 1.0, 2.0].contains(&it))
            });
            assert!(sizes.next().is_none() && !line.contains("Color32::from_"), "{}: {line}", path.display());
        }
    }
}
