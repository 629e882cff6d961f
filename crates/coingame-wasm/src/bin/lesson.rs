//! The module of Learn.

use coingame_wasm::{bridge, requests::lesson};
use wasm_bindgen::prelude::*;

fn main() {
    bridge::throw_on_panic();
}

/// Takes a `LessonRequest`.
#[wasm_bindgen]
pub fn ask(request: JsValue) -> JsValue {
    bridge::answer(request, lesson::reply)
}
