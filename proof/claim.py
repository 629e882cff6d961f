"""A claim, and what two solvers make of it."""

import re
from typing import NamedTuple

import cvc5
import z3
from terms import Number, Truth, all_of, any_of, implies, negation

# For one answer. A solver that needs longer has failed.
MILLISECONDS = 60_000


class Claim(NamedTuple):
    """For all integers that meet the assumptions, the conclusion holds."""

    assumptions: Truth
    conclusion: Truth

    def counterexample(self) -> str:
        return script(self.assumptions, negation(self.conclusion))

    def example(self) -> str:
        return script(self.assumptions)


def obeys_the_law(loses: Truth, options: list[tuple[Truth, Truth]]) -> Truth:
    """A pile loses exactly when no legal move leaves a loss. An option is (is legal, loses)."""
    return loses == negation(any_of(*(all_of(*option) for option in options)))


def is_the_mex(value: Number, options: list[tuple[Truth, Number]]) -> Truth:
    """No move leaves `value`, and one leaves each smaller one. An option is (is legal, value)."""

    def is_left(number: Number) -> Truth:
        return any_of(*(all_of(is_legal, left == number) for is_legal, left in options))

    smaller = (implies(number < value, is_left(number)) for number in range(len(options)))
    return all_of(value >= 0, value <= len(options), negation(is_left(value)), *smaller)


def script(*truths: Truth) -> str:
    """In SMT-LIB, which is all that either solver is given."""
    solver = z3.Solver()
    solver.add(*truths)
    return str(solver.sexpr()) + "(check-sat)\n"


def ask_z3(text: str) -> str:
    solver = z3.SimpleSolver(ctx=z3.Context())
    solver.set(timeout=MILLISECONDS)
    solver.from_string(text)
    return str(solver.check())


def ask_cvc5(text: str) -> str:
    solver = cvc5.Solver(cvc5.TermManager())
    solver.setOption("tlimit-per", str(MILLISECONDS))
    if re.search(r"\(\*\s+[^\d\s]", text):
        solver.setLogic("QF_NIA")
    else:
        # With no product of unknowns it is far quicker. Were there one, it would refuse the text.
        solver.setOption("incremental", "false")
        solver.setOption("decision", "internal")
        solver.setLogic("QF_LIA")
    parser = cvc5.InputParser(solver)
    parser.setStringInput(cvc5.InputLanguage.SMT_LIB_2_6, text, "claim")
    said = ""
    while not (command := parser.nextCommand()).isNull():
        said += command.invoke(solver, parser.getSymbolManager())
    return said.strip()


SOLVERS = {"z3": ask_z3, "cvc5": ask_cvc5}
