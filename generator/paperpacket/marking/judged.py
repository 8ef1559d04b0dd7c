"""One response → its verdict, allowing for what a spreadsheet may have done to it."""

import re
from functools import lru_cache
from typing import NamedTuple

from paperpacket.answers.answer import Answer
from paperpacket.document import Choices, Line, Text
from paperpacket.document.rewrite import elements, plain_text
from paperpacket.judging import judge_answer
from paperpacket.language import Language
from paperpacket.marking.marks import Verdict
from paperpacket.record import Problem

_MONTH = (
    r"(jan|ene|f[eé][bv]|m[aä]r|mrz|a[pvb]r|ma[iy]|ju[nli]|aug|ago|ao[uû]|se[pt]|o[ck]t|out|nov|d[eéi][cz])"
)
# How a CSV file shows what the spreadsheet that saved it had made of a response.
_SHAPES = {
    "date": re.compile(
        rf"\d{{1,4}}([-/.])\d\d?\1(19|20)\d\d|\d\d?/\d\d?/\d\d|(19|20)\d\d-\d\d-\d\d([ t][\d:]+)?"
        rf"|\d\d?[-./] ?{_MONTH}\w?\.?([-/ ]\d+)?|{_MONTH}\w?\.?[-/ ]\d+"
    ),
    "time": re.compile(r"\d+:\d\d:00( [ap]m)?|\d+:\d\d [ap]m"),
    "formula": re.compile(r"#[a-z/0]+[!?]|#n/a|#+|err:\d+"),
}
_LONG_DECIMAL = re.compile(r"\.\d{9}")
_NOTHING = ("", "-", "–", "—")


class Judged(NamedTuple):
    verdict: Verdict
    feedback: str = ""
    mistake: Line = ()


def is_blank(text: str) -> bool:
    return text.strip() in _NOTHING


def judged(
    response: str, problem: Problem, answer: Answer, language: Language, stored_as: str = ""
) -> Judged:
    if is_blank(response):
        return Judged("missing")
    if answer.kind == "open":
        return Judged("unmarked")
    if stored_as == "number":
        response = response.replace(".", language.decimal)
    elif stored_as:
        return Judged("unreadable", _changed(stored_as, language))
    if answer.kind == "choice":
        response = _letter(response, problem, answer)
    outcome = _judge(response, answer, language)
    if outcome.verdict == "right":
        return outcome
    # A number cell keeps the value but not the form: 2.50 is 2.5 there, and =7/12 is 0.583333333333333.
    if stored_as and (outcome.verdict == "unfinished" or _LONG_DECIMAL.search(response.replace(",", "."))):
        return Judged("unreadable", _changed(stored_as, language))
    for kind, shape in _SHAPES.items():
        if shape.fullmatch(response.casefold()) and not _is_expected(kind, answer):
            return Judged("unreadable", _changed(kind, language))
    return outcome


def _is_expected(kind: str, answer: Answer) -> bool:
    return kind == "time" and bool(re.search(r":\d+:|\d ?[ap]\.?m\b", answer.shown.casefold()))


@lru_cache(maxsize=16_384)
def _judge(response: str, answer: Answer, language: Language) -> Judged:
    judgement = judge_answer(response, answer, language)
    why = judgement.mistake.why if judgement.mistake else ()
    # On paper, beside the right answer, "That is not right yet" adds nothing.
    is_plain = judgement.outcome in ("right", "wrong") and not why
    return Judged(judgement.verdict, "" if is_plain else judgement.feedback, why)


def _letter(response: str, problem: Problem, answer: Answer) -> str:
    """An option that is one word, such as True, may be typed in place of its letter."""
    word = response.strip().casefold()
    if len(word) < 3 or not word.isalpha():
        return response
    for choices in elements(problem.parts):
        if isinstance(choices, Choices) and choices.name == answer.name:
            for option in choices.options:
                if (
                    all(isinstance(i, Text) for i in option.line)
                    and plain_text(option.line).casefold() == word
                ):
                    return option.letter
    return response


def _changed(kind: str, language: Language) -> str:
    if kind == "date":
        return language.say("A spreadsheet turned this into a date.")
    if kind == "time":
        return language.say("A spreadsheet turned this into a time.")
    if kind == "formula":
        return language.say("A spreadsheet took this for a formula.")
    return language.say("A spreadsheet turned this into a number, so how it was written is lost.")
