//! The headers and sources that belong with a file.

use std::fs;
use std::path::{Path, PathBuf};

use super::tokens::tokens;

const MOST_NEIGHBOURS: usize = 16;
const LARGEST_NEIGHBOUR: u64 = 1 << 20;

/// Where a project keeps the headers of a file.
pub(super) fn header_folders(file: &Path) -> [PathBuf; 3] {
    ["", "include", "../include"].map(|folder| file.with_file_name("").join(folder))
}

fn read_header(file: &Path, name: &str) -> String {
    let mut places = header_folders(file).into_iter().map(|folder| folder.join(name));
    places.find(|path| path.is_file()).map(|path| read(&path)).unwrap_or_default()
}

pub(super) fn tokens_of_headers(file: &Path, source: &str) -> Vec<String> {
    let mut all = Vec::new();
    // The deepest first, since the others use their names.
    for name in headers(file, source).iter().rev() {
        all.extend(tokens(&read_header(file, name)));
    }
    all
}

/// The sources beside a file that share a header with it. One with a `main` is taken only if the
/// build `needs_main`, and no other has one.
pub(super) fn siblings(file: &Path, source: &str, is_cpp: bool, needs_main: bool) -> Vec<PathBuf> {
    let mut shared = headers(file, source);
    shared.extend(file.file_name().map(|name| name.to_string_lossy().into_owned()));
    let extensions: &[&str] = if is_cpp { &["cpp", "cc", "cxx"] } else { &["c"] };
    let (mut siblings, mut mains) = (Vec::new(), Vec::new());
    for entry in fs::read_dir(file.with_file_name("")).into_iter().flatten().flatten() {
        let path = entry.path();
        let is_source = extensions.iter().any(|&each| path.extension() == Some(each.as_ref()));
        if !is_source || path == file {
            continue;
        }
        let text = read(&path);
        if headers(file, &text).iter().any(|header| shared.contains(header)) {
            if has_main(&text) { mains.push(path) } else { siblings.push(path) }
        }
    }
    siblings.sort();
    siblings.truncate(MOST_NEIGHBOURS);
    if needs_main && mains.len() == 1 {
        siblings.extend(mains);
    }
    siblings
}

pub(super) fn has_main(source: &str) -> bool {
    tokens(source).windows(2).any(|pair| pair == ["main", "("])
}

/// Those that a source includes, also by way of others.
fn headers(file: &Path, source: &str) -> Vec<String> {
    let mut names: Vec<String> = local_headers(source).into_iter().map(String::from).collect();
    let mut next = 0;
    while next < names.len().min(MOST_NEIGHBOURS) {
        for inner in local_headers(&read_header(file, &names[next])) {
            if !names.iter().any(|name| name == inner) {
                names.push(inner.into());
            }
        }
        next += 1;
    }
    names.truncate(MOST_NEIGHBOURS);
    names
}

fn local_headers(source: &str) -> Vec<&str> {
    let includes = source.lines().filter(|line| line.trim_start().starts_with("#include"));
    includes.filter_map(|line| line.split('"').nth(1)).take(MOST_NEIGHBOURS).collect()
}

/// What cannot be read is left for the compiler to complain of.
pub(super) fn read(path: &Path) -> String {
    if !fs::metadata(path).is_ok_and(|file| file.is_file() && file.len() < LARGEST_NEIGHBOUR) {
        return String::new();
    }
    String::from_utf8_lossy(&fs::read(path).unwrap_or_default()).into_owned()
}
