//! Reads and parses a source file.

use crate::failure::bad_input;
use crate::{files, options};
use anyhow::{Context, Result};
use coingame_judge::source::{Code, Language, Node};
use std::path::{Path, PathBuf};

/// No judge takes a longer file, and the parser's memory is counted by no limit.
const LONGEST: usize = 4 << 20;

pub struct Source {
    pub path: PathBuf,
    pub code: Code,
    /// The parser found a syntax error. The compiler may still accept the file.
    pub is_malformed: bool,
}

impl Source {
    pub fn read(file: &Path) -> Result<Self> {
        let language = language_of(file)?;
        let text = files::open(Some(file), "the source", &options::default_limits())?.read_all()?;
        if text.len() > LONGEST {
            return Err(bad_input!(
                "{} is longer than 4 MiB; build it yourself, and give its command after --",
                file.display()
            ));
        }
        let parse = |grammar| {
            let mut parser = tree_sitter::Parser::new();
            parser.set_language(&grammar)?;
            parser.parse(&text, None).context("the parser stopped")
        };
        let tree = grammar(language).map(parse).transpose()?;
        Ok(Self {
            path: file.into(),
            is_malformed: tree.as_ref().is_some_and(|tree| tree.root_node().has_error()),
            code: Code::new(language, text, tree.as_ref().map(nodes).unwrap_or_default()),
        })
    }
}

fn language_of(file: &Path) -> Result<Language> {
    let extension = file.extension().unwrap_or_default().to_string_lossy();
    Ok(match &*extension.to_lowercase() {
        "py" => Language::Python,
        "c" if extension == "c" => Language::C,
        "c" | "cpp" | "cc" | "cxx" | "c++" | "hpp" | "h" => Language::Cpp,
        "java" => Language::Java,
        "js" | "mjs" | "cjs" => Language::JavaScript,
        "rs" => Language::Rust,
        _ => {
            return Err(bad_input!(
                "the language of {} is not known; give a .py, .cpp, .c, .java, .js or .rs file, or a command after --, as in `check -- ./a.out`",
                file.display()
            ));
        }
    })
}

fn grammar(language: Language) -> Option<tree_sitter::Language> {
    Some(match language {
        Language::Python => tree_sitter_python::LANGUAGE.into(),
        Language::C => tree_sitter_c::LANGUAGE.into(),
        Language::Cpp => tree_sitter_cpp::LANGUAGE.into(),
        Language::Java => tree_sitter_java::LANGUAGE.into(),
        Language::JavaScript => tree_sitter_javascript::LANGUAGE.into(),
        Language::Rust => return None,
    })
}

fn nodes(tree: &tree_sitter::Tree) -> Vec<Node> {
    let (mut cursor, mut nodes, mut parents) = (tree.walk(), Vec::new(), Vec::new());
    loop {
        let node = cursor.node();
        nodes.push(Node {
            kind: node.kind().into(),
            field: cursor.field_name().map(Into::into),
            parent: parents.last().copied(),
            range: node.byte_range(),
            is_meaningful: node.is_named() && (!node.is_extra() || node.is_error()),
        });
        if cursor.goto_first_child() {
            parents.push(nodes.len() - 1);
            continue;
        }
        while !cursor.goto_next_sibling() {
            if parents.pop().is_none() {
                return nodes;
            }
            cursor.goto_parent();
        }
    }
}
