//! The first browser storage kept results without their header line.

use crate::store::results::header;

pub fn with_header(results: Vec<u8>) -> Vec<u8> {
    if results.starts_with(b"{\"game\"") {
        [header().into_bytes(), results].concat()
    } else {
        results
    }
}
