//! The two saved formats: the state beside `--out FILE`, and the last line of a shard.
//! `docs/surveys.md` describes both.

use super::plan::{Form, Plan, decimal};
use super::shard::Shard;
use crate::failure::bad_input;
use anyhow::Result;
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

/// Raise it with any change to either format, and keep reading the earlier ones.
const VERSION: u64 = 1;

/// How far a survey has come.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Record {
    pub survey: Plan,
    pub shard: Option<Shard>,
    /// The games of the shard that are done.
    #[serde(with = "decimal")]
    pub done: u64,
    /// The length and the CRC-32 of the output that they gave.
    #[serde(with = "decimal")]
    pub bytes: u64,
    pub crc32: u32,
    /// Under a top: the longest games so far, as numbered rows.
    pub leaders: Vec<String>,
    pub finished: bool,
}

impl Record {
    pub fn new(survey: Plan, shard: Option<Shard>) -> Self {
        Self { survey, shard, done: 0, bytes: 0, crc32: 0, leaders: Vec::new(), finished: false }
    }

    /// Counts `bytes` as written.
    pub fn extend(&mut self, bytes: &[u8]) {
        let mut checksum = crc32fast::Hasher::new_with_initial(self.crc32);
        checksum.update(bytes);
        self.crc32 = checksum.finalize();
        self.bytes += bytes.len() as u64;
    }

    /// One line of JSON, with a version and a checksum of its own.
    pub fn seal(&self) -> String {
        let record = json!(self);
        let checksum = crc32fast::hash(record.to_string().as_bytes());
        json!({"coingame_survey": VERSION, "record": record, "checksum": checksum}).to_string()
            + "\n"
    }

    /// The last line of a shard, which is a comment in CSV.
    pub fn trailer(&self) -> String {
        format!("{}{}", if self.survey.format == Form::Csv { "# " } else { "" }, self.seal())
    }

    /// Reads a state or a trailer; `None` if `line` is neither, or is damaged.
    pub fn unseal(line: &[u8]) -> Result<Option<Self>> {
        let Ok(sealed) = serde_json::from_slice::<Value>(line.strip_prefix(b"# ").unwrap_or(line))
        else {
            return Ok(None);
        };
        if let Some(version) =
            sealed["coingame_survey"].as_u64().filter(|&version| version > VERSION)
        {
            return Err(bad_input!(
                "it has format version {version}, and this coingame reads up to {VERSION}; use a newer coingame"
            ));
        }
        let intact = sealed["coingame_survey"] == VERSION
            && sealed["checksum"] == crc32fast::hash(sealed["record"].to_string().as_bytes());
        let record = Self::deserialize(&sealed["record"]).ok().filter(|_| intact);
        Ok(record.filter(|record| {
            record.shard.is_none_or(|shard| (1..=shard.of).contains(&shard.number))
        }))
    }

    /// Whether `output` begins with the bytes that this record counts.
    pub fn matches(&self, output: impl std::io::Read) -> std::io::Result<bool> {
        use std::io::BufRead;
        let (mut found, mut output) = (
            Self { bytes: 0, crc32: 0, ..self.clone() },
            std::io::BufReader::new(output.take(self.bytes)),
        );
        while let chunk @ [_, ..] = output.fill_buf()? {
            found.extend(chunk);
            let len = chunk.len();
            output.consume(len);
        }
        Ok((found.bytes, found.crc32) == (self.bytes, self.crc32))
    }
}

/// The first setting in which `other` differs from `plan`, in words.
pub fn difference(plan: &Plan, other: &Plan) -> Option<String> {
    let (plan, other) = (json!(plan), json!(other));
    let (key, value) = plan.as_object()?.iter().find(|(key, value)| other[key] != **value)?;
    Some(format!("its {key} is {}, not {value}", other[key]))
}
