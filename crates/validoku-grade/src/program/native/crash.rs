//! Reads the report of a sanitizer, or of the C++ library.

use super::SOURCE_NAME;
use crate::reply::Thrown;

/// Adds what a line of a sanitizer's report says: first the fault, and then where it is.
pub(in crate::program) fn read_crash(line: &str, crash: &mut Option<Thrown>) {
    let after = |marker: &str| line.split_once(marker).map(|(_, rest)| rest);
    if crash.is_none() {
        let fault = if let Some(kind) = after("ERROR: AddressSanitizer: ") {
            match kind.split(' ').next().unwrap_or(kind) {
                "SEGV" => "a bad pointer".into(),
                "ABRT" => "an abort".into(),
                "FPE" => "a division by zero".into(),
                "stack-overflow" => "a stack overflow".into(),
                kind if kind.ends_with("flow") => "an access out of bounds".into(),
                kind => kind.replace('-', " "),
            }
        } else if line.contains("Assertion '__n < this->size()") {
            "an index out of bounds".into()
        } else if let Some(name) = after("terminate called after throwing an instance of ") {
            format!("an uncaught {}", name.trim_matches('\''))
        } else if let (Some(fault), true) = (after(" runtime error: "), line.contains(SOURCE_NAME))
        {
            fault.into()
        } else {
            return;
        };
        *crash = Some(Thrown { error: fault, line: None });
    }
    if let Some(Thrown { line: number @ None, .. }) = crash {
        let place = after(&format!("{SOURCE_NAME}:"));
        *number = place.and_then(|place| place.split(':').next()?.parse().ok());
    }
}
