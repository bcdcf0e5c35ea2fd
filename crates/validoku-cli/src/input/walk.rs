//! Turns the paths on the command line into readers.

use std::io::{self, Cursor, Read};
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex};

use validoku_formats::{Content, Options, Reader};

use super::folder::{Folder, Skipped};
use crate::args::{Boards, Folders};

pub(super) const INLINE_NAME: &str = "<board>";

/// Something named on the command line.
pub(crate) enum Named {
    Inline(String),
    Path(PathBuf),
}

impl Named {
    /// The inline boards and then the paths, or else standard input.
    pub(crate) fn all(boards: &Boards) -> Vec<Self> {
        let mut named: Vec<Self> = boards.inline.iter().cloned().map(Self::Inline).collect();
        named.extend(boards.paths.iter().cloned().map(Self::Path));
        if named.is_empty() {
            named.push(Self::Path("-".into()));
        }
        named
    }
}

/// One input, ready to be read.
pub(super) struct Opened {
    pub name: String,
    pub path: Option<PathBuf>,
    pub reader: Reader<'static>,
    /// Whether it may be skipped if it holds no board.
    pub is_optional: bool,
}

/// Opens every input in turn.
pub(super) struct Walk {
    skipped: Arc<Mutex<Skipped>>,
    named: std::vec::IntoIter<Named>,
    folder: Option<Folder>,
    options: Options,
    folders: Folders,
}

impl Walk {
    pub(super) fn new(named: Vec<Named>, options: Options, folders: Folders) -> Self {
        Self { skipped: Arc::default(), named: named.into_iter(), folder: None, options, folders }
    }

    pub(super) fn next(&mut self) -> Option<Opened> {
        loop {
            if let Some(opened) = self.next_in_folder() {
                return Some(opened);
            }
            let (name, reader, path) = match self.named.next()? {
                Named::Inline(text) => {
                    (INLINE_NAME.into(), Reader::new(Cursor::new(text), &self.options), None)
                }
                Named::Path(path) if path.as_os_str() == "-" => {
                    ("<stdin>".into(), Reader::new(io::stdin(), &self.options), None)
                }
                Named::Path(path) if path.is_dir() => {
                    self.folder = Some(Folder::new(path, &self.folders, Arc::clone(&self.skipped)));
                    continue;
                }
                Named::Path(path) => {
                    (name_of(&path), Reader::open(&path, &self.options), Some(path))
                }
            };
            return Some(Opened { name, path, reader, is_optional: false });
        }
    }

    pub(super) fn skipped(&self) -> Skipped {
        *self.skipped.lock().expect("counting cannot panic")
    }

    /// Says that the last input, which was optional, held no board.
    pub(super) fn skip_last(&mut self) {
        self.skipped.lock().expect("counting cannot panic").without_board += 1;
        if let Some(folder) = &mut self.folder {
            folder.inputs -= 1;
        }
    }

    fn next_in_folder(&mut self) -> Option<Opened> {
        let (path, reader, is_optional) = match self.folder.as_mut()?.next() {
            Some(Ok(path)) => {
                // Skipping a reply with no board in it would shift the pairing.
                let is_optional = !self.folders.strict && self.options.content != Content::Answers;
                (path.clone(), Reader::open(&path, &self.options), is_optional)
            }
            Some(Err((path, error))) => (path, failing(error), false),
            None => {
                // A folder with no board is reported like a file with none.
                let folder = self.folder.take().filter(|folder| folder.inputs == 0)?;
                (folder.path, Reader::new(io::empty(), &Options::default()), false)
            }
        };
        Some(Opened { name: name_of(&path), path: Some(path), reader, is_optional })
    }
}

/// The files that a walk from `path` would open.
pub(crate) fn files_at(path: PathBuf, folders: &Folders) -> impl Iterator<Item = PathBuf> {
    let folder = path.is_dir().then(|| Folder::new(path.clone(), folders, Arc::default()));
    std::iter::once(path).chain(folder.into_iter().flatten().flatten())
}

fn name_of(path: &Path) -> String {
    path.to_string_lossy().into_owned()
}

fn failing(error: io::Error) -> Reader<'static> {
    Reader::new(Unreadable(Some(error)), &Options::default())
}

/// A stream that fails, so that trouble in a walk becomes a record like any other.
struct Unreadable(Option<io::Error>);

impl Read for Unreadable {
    fn read(&mut self, _: &mut [u8]) -> io::Result<usize> {
        Err(self.0.take().unwrap_or_else(|| io::ErrorKind::Other.into()))
    }
}
