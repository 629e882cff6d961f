//! Standard output, standard error and whole files. Nothing here panics on a closed pipe.

use crate::failure::bad_input;
use crate::progress;
use anyhow::{Context, Result};
use std::io::{self, BufWriter, StdoutLock, Write};
use std::path::Path;

/// Prints `text` and a line break. Its colours are dropped where they are not wanted.
pub fn say(text: impl AsRef<str>) -> Result<()> {
    ask(&format!("{}\n", text.as_ref()))
}

/// Prints `text` with no line break.
pub fn ask(text: &str) -> Result<()> {
    progress::clear();
    let mut out = anstream::stdout().lock();
    out.write_all(text.as_bytes()).and_then(|()| out.flush()).context("cannot write the output")
}

pub fn json(value: &serde_json::Value) -> Result<()> {
    say(value.to_string())
}

/// A message for the person at the terminal, which is no part of the result.
pub fn note(text: &str) {
    progress::clear();
    let _ = writeln!(io::stderr(), "{text}");
}

pub type Stream = BufWriter<StdoutLock<'static>>;

/// Lends a buffered standard output to `write`.
pub fn stream(write: impl FnOnce(&mut Stream) -> Result<()>) -> Result<()> {
    let mut out = BufWriter::with_capacity(1 << 16, io::stdout().lock());
    write(&mut out)?;
    out.flush().context("cannot write the output")
}

pub fn refuse_to_replace(path: &Path, force: bool) -> Result<()> {
    if !force && path.symlink_metadata().is_ok() {
        return Err(bad_input!(
            "{} exists already; choose another name, or add --force to replace it",
            path.display()
        ));
    }
    Ok(())
}

pub fn folder_of(path: &Path) -> &Path {
    path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(".".as_ref())
}

/// Writes a file so that it appears whole or not at all.
pub fn save(path: &Path, bytes: &[u8], replace: bool) -> Result<()> {
    let write = || -> io::Result<()> {
        let mut builder = tempfile::Builder::new();
        // As for any new file, the umask decides; a temporary file would stay private.
        #[cfg(unix)]
        builder.permissions(std::os::unix::fs::PermissionsExt::from_mode(0o666));
        let mut file = builder.prefix(".coingame").tempfile_in(folder_of(path))?;
        file.as_file_mut().write_all(bytes)?;
        file.as_file().sync_data()?;
        if replace { file.persist(path) } else { file.persist_noclobber(path) }?;
        Ok(())
    };
    write().with_context(|| format!("cannot write {}", path.display()))
}
