//! The engine as the web page calls it: a request in JSON, and its reply in JSON. It keeps nothing
//! between requests, so the page may end it at any time.
//!
//! This crate is internal to the project, and may change in any release.

mod fields;
mod refusal;
mod requests;
#[cfg(test)]
mod typescript;

use coingame::Limits;
use refusal::Refusal;
use requests::Request;
use std::ops::ControlFlow;
use wasm_bindgen::prelude::wasm_bindgen;

/// What a phone can spare.
const MOST_MEMORY: u64 = 256 << 20;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_name = reportProgress)]
    fn report_progress(fraction: f64);
}

/// Answers with `{"Ok": reply}` or `{"Err": refusal}`. Long work calls the global `reportProgress`.
#[wasm_bindgen]
pub fn ask(request: &str) -> String {
    let limits = Limits::default().with_max_memory(MOST_MEMORY).with_progress(|progress| {
        report_progress(progress.fraction());
        ControlFlow::Continue(())
    });
    let reply = serde_json::from_str::<Request>(request)
        .map_err(|error| Refusal::from(coingame::Error::input(error.to_string())))
        .and_then(|request| request.reply(limits));
    serde_json::to_string(&reply).unwrap_or_default()
}
