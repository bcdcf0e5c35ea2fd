//! The names that a walk through a folder passes over.

use std::path::Path;

/// What Spark, Hadoop, Parquet and Delta Lake leave beside their data. Spark itself passes over
/// nearly every name that starts with `_`, but that would lose a person's `_draft.txt`.
const MARKERS: [&str; 6] =
    ["_SUCCESS", "_metadata", "_common_metadata", "_temporary", "_delta_log", "_spark_metadata"];
/// Databricks follows each with the id of a transaction.
const TRANSACTION_MARKERS: [&str; 2] = ["_started_", "_committed_"];
/// Ends the name of an empty file that stands for a folder in S3.
const FOLDER_MARKER: &str = "_$folder$";
/// What Windows hides by an attribute, which a copy to another system loses.
const OF_WINDOWS: [&str; 2] = ["Thumbs.db", "desktop.ini"];
/// Starts the name of the lock file beside a workbook that is open in Excel.
const OFFICE_LOCK: &str = "~$";

pub(super) fn is_hidden(path: &Path) -> bool {
    let name = path.file_name().unwrap_or_default().to_string_lossy();
    let is_of_windows = OF_WINDOWS.contains(&&*name) || name.starts_with(OFFICE_LOCK);
    name.starts_with('.') || is_of_windows || is_marker(&name)
}

fn is_marker(name: &str) -> bool {
    let has_extension = name.contains('.');
    MARKERS.contains(&name)
        || (!has_extension && TRANSACTION_MARKERS.iter().any(|start| name.starts_with(start)))
        || name.ends_with(FOLDER_MARKER)
}
