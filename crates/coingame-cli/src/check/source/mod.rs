//! What a source file holds, as its language's parser sees it.

mod c_family;
mod demonstration;
mod java;
mod javascript;
mod python;
mod tree;

pub use java::JavaUnit;

use crate::failure::bad_input;
use crate::{files, options};
use anyhow::{Context, Result};
use coingame_judge::check::{Call, Outline};
use std::path::{Path, PathBuf};
use tree::Syntax;

#[derive(Clone, Copy, PartialEq)]
pub enum Language {
    Python,
    C,
    Cpp,
    Java,
    JavaScript,
    Rust,
}

impl Language {
    fn of(file: &Path) -> Result<Self> {
        let extension = file.extension().unwrap_or_default().to_string_lossy();
        Ok(match &*extension.to_lowercase() {
            "py" => Self::Python,
            "c" if extension == "c" => Self::C,
            "c" | "cpp" | "cc" | "cxx" | "c++" | "hpp" | "h" => Self::Cpp,
            "java" => Self::Java,
            "js" | "mjs" | "cjs" => Self::JavaScript,
            "rs" => Self::Rust,
            _ => {
                return Err(bad_input!(
                    "the language of {} is not known; give a .py, .cpp, .c, .java, .js or .rs file, or a command after --, as in `check -- ./a.out`",
                    file.display()
                ));
            }
        })
    }

    fn grammar(self) -> Option<tree_sitter::Language> {
        Some(match self {
            Self::Python => tree_sitter_python::LANGUAGE.into(),
            Self::C => tree_sitter_c::LANGUAGE.into(),
            Self::Cpp => tree_sitter_cpp::LANGUAGE.into(),
            Self::Java => tree_sitter_java::LANGUAGE.into(),
            Self::JavaScript => tree_sitter_javascript::LANGUAGE.into(),
            Self::Rust => return None,
        })
    }
}

pub struct Source {
    pub path: PathBuf,
    pub language: Language,
    /// UTF-8 with line feeds, which every compiler reads.
    pub text: String,
    /// None for a language of which only whole programs are taken.
    tree: Option<tree_sitter::Tree>,
}

impl Source {
    pub fn read(file: &Path) -> Result<Self> {
        /// No judge takes a longer file, and the parser's memory is counted by no limit.
        const LONGEST: usize = 4 << 20;
        let language = Language::of(file)?;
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
        Ok(Self {
            path: file.into(),
            language,
            tree: language.grammar().map(parse).transpose()?,
            text,
        })
    }

    fn root(&self) -> Option<Syntax<'_>> {
        Some(Syntax::root(self.tree.as_ref()?, &self.text))
    }

    pub fn outline(&self) -> Outline {
        match self.root().zip(Some(self.language)) {
            Some((root, Language::Python)) => python::outline(root),
            Some((root, Language::C | Language::Cpp)) => c_family::outline(root),
            Some((root, Language::Java)) => java::outline(root),
            Some((root, Language::JavaScript)) => javascript::outline(root),
            Some((_, Language::Rust)) | None => {
                Outline { has_entry: true, reads_input: true, ..Outline::default() }
            }
        }
    }

    /// Whether the parser could not follow all of it. The compiler may still.
    pub fn is_malformed(&self) -> bool {
        self.tree.as_ref().is_some_and(|tree| tree.root_node().has_error())
    }

    /// Whether it puts a file in place of standard input.
    pub fn redirects_input(&self) -> bool {
        let assigns_stdin = |node: Syntax| {
            node.kind() == "assignment"
                && node.field("left").is_some_and(|left| left.mentions(&["stdin"]))
        };
        self.root().is_some_and(|root| {
            root.mentions(&["freopen", "setIn", "ifstream"])
                || root.descendants().any(assigns_stdin)
        })
    }

    /// Whether it has a node of one of `kinds`.
    pub fn has(&self, kinds: &[&str]) -> bool {
        self.root().is_some_and(|root| root.descendants().any(|node| kinds.contains(&node.kind())))
    }

    /// For C++: whether `name` is a namespace, and so no class.
    pub fn has_namespace(&self, name: &str) -> bool {
        let is_it =
            |node: Syntax| node.kind() == "namespace_definition" && node.field_text("name") == name;
        self.root().is_some_and(|root| root.descendants().any(is_it))
    }

    pub fn java_unit(&self) -> JavaUnit {
        self.root().map(java::unit).unwrap_or_default()
    }

    /// For Python and JavaScript: the text without what would run a demonstration of `call`.
    pub fn without_demonstration(&self, call: &Call) -> String {
        let (filler, habits) = match self.language {
            Language::Python => ('0', &python::HABITS),
            _ => (';', &javascript::HABITS),
        };
        self.root().map_or(self.text.clone(), |root| {
            demonstration::removed(root, &self.text, &call.signature.name, habits, filler)
        })
    }
}
