//! The lines of a file, whatever its encoding and line ends, in memory for one line.

use crate::failure::{Failure, bad_input};
use crate::output;
use anyhow::{Context, Result};
use encoding_rs_io::DecodeReaderBytesBuilder;
use std::io::{self, IsTerminal, Read};
use std::{fs::File, path::Path};

const CHUNK: usize = 1 << 16;
const LONGEST_LINE: usize = 1 << 28;

pub struct Text {
    name: String,
    reader: Box<dyn Read>,
    buffer: Vec<u8>,
    /// The part of `buffer` that is not read yet starts here.
    unread: usize,
    current: std::ops::Range<usize>,
    line: u64,
    /// A line feed that comes next belongs to the line end before it.
    after_return: bool,
}

impl Text {
    /// Opens `path`, or standard input for none or `-`. On a terminal it says that it waits for `wanted`.
    pub fn open(path: Option<&Path>, wanted: &str) -> Result<Self> {
        if let Some(path) = path.filter(|path| path.as_os_str() != "-") {
            let name = path.display().to_string();
            return Self::new(
                File::open(path).with_context(|| format!("cannot read {name}"))?,
                &name,
            );
        }
        if io::stdin().is_terminal() {
            let end = if cfg!(windows) { "Ctrl-Z and Enter" } else { "Ctrl-D" };
            output::note(&format!("Waiting for {wanted}. End with {end}, or name a file instead."));
        }
        Self::new(io::stdin(), "standard input")
    }

    pub fn new(mut source: impl Read + 'static, name: &str) -> Result<Self> {
        let mut head = Vec::new();
        source
            .by_ref()
            .take(2)
            .read_to_end(&mut head)
            .with_context(|| format!("cannot read {name}"))?;
        // A byte-order mark overrides this. Without one, UTF-16 shows in the zeros of its first letter.
        let encoding = match head[..] {
            [1..=0xff, 0] => Some(encoding_rs::UTF_16LE),
            [0, 1..=0xff] => Some(encoding_rs::UTF_16BE),
            _ => None,
        };
        let marked = head.first().is_some_and(|&byte| byte >= 0xef);
        let ended = head.len() < 2;
        let source = io::Cursor::new(head).chain(source.take(if ended { 0 } else { u64::MAX }));
        let reader: Box<dyn Read> = if marked || encoding.is_some() {
            Box::new(
                DecodeReaderBytesBuilder::new()
                    .encoding(encoding)
                    .utf8_passthru(true)
                    .strip_bom(true)
                    .build(source),
            )
        } else {
            Box::new(source)
        };
        Ok(Self {
            name: name.into(),
            reader,
            buffer: Vec::new(),
            unread: 0,
            current: 0..0,
            line: 0,
            after_return: false,
        })
    }

    /// Moves to the next line, if there is one.
    #[inline]
    pub fn advance(&mut self) -> Result<bool> {
        let mut searched = 0;
        loop {
            if self.after_return && self.unread < self.buffer.len() {
                self.unread += usize::from(self.buffer[self.unread] == b'\n');
                self.after_return = false;
            }
            let rest = &self.buffer[self.unread..];
            let len = match line_end(&rest[searched..]) {
                Some(found) => {
                    self.after_return = rest[searched + found] == b'\r';
                    searched + found
                }
                None => {
                    searched = rest.len();
                    if self.refill()? {
                        continue;
                    }
                    return Ok(false);
                }
            };
            self.current = self.unread..self.unread + len;
            self.unread += len + 1;
            self.line += 1;
            return Ok(true);
        }
    }

    /// Reads on, and gives a last line that has no end one. Returns whether there is more.
    #[cold]
    fn refill(&mut self) -> Result<bool> {
        self.buffer.drain(..self.unread);
        (self.unread, self.current) = (0, 0..0);
        let kept = self.buffer.len();
        if kept > LONGEST_LINE || self.buffer.try_reserve(CHUNK + 1).is_err() {
            let message = format!(
                "{}, line {}: the line is too long; break it into several",
                self.name,
                self.line + 1
            );
            return Err(Failure::Limit(message).into());
        }
        let read = self.reader.by_ref().take(CHUNK as u64).read_to_end(&mut self.buffer);
        if read.with_context(|| format!("cannot read {}", self.name))? < CHUNK {
            // A terminal would wait again after the end of input.
            self.reader = Box::new(io::empty());
            // Old Windows programs end a file with Ctrl-Z.
            self.buffer.pop_if(|last| *last == 0x1a);
            if self.buffer.last().is_some_and(|last| !b"\r\n".contains(last)) {
                self.buffer.push(b'\n');
            }
        }
        if self.buffer[kept.min(self.buffer.len())..].contains(&0) {
            let before = self.buffer.iter().take_while(|&&byte| byte != 0);
            let line = self.line + 1 + before.filter(|&&byte| byte == b'\n').count() as u64;
            return Err(bad_input!(
                "{}, line {line}: a zero byte, so this is a binary file; save it as plain text or CSV",
                self.name
            ));
        }
        Ok(!self.buffer.is_empty())
    }

    #[inline]
    pub fn bytes(&self) -> &[u8] {
        &self.buffer[self.current.clone()]
    }

    pub fn string(&self) -> String {
        super::decoded(self.bytes())
    }

    pub fn line(&self) -> u64 {
        self.line
    }

    /// Names `line` of this file, for the front of a message.
    pub fn at(&self, line: u64) -> String {
        format!("{}, line {}", self.name, line.max(1))
    }

    pub fn here(&self) -> String {
        self.at(self.line)
    }
}

/// Most lines are a few bytes, which a plain loop ends sooner than a vector search starts.
#[inline]
fn line_end(bytes: &[u8]) -> Option<usize> {
    let (start, rest) = bytes.split_at(bytes.len().min(24));
    let far = || Some(start.len() + memchr::memchr2(b'\n', b'\r', rest)?);
    start
        .iter()
        .position(|byte| matches!(byte, b'\n' | b'\r'))
        .or_else(|| if rest.is_empty() { None } else { far() })
}
