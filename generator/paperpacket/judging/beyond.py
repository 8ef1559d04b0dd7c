"""What `exact` leaves open, such as logarithms and unsolved equations, goes to sympy."""

from fractions import Fraction
from functools import reduce

from paperpacket.algebra import ALGEBRA, equivalent
from paperpacket.judging.outcomes import Stop
from paperpacket.judging.terms import Term, letters_in
from paperpacket.notation import tree
from paperpacket.notation.errors import NotationError, NoValueError
from paperpacket.notation.evaluate import evaluate
from paperpacket.notation.values import ALL_REALS, NO_SOLUTION, Value, whole_if_possible

_RECIPROCALS = {"sec": "cos", "csc": "sin", "cot": "tan"}


def equivalent_terms(term: Term, key: Term) -> bool | None:
    try:
        return equivalent(_value(term), _value(key))
    except NoValueError:
        raise Stop("wrong.no value") from None
    except NotationError:
        return None


def differ_by_a_constant(term: Term, key: Term) -> bool | None:
    slopes = [
        equivalent_terms(*(Term("call", (side, Term("letter", (), letter)), "diff") for side in (term, key)))
        for letter in letters_in(key)
    ]
    return None if None in slopes else all(slopes)


def _value(term: Term) -> Value:
    value = evaluate(_node(term), {}, ALGEBRA)
    return ALL_REALS if value is True else NO_SOLUTION if value is False else value


def _node(term: Term) -> tree.Node:
    parts = tuple(map(_node, term.parts))
    match term.op:
        case "number":
            return tree.Literal(whole_if_possible(Fraction(term.text)))
        case "letter":
            return tree.Unknown(term.text)
        case "pi":
            return tree.Pi()
        case "group":
            return parts[0]
        case "neg":
            return tree.Prefix("-", parts[0])
        case "%" | "°":
            return tree.Labelled(parts[0], term.op)
        case "mixed":
            return tree.Binary("+", parts[0], tree.Binary("/", parts[1], parts[2]))
        case "call" if term.text in _RECIPROCALS:
            return tree.Binary("/", tree.Literal(1), tree.Call(_RECIPROCALS[term.text], parts))
        case "call":
            return tree.Call(term.text, parts)
        case "relation":
            return tree.Chain((term.text,), parts)
        case "and" | "or":
            return tree.Logic(term.op, parts)
    return reduce(lambda left, right: tree.Binary(term.op, left, right), parts)
