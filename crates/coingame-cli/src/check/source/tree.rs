//! A node of a syntax tree, together with its text.

use std::ops::Range;
use tree_sitter::{Node, Tree};

#[derive(Clone, Copy)]
pub struct Syntax<'a> {
    node: Node<'a>,
    source: &'a str,
}

impl<'a> Syntax<'a> {
    pub fn root(tree: &'a Tree, source: &'a str) -> Self {
        Self { node: tree.root_node(), source }
    }

    fn at(self, node: Node<'a>) -> Self {
        Self { node, ..self }
    }

    pub fn kind(self) -> &'a str {
        self.node.kind()
    }

    pub fn range(self) -> Range<usize> {
        self.node.byte_range()
    }

    pub fn text(self) -> &'a str {
        self.source.get(self.range()).unwrap_or_default()
    }

    pub fn field(self, name: &str) -> Option<Self> {
        self.node.child_by_field_name(name).map(|node| self.at(node))
    }

    pub fn field_text(self, name: &str) -> &'a str {
        self.field(name).map_or("", Self::text)
    }

    /// Those that are more than punctuation, keywords or comments.
    pub fn children(self) -> Vec<Self> {
        let children = self.node.named_children(&mut self.node.walk()).collect::<Vec<_>>();
        children
            .into_iter()
            .filter(|node| !node.is_extra() || node.is_error())
            .map(|node| self.at(node))
            .collect()
    }

    pub fn has_keyword(self, keyword: &str) -> bool {
        self.node.children(&mut self.node.walk()).any(|child| child.kind() == keyword)
    }

    /// Itself and all below it, in the order of the text. It keeps its own stack.
    pub fn descendants(self) -> impl Iterator<Item = Self> {
        let mut open = vec![self];
        std::iter::from_fn(move || {
            let next = open.pop()?;
            open.extend(next.children().into_iter().rev());
            Some(next)
        })
    }

    /// From its parent outwards.
    pub fn ancestors(self) -> impl Iterator<Item = Self> {
        std::iter::successors(self.node.parent(), Node::parent).map(move |node| self.at(node))
    }

    /// The names of those around it that are of `kinds`, the outermost first.
    pub fn owners(self, kinds: &[&str]) -> Vec<String> {
        let owners = self.ancestors().filter(|owner| kinds.contains(&owner.kind()));
        let mut names: Vec<_> =
            owners.filter_map(|owner| Some(owner.field("name")?.text().into())).collect();
        names.reverse();
        names
    }

    pub fn is_within(self, kinds: &[&str]) -> bool {
        self.ancestors().any(|ancestor| kinds.contains(&ancestor.kind()))
    }

    /// Every name in it. Words in strings and comments are none.
    pub fn names(self) -> impl Iterator<Item = &'a str> {
        self.descendants().filter(|node| node.kind().ends_with("identifier")).map(Self::text)
    }

    pub fn mentions(self, names: &[&str]) -> bool {
        self.names().any(|name| names.contains(&name))
    }

    /// Whether it has a `return` with a value.
    pub fn returns_a_value(self) -> bool {
        self.descendants()
            .any(|node| node.kind() == "return_statement" && !node.children().is_empty())
    }
}
