from paperpacket.algebra import ALGEBRA
from paperpacket.notation.evaluate import evaluate
from paperpacket.notation.parser import Scope, parse
from paperpacket.notation.substitute import substituter


def value(text, **values):
    return evaluate(parse(text, Scope(set(values))), values, ALGEBRA)


def closed(text, **values):
    return substituter(parse(text, Scope(set(values))), ALGEBRA)(values)
