"""Plain text for feedback: how a response was understood, and a mistake's explanation."""

import re

from paperpacket.document import Line, Math, Text
from paperpacket.judging.reading import Reading, vocabulary
from paperpacket.judging.terms import Term, bare
from paperpacket.language import Language

_SIGNS = {"<=": "≤", ">=": "≥", "!=": "≠"}


def echo(reading: Reading, language: Language) -> str:
    return f"{_text(reading.term, language)} {reading.unit}".strip()


def _text(term: Term, language: Language) -> str:
    parts = [_text(part, language) for part in term.parts]
    listed = f"{language.separator} ".join(parts)
    match term.op:
        case "number":
            return ("0" * term.text.startswith(".") + term.text).replace(".", language.decimal)
        case "+" if term.text:
            return f"{parts[0]} {language.say('R')} {term.parts[1].parts[0].text}"
        case "+":
            return parts[0] + "".join(f" {p[0]} {p[1:]}" if p[0] in "−±" else f" + {p}" for p in parts[1:])
        case "*":
            touching = parts[1][0].isalpha() or parts[1][0] in "(√"
            return (
                "".join(parts)
                if touching and term.parts[0].op in ("number", "letter", "neg", "group")
                else " × ".join(parts)
            )
        case "call":
            inside = f"{language.separator} ".join(
                _text(bare(part), language) if part.op == "group" else text
                for part, text in zip(term.parts, parts, strict=True)
            )
            return f"{'√' if term.text == 'sqrt' else term.text}({inside})"
        case "and" | "or":
            return f" {vocabulary(language)[term.op][0]} ".join(parts)
        case "special":
            return vocabulary(language)[term.text][0]
        case "letters":
            return ", ".join(term.text)
        case "time":
            return ":".join(parts) + (f" {term.text}.m." if term.text else "")
        case "relation":
            return f" {_SIGNS.get(term.text, term.text)} ".join(parts)
        case "group" | "point":
            return f"({listed})"
        case "list":
            return listed
    return _PATTERNS[term.op].format(*parts) if term.op in _PATTERNS else term.text or ":".join(parts)


_PATTERNS = {
    "pi": "π",
    "neg": "−{}",
    "±": "±{}",
    "%": "{}%",
    "°": "{}°",
    "/": "{}/{}",
    "^": "{}^{}",
    "mixed": "{} {}/{}",
}


_COMMANDS = {
    "times": "×", "cdot": "·", "div": "÷", "pm": "±", "pi": "π", "le": "≤", "ge": "≥", "ne": "≠",
    "approx": "≈", "circ": "°", "sqrt": "√", "lvert": "|", "rvert": "|", "left": "", "right": "",
    "text": "", "operatorname": "",
}  # fmt: skip


def sentence(line: Line) -> str:
    """For a terminal or a spreadsheet cell, where formulas cannot be typeset."""
    pieces = (_flat(x.latex) if isinstance(x, Math) else x.text if isinstance(x, Text) else "" for x in line)
    return " ".join("".join(pieces).split())


def _flat(latex: str) -> str:
    def held(text: str) -> str:
        return text if re.fullmatch(r"-?[\w.,]+", text) else f"({text})"

    text = latex.replace("{,}", ",").replace("^{\\circ}", "°")
    text = re.sub(
        r"(?<=[0-9])\\frac", r" \\frac", re.sub(r"\\(?:text|operatorname)\{([^{}]*)\}", r"\1", text)
    )
    for _ in range(latex.count("{")):
        text = re.sub(r"(\^|\\sqrt)\{([^{}]*)\}", lambda found: found[1] + held(found[2]), text)
        text = re.sub(r"\\frac\{([^{}]*)\}\{([^{}]*)\}", lambda f: f"{held(f[1])}/{held(f[2])}", text)
    text = re.sub(r"\\([a-zA-Z]+)", lambda found: _COMMANDS.get(found[1], found[1]), text)
    return re.sub(r"\\[,; ]", " ", text).translate(str.maketrans("", "", "\\{}"))
