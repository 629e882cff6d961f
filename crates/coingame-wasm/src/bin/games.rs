//! The module of Solve, Play and Practise.

use coingame_wasm::{bridge, requests::games};
use wasm_bindgen::prelude::*;

fn main() {
    bridge::throw_on_panic();
}

/// Takes a `GamesRequest`.
#[wasm_bindgen]
pub fn ask(request: JsValue) -> JsValue {
    bridge::answer(request, games::reply)
}
