//! Which function of a file is the solution, and how to call it.

use crate::case::Case;
use crate::error::{Result, bad_input};
use crate::problem::{Answers, Field, Problem};
use coingame::internal::quoted;
use coingame_report::text::{Span, code};
use coingame_report::{spans, words};

/// Words that mark the name of a parameter as that of the pile, and as that of a move.
const PILE_WORDS: [&str; 16] = [
    "n",
    "coins",
    "coin",
    "pile",
    "piles",
    "stones",
    "sticks",
    "total",
    "remaining",
    "left",
    "heap",
    "num",
    "count",
    "size",
    "tokens",
    "amount",
];
const MOVE_WORDS: [&str; 16] = [
    "x", "y", "a", "b", "k", "l", "p", "q", "move", "take", "pick", "step", "option", "choice",
    "first", "second",
];

/// What a front has found in a source file.
#[derive(Clone, Debug, Default)]
pub struct Outline {
    pub functions: Vec<Signature>,
    /// It has a `main`, or statements outside all functions.
    pub has_entry: bool,
    /// Somewhere it reads standard input.
    pub reads_input: bool,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Signature {
    /// The classes or namespaces around it, the outermost first.
    pub owners: Vec<String>,
    pub name: String,
    pub parameters: Vec<Parameter>,
    /// Its parameters are numbers, as far as their types tell.
    pub takes_numbers: bool,
    pub returns_a_value: bool,
    /// The names that its body mentions.
    pub mentions: Vec<String>,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Parameter {
    pub name: String,
    pub has_default: bool,
}

impl Signature {
    /// With its classes, as in `Solution.findWinner`.
    pub fn full_name(&self) -> String {
        self.owners.iter().chain([&self.name]).cloned().collect::<Vec<_>>().join(".")
    }

    fn is_candidate(&self) -> bool {
        self.takes_numbers && self.name != "main"
    }

    fn takes(&self, count: usize) -> bool {
        let required = self.parameters.iter().filter(|parameter| !parameter.has_default).count();
        (required..=self.parameters.len()).contains(&count)
    }

    fn written(&self) -> String {
        let names: Vec<_> = self.parameters.iter().map(|parameter| &*parameter.name).collect();
        format!("{}({})", self.full_name(), names.join(", "))
    }
}

/// The ends of the sentences that ask the user to name a function or to give moves, which differ between
/// fronts.
#[derive(Clone, Copy, Debug)]
pub struct Wording {
    pub naming: &'static str,
    pub giving_moves: &'static str,
}

/// How a file is to be run.
#[derive(Clone, Debug, PartialEq)]
pub enum Choice {
    Program,
    Function(Call),
}

/// A function, and what each of its parameters is given.
#[derive(Clone, Debug, PartialEq)]
pub struct Call {
    pub signature: Signature,
    roles: Vec<Role>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Role {
    Pile,
    /// The first or the second move of the case.
    Move(usize),
}

impl Outline {
    /// `wanted` is the name that the user gave, with or without its class; `main` is the whole
    /// program.
    pub fn choose(
        &self,
        problem: &Problem,
        wanted: Option<&str>,
        wording: Wording,
    ) -> Result<Choice> {
        let plain: Vec<_> = self
            .functions
            .iter()
            .filter(|function| function.is_candidate() && function.returns_a_value)
            .collect();
        let wanted = wanted.map(|name| name.trim_end_matches("()").replace("::", "."));
        let is_program = self.has_entry && self.reads_input;
        let named: Vec<_> = match wanted.as_deref() {
            Some("main") => return Ok(Choice::Program),
            Some(name) => {
                let is_named = |function: &&Signature| {
                    format!(".{}", function.full_name()).ends_with(&format!(".{name}"))
                };
                self.functions.iter().filter(is_named).collect()
            }
            // Judges that ask for this method bring their own program around it.
            None if problem.is_coin_game() => {
                let is_asked_for = |function: &&Signature| {
                    function.name == "findWinner"
                        && function.takes(3)
                        && (function.owners == ["Solution"] || !is_program)
                };
                plain.iter().copied().filter(is_asked_for).collect()
            }
            None => Vec::new(),
        };
        let is_small = |function: &&Signature| (1..=3).any(|count| function.takes(count));
        match (&wanted, &named[..]) {
            (Some(name), []) => {
                Err(bad_input!("there is no function {}; {}", quoted(name), self.listing()))
            }
            (_, [_, ..]) => pick(problem, &named, &self.functions, wording),
            (None, []) if is_program || (self.has_entry && !plain.iter().any(is_small)) => {
                Ok(Choice::Program)
            }
            (None, []) => pick(problem, &plain, &self.functions, wording),
        }
    }

    fn listing(&self) -> String {
        match Vec::from_iter(self.functions.iter().map(Signature::written))[..] {
            [] => "the file has none".into(),
            ref all => format!("the file has {}", words::list(all, "and")),
        }
    }
}

/// The one among `functions` that takes a case of `problem` and is no helper of another that does.
fn pick(
    problem: &Problem,
    functions: &[&Signature],
    all: &[Signature],
    wording: Wording,
) -> Result<Choice> {
    let Some(count) = arity(problem) else {
        return Err(bad_input!(
            "a case of {} has a list, which no function is called with; give a whole program that reads its input",
            problem.name
        ));
    };
    let fitting: Vec<_> =
        functions.iter().copied().filter(|function| function.takes(count)).collect();
    let is_helper = |helper: &Signature| {
        fitting.iter().any(|other| {
            other.name != helper.name && reaches(other, helper, all) && !reaches(helper, other, all)
        })
    };
    let listed = |all: &[&Signature]| {
        words::list(&Vec::from_iter(all.iter().map(|function| function.written())), "and")
    };
    match Vec::from_iter(fitting.iter().copied().filter(|function| !is_helper(function)))[..] {
        [one] => Ok(Choice::Function(Call::new(one.clone(), count))),
        [] => {
            let is_silent = |function: &&Signature| {
                function.is_candidate() && function.takes(count) && !function.returns_a_value
            };
            if let Some(silent) = all.iter().find(is_silent) {
                return Err(bad_input!(
                    "{} returns no value; make it return whether the first player wins",
                    silent.written()
                ));
            }
            let wanted = format!("a case of {} is {}", problem.name, names(problem).join(", "));
            let found = if functions.is_empty() {
                "there is no function of numbers".into()
            } else {
                format!("that does not fit {}", listed(functions))
            };
            let remedy = if count > 1 && functions.iter().any(|function| function.takes(1)) {
                &format!(
                    "For a function of one pile, give the moves of its game, {}",
                    wording.giving_moves
                )
            } else {
                "Give a function of those numbers, or a program that reads standard input"
            };
            Err(bad_input!("{wanted}, and {found}. {remedy}"))
        }
        ref several => Err(bad_input!(
            "{} could each be the solution; name one {}",
            listed(several),
            wording.naming
        )),
    }
}

/// Whether `caller` mentions `callee`, directly or through any of `all`.
fn reaches(caller: &Signature, callee: &Signature, all: &[Signature]) -> bool {
    let (mut reached, mut open): (Vec<&str>, _) = (Vec::new(), vec![caller]);
    while let Some(function) = open.pop() {
        let new: Vec<_> = all
            .iter()
            .filter(|next| {
                function.mentions.contains(&next.name) && !reached.contains(&&*next.name)
            })
            .collect();
        reached.extend(new.iter().map(|next| &*next.name));
        open.extend(new);
    }
    reached.contains(&&*callee.name)
}

/// How many numbers a function of `problem` takes, if none of them comes in a list.
pub(super) fn arity(problem: &Problem) -> Option<usize> {
    let has_list = problem.limits.piles > 1
        || problem.answers == Answers::EveryPile
        || problem.fields.contains(&Field::MoveList);
    (!has_list).then(|| 1 + *problem.limits.moves.end() as usize)
}

/// The pile and the moves, as statements call them.
pub(super) fn names(problem: &Problem) -> &'static [&'static str] {
    match problem.limits.moves.end() {
        0 => &["n"],
        1 => &["n", "k"],
        _ => &["n", "x", "y"],
    }
}

/// The lower-case words of `numCoins`, `num_coins` or `move1`.
fn words_of(name: &str) -> Vec<String> {
    let (mut spaced, mut previous) = (String::new(), ' ');
    for letter in name.chars() {
        if letter.is_uppercase() && previous.is_lowercase() {
            spaced.push(' ');
        }
        spaced.push(if letter.is_alphabetic() { letter } else { ' ' });
        previous = letter;
    }
    spaced.to_lowercase().split_whitespace().map(String::from).collect()
}

impl Outline {
    /// The call of a function object that a front was given, which has no source text.
    pub fn of_function(name: String, parameters: Vec<Parameter>) -> Self {
        let function = Signature {
            name,
            parameters,
            takes_numbers: true,
            returns_a_value: true,
            ..Signature::default()
        };
        Self { functions: vec![function], ..Self::default() }
    }
}

impl Call {
    /// Where the names do not tell which parameter is the pile, it is the first.
    fn new(signature: Signature, count: usize) -> Self {
        let words: Vec<_> = signature.parameters[..count]
            .iter()
            .map(|parameter| words_of(&parameter.name))
            .collect();
        let has =
            |place: usize, known: &[&str]| words[place].iter().any(|word| known.contains(&&**word));
        let only = |holds: &dyn Fn(usize) -> bool| {
            <[usize; 1]>::try_from(Vec::from_iter((0..count).filter(|&place| holds(place)))).ok()
        };
        let [pile] = only(&|place| words[place] == ["n"])
            .or_else(|| only(&|place| has(place, &PILE_WORDS) && !has(place, &MOVE_WORDS)))
            .or_else(|| only(&|place| !has(place, &MOVE_WORDS)))
            .unwrap_or([0]);
        let mut moves: Vec<_> = (0..count).filter(|&place| place != pile).collect();
        moves.sort_by_key(|&place| has(place, &["y"]));
        let role =
            |place| moves.iter().position(|&amount| amount == place).map_or(Role::Pile, Role::Move);
        Self { roles: (0..count).map(role).collect(), signature }
    }

    /// How many arguments each call has.
    pub fn arity(&self) -> usize {
        self.roles.len()
    }

    fn arguments(&self, case: &Case, pile: u64) -> Vec<String> {
        let argument = |role: &Role| match *role {
            Role::Pile => pile.to_string(),
            Role::Move(index) => case.moves[index].to_string(),
        };
        self.roles.iter().map(argument).collect()
    }

    fn each_call(&self, test: &[Case]) -> impl Iterator<Item = Vec<String>> {
        test.iter().flat_map(move |case| case.piles().map(move |pile| self.arguments(case, pile)))
    }

    pub(super) fn input(&self, test: &[Case]) -> String {
        self.each_call(test).map(|arguments| arguments.join(" ") + "\n").collect()
    }

    /// The calls of `test`, a line each, as they would be written.
    pub(super) fn written(&self, test: &[Case]) -> String {
        self.each_call(test)
            .map(|arguments| format!("{}({})\n", self.signature.name, arguments.join(", ")))
            .collect()
    }

    /// Which function is called and how, and a warning if a judge would call it otherwise.
    pub(super) fn description(&self, problem: &Problem) -> Vec<Span> {
        let names = names(problem);
        let name = |role: &Role| names[if let Role::Move(index) = role { 1 + index } else { 0 }];
        let given: Vec<_> = self.roles.iter().map(name).collect();
        let call = code(format!("{}({})", self.signature.full_name(), given.join(", ")));
        let mut spans = spans!["Called ", call, ", where n is the pile."];
        if given != names {
            spans.extend(spans![format!(
                " That follows the names of its parameters; a judge passes {} in this order.",
                names.join(", ")
            )]);
        }
        spans
    }
}

/// What a whole program would print for `test`, had it got `returned` from its calls.
pub(super) fn as_output(problem: &Problem, test: &[Case], returned: &str) -> String {
    let mut values = returned.lines().map(str::trim);
    let word = |_: &Case, _: &[u64]| {
        Some(match values.next()? {
            word if problem.words.iter().any(|known| known == word) => word.into(),
            "true" | "True" | "1" | "1.0" => problem.word(true),
            "false" | "False" | "0" | "0.0" => problem.word(false),
            other => other.into(),
        })
    };
    problem.output(test, word).unwrap_or_else(|| returned.into())
}
