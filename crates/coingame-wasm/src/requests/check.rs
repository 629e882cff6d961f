//! The requests of Check, but for the check itself, which has a state.

use crate::refusal::Refusal;
use crate::task::{Brief, Task};
use coingame::Limits;
use coingame_judge::catalogue;
use serde::{Deserialize, Serialize};

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum CheckRequest {
    Problems,
    Brief { task: Task },
    Tests { task: Task },
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "kind", content = "content", rename_all = "snake_case")]
pub enum CheckReply {
    /// The name and the source of each.
    Problems(Vec<(String, String)>),
    Brief(Brief),
    /// The name and the text of each file.
    Tests(Vec<(String, String)>),
}

pub fn reply(request: CheckRequest, limits: Limits) -> Result<CheckReply, Refusal> {
    Ok(match request {
        CheckRequest::Problems => {
            CheckReply::Problems(catalogue::all().map(|it| (it.name, it.source)).collect())
        }
        CheckRequest::Brief { task } => CheckReply::Brief(task.brief(&limits)?),
        CheckRequest::Tests { task } => CheckReply::Tests(task.files(&limits)?),
    })
}
