//! The functions of a JavaScript file.

use super::demonstration::Habits;
use super::tree::Syntax;
use crate::check::{Outline, Parameter, Signature};

pub const HABITS: Habits = Habits {
    is_definition,
    reads_input,
    printers: &["console", "stdout", "document", "alert", "print"],
};

const FUNCTIONS: [&str; 4] =
    ["function_declaration", "function_expression", "arrow_function", "method_definition"];

pub fn outline(root: Syntax) -> Outline {
    let runs = |statement: &Syntax| {
        !is_definition(*statement)
            && statement.descendants().any(|node| node.kind() == "call_expression")
    };
    Outline {
        functions: root.descendants().filter_map(signature).collect(),
        has_entry: root.children().iter().any(runs),
        reads_input: reads_input(root),
    }
}

/// Only a module may do so.
pub fn awaits_at_top(root: Syntax) -> bool {
    let awaits = |node: &Syntax| match node.kind() {
        "for_in_statement" => {
            node.text().trim_start_matches("for").trim_start().starts_with("await")
        }
        kind => kind == "await_expression",
    };
    root.descendants().filter(awaits).any(|node| !node.is_within(&FUNCTIONS))
}

fn is_definition(statement: Syntax) -> bool {
    let holds_functions = |value: Syntax| {
        FUNCTIONS.contains(&value.kind()) || matches!(value.kind(), "class" | "object")
    };
    matches!(statement.kind(), "function_declaration" | "class_declaration" | "export_statement")
        || statement
            .children()
            .iter()
            .any(|part| part.field("value").or(part.field("right")).is_some_and(holds_functions))
}

fn reads_input(node: Syntax) -> bool {
    node.mentions(&["stdin", "readFileSync", "readSync", "createInterface", "readline"])
}

fn signature(function: Syntax) -> Option<Signature> {
    if !FUNCTIONS.contains(&function.kind()) || function.is_within(&FUNCTIONS) {
        return None;
    }
    // A function is named by the variable, key or field that holds it, or else by itself.
    let holder = function.ancestors().next()?;
    let (name, owners_from) = match holder.kind() {
        "variable_declarator" => (holder.field("name")?, holder),
        "pair" => (holder.field("key")?, holder),
        "field_definition" => (holder.field("property")?, holder),
        // As in `exports.wins = ...` and `module.exports = function wins`.
        "assignment_expression" => {
            let target = holder.field("left")?;
            (function.field("name").or(target.field("property")).unwrap_or(target), holder)
        }
        _ if function.kind() == "function_expression" => return None,
        _ => (function.field("name")?, function),
    };
    let declared = function
        .field("parameters")
        .map_or(Vec::from_iter(function.field("parameter")), Syntax::children);
    let parameter = |each: &Syntax| Parameter {
        name: each.names().next().unwrap_or_default().into(),
        has_default: each.kind() != "identifier",
        ..Parameter::default()
    };
    let body = function.field("body")?;
    let is_reachable =
        matches!(name.kind(), "identifier" | "property_identifier") && name.text() != "constructor";
    let assignment = function.ancestors().find(|around| around.kind() == "assignment_expression");
    let expression = assignment.map(|assignment| match assignment.field_text("left") {
        target if holder.kind() != "assignment_expression" => {
            format!("(...all) => {target}.{}(...all)", name.text())
        }
        target => match target.split_once(".prototype.") {
            Some((class, method)) => format!("(...all) => new {class}().{method}(...all)"),
            None => format!("(...all) => {target}(...all)"),
        },
    });
    is_reachable.then(|| Signature {
        expression,
        owners: owners_from.owners(&["class_declaration", "variable_declarator"]),
        name: name.text().into(),
        parameters: declared.iter().map(parameter).collect(),
        is_callable: true,
        returns_a_value: body.kind() != "statement_block" || body.returns_a_value(),
        mentions: body.names().map(String::from).collect(),
    })
}
