"""The tables and limits that the page's checker takes from the Python judge, so that there is one copy."""

from paperpacket.judging import cleaning, exact, labels, matching, parsing, reading, statements
from paperpacket.judging.outcomes import sentences
from paperpacket.language import Language
from paperpacket.notation.units import UNITS
from paperpacket.notation.values import MOST_BITS


def rules() -> dict[str, object]:
    return {
        "twins": cleaning.TWINS,
        "dates": (cleaning.DATE, cleaning.CLOCK),
        "functions": parsing.FUNCTIONS,
        "functionName": reading.FUNCTION_NAME,
        "functionOfX": reading.FUNCTION_OF_X,
        "places": matching.PLACES,
        "currencies": labels.CURRENCIES,
        "signs": labels.SIGNS,
        "hours": labels.HOURS,
        "units": {
            name: {"size": list(map(str, unit.size.as_integer_ratio())), "base": base, "power": power}
            for name, unit in UNITS.items()
            for base, power in unit.powers
        },
        "piDigits": exact.PI_DIGITS,
        "mostCharacters": cleaning.MOST_CHARACTERS,
        "mostDepth": parsing.MOST_DEPTH,
        "mostBits": MOST_BITS,
        "mostProducts": exact.MOST_PRODUCTS,
        "mostPower": exact.MOST_POWER,
        "mostRoot": exact.MOST_ROOT,
        "largestTrialDivisor": exact.LARGEST_TRIAL_DIVISOR,
        "mostCases": statements.MOST_CASES,
    }


def language_rules(language: Language) -> dict[str, object]:
    return {
        "decimal": language.decimal,
        "thousands": language.thousands,
        "separator": language.separator,
        "currency": language.currency,
        "vocabulary": reading.vocabulary(language),
        "sentences": sentences(language),
    }
