//! The licences of everything inside the programs. They are legal texts, and so are not translated.

/// Plain text, which `.ci/licences` generates.
pub(crate) const LICENCES: &str = include_str!("../../assets/licences.txt");

#[cfg(test)]
mod tests {
    use super::LICENCES;

    #[test]
    fn the_licences_cover_the_fonts_and_the_crates_of_every_platform() {
        for covered in
            ["The Inter font", "fonts/UFL.txt", "\negui ", "\nclap ", "\nwindows-sys ", "\nobjc2 ", "\nx11rb "]
        {
            assert!(LICENCES.contains(covered), "{covered}");
        }
        assert!(!LICENCES.contains("\nproptest "), "it is only in the tests");
    }
}
