//! The patterns of `--exclude`, which follow those of a `.gitignore`.

use std::path::{Component, MAIN_SEPARATOR, Path, PathBuf};
use std::str::FromStr;

use globset::{GlobBuilder, GlobMatcher};

#[derive(Clone)]
pub(crate) struct Exclusion {
    glob: GlobMatcher,
    /// A pattern with a slash at its start or inside is for a path. Any other is for a name.
    is_for_path: bool,
    only_folders: bool,
}

impl Exclusion {
    /// Whether it leaves out `path`, which a walk found under `root`.
    pub(crate) fn matches(&self, root: &Path, path: &Path, is_folder: bool) -> bool {
        if self.only_folders && !is_folder {
            return false;
        }
        if !self.is_for_path {
            return path.file_name().is_some_and(|name| self.glob.is_match(name));
        }
        // Git starts a path at the folder, and ripgrep where the command runs. Either will do.
        path.strip_prefix(root).is_ok_and(|inside| self.glob.is_match(inside))
            || self.glob.is_match(without_anchor(path))
    }
}

impl FromStr for Exclusion {
    type Err = String;

    fn from_str(pattern: &str) -> Result<Self, String> {
        // To git it means "keep" and to ripgrep "leave out", so either reading would surprise.
        if pattern.starts_with('!') {
            return Err("a pattern cannot be negated; write `{!}` for a `!` in a name".into());
        }
        let pattern = pattern.replace(MAIN_SEPARATOR, "/");
        let body = pattern.trim_end_matches('/');
        let unanchored = body.trim_start_matches("./").trim_start_matches('/');
        if unanchored.is_empty() {
            return Err("the pattern names nothing".into());
        }
        let glob = GlobBuilder::new(unanchored).literal_separator(true).build();
        Ok(Self {
            glob: glob.map_err(|error| error.kind().to_string())?.compile_matcher(),
            is_for_path: body.contains('/'),
            only_folders: pattern.ends_with('/'),
        })
    }
}

/// Drops a leading `/` or `./`, as was done to the pattern.
fn without_anchor(path: &Path) -> PathBuf {
    let is_anchor = |part: &Component<'_>| matches!(part, Component::RootDir | Component::CurDir);
    path.components().skip_while(is_anchor).collect()
}
