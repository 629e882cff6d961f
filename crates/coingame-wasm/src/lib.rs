//! The engine as the web page calls it: a request in JSON, and its reply in JSON. It keeps nothing
//! between requests, so the page may end it at any time. Only a [`checker::Checker`] has a state.
//!
//! This crate is internal to the project, and may change in any release.

pub mod checker;
mod fields;
mod json;
mod limits;
mod refusal;
mod requests;
pub mod sieve;
mod task;
#[cfg(test)]
mod typescript;

use requests::Request;
use std::ops::ControlFlow;
use std::time::Duration;
use wasm_bindgen::prelude::wasm_bindgen;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_name = reportProgress)]
    fn report_progress(fraction: f64);
    #[wasm_bindgen(js_namespace = performance)]
    fn now() -> f64;
}

/// Answers with `{"Ok": reply}` or `{"Err": refusal}`. Long work calls the global `reportProgress`.
#[wasm_bindgen]
pub fn ask(request: &str) -> String {
    let clock = || Duration::from_secs_f64(now() / 1000.0);
    let limits = limits::usual().with_progress(|progress| {
        report_progress(progress.fraction());
        ControlFlow::Continue(())
    });
    json::written(&json::read::<Request>(request).and_then(|it| it.reply(limits, clock)))
}
