//! Where the records go: standard output, or a file that appears only once it is whole.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Component, Path, PathBuf, Prefix};

use flate2::Compression;
use flate2::write::GzEncoder;
use same_file::Handle;
use tempfile::TempPath;

use crate::args::is_dash;

pub(super) struct Destination {
    sink: Sink,
    /// The file that is being written, and the name that it will get.
    draft: Option<(TempPath, PathBuf)>,
    extension: String,
}

enum Sink {
    Standard,
    Plain(File),
    Gzip(Box<GzEncoder<File>>),
}

impl Destination {
    pub(super) fn open(path: Option<&Path>) -> io::Result<Self> {
        let Some(path) = path else {
            return Ok(Self { sink: Sink::Standard, draft: None, extension: String::new() });
        };
        let extension = path.extension().unwrap_or_default().to_string_lossy().to_lowercase();
        let old = fs::metadata(path);
        // A device or a named pipe must stay what it is.
        let is_special = old.as_ref().is_ok_and(|old| !old.is_file()) || is_device_of_windows(path);
        let (file, draft) = if is_special {
            (File::options().write(true).open(path)?, None)
        } else {
            let target = path.canonicalize().or_else(|_| std::path::absolute(path))?;
            let folder = target.parent().unwrap_or(&target);
            let draft = tempfile::Builder::new().make_in(folder, |name| File::create_new(name))?;
            let (file, name) = draft.into_parts();
            old.map_or(Ok(()), |old| file.set_permissions(old.permissions()))?;
            (file, Some((name, target)))
        };
        let sink = match &extension[..] {
            "gz" => Sink::Gzip(Box::new(GzEncoder::new(file, Compression::default()))),
            _ => Sink::Plain(file),
        };
        Ok(Self { sink, draft, extension })
    }

    /// Whether its name leaves it open that it holds text.
    pub(super) fn takes_text(&self) -> bool {
        !matches!(&self.extension[..], "parquet" | "xlsx")
    }

    /// The file to write Parquet to, unless there is none or its name promises another format.
    pub(super) fn for_parquet(&self) -> Option<&File> {
        let is_other =
            matches!(&self.extension[..], "csv" | "tsv" | "txt" | "json" | "jsonl" | "xlsx");
        match &self.sink {
            Sink::Plain(file) if !is_other => Some(file),
            _ => None,
        }
    }

    /// Removes the unfinished file, where the program cannot wait for a drop.
    pub(super) fn abandon(&mut self) {
        self.draft = None;
    }

    pub(super) fn finish(&mut self) -> io::Result<()> {
        if let Sink::Gzip(encoder) = &mut self.sink {
            encoder.try_finish()?;
        }
        self.draft.take().map_or(Ok(()), |(draft, name)| Ok(draft.persist(name)?))
    }
}

impl Write for Destination {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        match &mut self.sink {
            Sink::Standard => io::stdout().write(bytes),
            Sink::Plain(file) => file.write(bytes),
            Sink::Gzip(encoder) => encoder.write(bytes),
        }
    }

    /// Nobody waits for a file, and a flush would make its gzip depend on the threads.
    fn flush(&mut self) -> io::Result<()> {
        if matches!(self.sink, Sink::Standard) { io::stdout().flush() } else { Ok(()) }
    }
}

/// Such as `NUL`, which has no metadata to tell by.
fn is_device_of_windows(path: &Path) -> bool {
    std::path::absolute(path).is_ok_and(|whole| match whole.components().next() {
        Some(Component::Prefix(prefix)) => matches!(prefix.kind(), Prefix::DeviceNS(_)),
        _ => false,
    })
}

/// The first of `inputs` that is the file at `output`, or else standard output, by any name.
pub(super) fn first_overwritten(
    output: Option<&Path>,
    mut inputs: impl Iterator<Item = PathBuf>,
) -> Option<PathBuf> {
    // Opening anything but a regular file could wait for ever.
    let at = |path: &Path| path.is_file().then(|| Handle::from_path(path).ok()).flatten();
    let is_regular =
        |handle: &Handle| handle.as_file().metadata().is_ok_and(|about| about.is_file());
    let output = output.map_or_else(|| Handle::stdout().ok().filter(is_regular), at)?;
    inputs.find(|input| {
        let input = if is_dash(input) { Handle::stdin().ok() } else { at(input) };
        input.is_some_and(|input| input == output)
    })
}
