//! An output file that a survey can go on with after any interruption.
//!
//! Rows reach the disk before the state that counts them, and the state is replaced in one step.
//! So the file always begins with what the state counts; whatever follows is cut off and redone.

use super::record::{Record, difference};
use crate::failure::bad_input;
use crate::output;
use anyhow::{Context, Result};
use std::fs::{self, File, TryLockError};
use std::io::{self, Seek, Write};
use std::path::{Path, PathBuf};

pub struct Durable {
    path: PathBuf,
    /// Locked for as long as it is open.
    file: File,
}

pub fn state_path(path: &Path) -> PathBuf {
    let mut name = path.as_os_str().to_owned();
    name.push(".state");
    name.into()
}

impl Durable {
    /// Opens `path` for the survey of `record`, which becomes the saved record if there is one.
    pub fn open(path: &Path, record: &mut Record) -> Result<Self> {
        let (name, state_path) = (path.display(), state_path(path));
        let state_name = state_path.display();
        let restart =
            format!("choose another name, or remove {name} and {state_name} to start again");
        if state_path.exists() && !path.exists() {
            return Err(bad_input!(
                "{state_name} is there, but {name} is missing; put it back, or remove the state to start again"
            ));
        }
        if path.exists() && !path.is_file() {
            return Err(bad_input!(
                "{name} is no regular file; name one, or leave out --out to write to standard output"
            ));
        }
        let file = File::options().read(true).write(true).create(true).truncate(false).open(path);
        let mut durable =
            Self { path: path.into(), file: file.with_context(|| format!("cannot write {name}"))? };
        match durable.file.try_lock() {
            Err(TryLockError::WouldBlock) => {
                return Err(bad_input!(
                    "another run is writing {name}; wait for it, or choose another name"
                ));
            }
            Err(TryLockError::Error(error)) => {
                return Err(error)
                    .context(format!("cannot lock {name}; use a file system with locks"));
            }
            Ok(()) => {}
        }
        let len = durable.file.metadata()?.len();
        let saved = match fs::read(&state_path) {
            Err(error) if error.kind() == io::ErrorKind::NotFound && len == 0 => {
                return durable.save(record).map(|()| durable);
            }
            Err(error) if error.kind() == io::ErrorKind::NotFound => {
                return Err(bad_input!(
                    "{name} exists already, with no {state_name} to go on from; choose another name, or remove it"
                ));
            }
            state => Record::unseal(&state.with_context(|| format!("cannot read {state_name}"))?)
                .with_context(|| state_name.to_string())?,
        };
        let saved = saved.ok_or_else(|| bad_input!("{state_name} is damaged; {restart}"))?;
        let other_shard = (saved.shard != record.shard).then(|| "its --shard differs".into());
        if let Some(difference) = difference(&record.survey, &saved.survey).or(other_shard) {
            return Err(bad_input!("{name} belongs to another survey: {difference}; {restart}"));
        }
        if !saved.matches(&durable.file)? || (saved.finished && len != saved.bytes) {
            return Err(bad_input!(
                "{name} is damaged, or was changed since the survey wrote it; {restart}"
            ));
        }
        if len > saved.bytes {
            durable.file.set_len(saved.bytes)?;
        }
        durable.file.seek(io::SeekFrom::End(0))?;
        *record = saved;
        Ok(durable)
    }

    pub fn write(&mut self, bytes: &[u8]) -> Result<()> {
        self.file.write_all(bytes).with_context(|| self.failed())
    }

    pub fn save(&mut self, record: &Record) -> Result<()> {
        self.file.sync_data().with_context(|| self.failed())?;
        // The lock makes one fixed name safe, and a kill then leaves no litter that the next save keeps.
        let (state, draft) =
            (state_path(&self.path), state_path(&self.path).with_extension("state-draft"));
        let write = || {
            let mut file = File::create(&draft)?;
            file.write_all(record.seal().as_bytes())?;
            file.sync_data()?;
            fs::rename(&draft, &state)
        };
        write().with_context(|| self.failed())?;
        // Not every system can sync a folder. Without it a power cut can only bring back an older state.
        let _ = File::open(output::folder_of(&state)).and_then(|folder| folder.sync_all());
        Ok(())
    }

    fn failed(&self) -> String {
        format!(
            "cannot write {} (once that is mended, the same command goes on)",
            self.path.display()
        )
    }
}
