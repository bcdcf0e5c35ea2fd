//! Boards from text. What is not UTF-8 becomes U+FFFD, which is no board's symbol.

use std::ffi::c_char;

use validoku_calls::{Fault, Reading, Remedy};

use crate::boundary::{Status, TextOut, bytes, create, give, guard, object, put};

unsafe fn reader(options: *const c_char) -> Result<Reading, Fault> {
    Reading::new(unsafe { object("reading", options) }?, |remedy| match remedy {
        Remedy::Regions => "the `regions` of the rules".into(),
        _ => format!("the option `{}`", remedy.option()),
    })
}

#[unsafe(no_mangle)]
unsafe extern "C" fn validoku_parse(
    text: *const u8,
    length: usize,
    reading: *const c_char,
    cells: *mut u8,
    side: *mut usize,
    error: TextOut,
) -> Status {
    unsafe {
        guard(error, || {
            let grid =
                reader(reading)?.grid(&String::from_utf8_lossy(bytes("text", text, length)?))?;
            put("cells", cells, grid.cells())?;
            put("side", side, &[grid.side()])
        })
    }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn validoku_read(
    text: *const u8,
    length: usize,
    reading: *const c_char,
    reply: TextOut,
    error: TextOut,
) -> Status {
    unsafe {
        create(("reply", reply), error, || {
            let text = String::from_utf8_lossy(bytes("text", text, length)?);
            Ok(give(reader(reading)?.records(&text)))
        })
    }
}
