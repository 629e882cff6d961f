//! All that passes between the page and the engine is JSON.

use crate::refusal::Refusal;
use serde::{Serialize, de::DeserializeOwned};

pub fn read<T: DeserializeOwned>(json: &str) -> Result<T, Refusal> {
    Ok(serde_json::from_str(json).map_err(|error| coingame::Error::input(error.to_string()))?)
}

pub fn written(value: &impl Serialize) -> String {
    serde_json::to_string(value).unwrap_or_default()
}
