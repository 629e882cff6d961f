//! The code that a solution of a problem starts from. It runs, and its answer is a placeholder.

use super::function::{arity, names};
use crate::problem::{Answers, Field, Problem, Repeat};

/// The pieces of a starter in one language. `$1`, `$2` and `$3` are filled in.
pub struct Dialect {
    /// With the parameters, and the placeholder that it returns.
    function: &'static str,
    call: &'static str,
    /// Defines `read()` for the next number of the input, and `read_list` for the next few.
    reader: &'static str,
    read_list: &'static str,
    length: &'static str,
    assignment: &'static str,
    /// The openings of the loops over counted cases, cases up to the end, and cases up to a 0.
    loops: [&'static str; 3],
    indent: &'static str,
    end_of_loop: &'static str,
    /// With a condition and the two words.
    choice: &'static str,
    /// With an item, the name that runs over a list, and that list.
    comprehension: &'static str,
    from_one_to: &'static str,
    joined: &'static str,
    print: &'static str,
}

impl Dialect {
    pub const PYTHON: Self = Self {
        function: "def first_wins($1):\n    # Return True if the first player wins.\n    return $2\n",
        call: "first_wins($1)",
        reader: "\n\nnumbers = [int(word) for word in open(0).read().split()][::-1]\n\
            read = numbers.pop\n\
            read_list = lambda count: [read() for _ in range(count)]\n\n",
        read_list: "read_list($1)",
        length: "len($1)",
        assignment: "$1 = $2",
        loops: ["for _ in range(read()):", "while numbers:", "while numbers[-1] != 0:"],
        indent: "    ",
        end_of_loop: "",
        choice: "\"$2\" if $1 else \"$3\"",
        comprehension: "[$1 for $2 in $3]",
        from_one_to: "range(1, $1 + 1)",
        joined: "\"\".join($1)",
        print: "print($1)",
    };

    pub const JAVASCRIPT: Self = Self {
        function: "function firstWins($1) {\n  // Return true if the first player wins.\n  return $2;\n}\n",
        call: "firstWins($1)",
        reader: "\nconst text = require(\"fs\").readFileSync(0, \"utf8\");\n\
            const numbers = text.trim().split(/\\s+/).map(Number).reverse();\n\
            const read = () => numbers.pop();\n\
            const readList = (count) => Array.from({ length: count }, read);\n\n",
        read_list: "readList($1)",
        length: "$1.length",
        assignment: "const $1 = $2;",
        loops: [
            "for (let cases = read(); cases > 0; cases--) {",
            "while (numbers.length > 0) {",
            "while (numbers.at(-1) !== 0) {",
        ],
        indent: "  ",
        end_of_loop: "}\n",
        choice: "$1 ? \"$2\" : \"$3\"",
        comprehension: "$3.map(($2) => $1)",
        from_one_to: "Array.from({ length: $1 }, (_, index) => index + 1)",
        joined: "$1.join(\"\")",
        print: "console.log($1);",
    };

    /// A function where a case is a few numbers, and otherwise a whole program that reads the input.
    pub fn starter(&self, problem: &Problem) -> String {
        let has_piles = problem.limits.piles > 1;
        let position = if has_piles { "piles" } else { "n" };
        let size = if has_piles { fill(self.length, &[position]) } else { position.into() };
        let mut parameters = vec![position];
        match problem.fields.contains(&Field::MoveList) {
            true => parameters.push("moves"),
            false => parameters.extend(&names(problem)[1..]),
        }
        let parameters = parameters.join(", ");
        let function = fill(self.function, &[&parameters, &format!("{size} > 2")]);
        if arity(problem).is_some() {
            return function;
        }

        let call = fill(self.call, &[&parameters]);
        let answer = fill(self.choice, &[&call, &problem.word(true), &problem.word(false)]);
        let for_each = |list: &str| {
            fill(self.joined, &[&fill(self.comprehension, &[&answer, position, list])])
        };
        let output = match problem.answers {
            Answers::LineEach => answer.clone(),
            Answers::Joined => for_each("positions"),
            Answers::EveryPile => for_each(&fill(self.from_one_to, &["n"])),
        };
        let mut lines = self.reading(problem);
        lines.push(fill(self.print, &[&output]));
        format!("{function}{}{}", self.reader, self.for_each_case(problem.repeat, &lines))
    }

    /// The statements that read one case.
    fn reading(&self, problem: &Problem) -> Vec<String> {
        let mut move_names = names(problem).iter().skip(1);
        let list = |count: &str| fill(self.read_list, &[count]);
        let statement = |field: &Field| {
            let (name, value) = match field {
                Field::Pile => ("n", "read()".into()),
                Field::Move => (*move_names.next()?, "read()".into()),
                Field::MoveCount => ("m", "read()".into()),
                Field::MoveList => ("moves", list("m")),
                Field::PositionCount => ("g", "read()".into()),
                Field::PileList => ("positions", list("g")),
                Field::SumList => {
                    let games = fill(self.from_one_to, &["g"]);
                    ("positions", fill(self.comprehension, &[&list("read()"), "_", &games]))
                }
                Field::Sum => ("piles", list("read()")),
                Field::Break => return None,
            };
            Some(fill(self.assignment, &[name, &value]))
        };
        problem.fields.iter().filter_map(statement).collect()
    }

    fn for_each_case(&self, repeat: Repeat, lines: &[String]) -> String {
        let [counted, until_end, until_zero] = self.loops;
        let opening = match repeat {
            Repeat::Once | Repeat::List => return lines.join("\n") + "\n",
            Repeat::Counted => counted,
            Repeat::UntilEnd => until_end,
            Repeat::UntilZero => until_zero,
        };
        let body: String = lines.iter().map(|line| format!("{}{line}\n", self.indent)).collect();
        format!("{opening}\n{body}{}", self.end_of_loop)
    }
}

fn fill(template: &str, values: &[&str]) -> String {
    let filled =
        |text: String, (number, value): (u8, &&str)| text.replace(&format!("${number}"), value);
    (1..).zip(values).fold(template.into(), filled)
}
