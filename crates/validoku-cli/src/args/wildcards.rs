//! The shells of Windows leave `*` and `?` in a path to the program.

use std::path::{Path, PathBuf};

use glob::MatchOptions;

/// Only paths are expanded, since a pattern of `--exclude` or a board may hold the same characters.
pub(super) fn expand(paths: &mut Vec<PathBuf>) {
    *paths = paths.iter().flat_map(|path| matching(path).unwrap_or(vec![path.clone()])).collect();
}

/// Nothing unless it is a pattern with matches, so that the path is reported like any missing one.
fn matching(path: &Path) -> Option<Vec<PathBuf>> {
    let pattern = path.to_str().filter(|name| name.contains(['*', '?']) && !path.exists())?;
    let options = MatchOptions {
        case_sensitive: false,
        require_literal_separator: true,
        require_literal_leading_dot: true,
    };
    // A bracket is an ordinary character there.
    let found = glob::glob_with(&pattern.replace('[', "[[]"), options).ok()?;
    let found = found.map(|entry| entry.unwrap_or_else(|unreadable| unreadable.path().into()));
    Some(found.collect()).filter(|found: &Vec<_>| !found.is_empty())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_pattern_gives_way_to_its_matches_if_it_has_any() {
        let folder = tempfile::tempdir().unwrap();
        let inside = |names: &[&str]| -> Vec<PathBuf> {
            names.iter().map(|name| folder.path().join(name)).collect()
        };
        for file in inside(&["b.txt", "a.TXT", ".c.txt", "[1]x.csv", "1x.csv"]) {
            std::fs::write(file, "").unwrap();
        }
        let mut paths = inside(&["*.txt", "*.json", "[1]?.csv", "b.txt"]);
        expand(&mut paths);
        assert_eq!(paths, inside(&["a.TXT", "b.txt", "*.json", "[1]x.csv", "b.txt"]));
    }
}
