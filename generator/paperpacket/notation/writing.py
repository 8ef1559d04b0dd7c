"""How a number is written in each form. A new form is one row of WRITERS."""

from collections import Counter
from collections.abc import Callable
from fractions import Fraction

from paperpacket.notation.digits import magnitude, places_needed
from paperpacket.notation.pens import Level, Printed, Typed
from paperpacket.notation.values import Form, Rational, size_of
from paperpacket.notation.whole_numbers import prime_factors


def write_number(value: Rational, form: Form | None, pen: Typed) -> Printed:
    printed = (
        WRITERS[form.kind](size_of(value), form.places, pen) if form else _fraction(size_of(value), None, pen)
    )
    return (
        Printed(pen.minus + printed.text, printed.level, True, printed.closed_end) if value < 0 else printed
    )


def _fraction(size: Rational, _: int | None, pen: Typed) -> Printed:
    if size.denominator == 1:
        return Printed(pen.digits(size.numerator))
    return pen.fraction(pen.digits(size.numerator), pen.digits(size.denominator))


def _mixed(size: Rational, _: int | None, pen: Typed) -> Printed:
    whole, top = divmod(size.numerator, size.denominator)
    if not whole or not top:
        return _fraction(size, None, pen)
    return pen.mixed(pen.digits(whole), pen.digits(top), pen.digits(size.denominator))


def _decimal(size: Rational, places: int | None, pen: Typed) -> Printed:
    needed = places_needed(size)
    if needed is None:
        return _fraction(size, None, pen)
    places = max(needed, places or 0)
    whole, rest = divmod(int(size * 10**places), 10**places)
    return Printed(pen.digits(whole, str(rest).zfill(places) if places else ""))


def _percent(size: Rational, places: int | None, pen: Typed) -> Printed:
    amount = (
        _decimal(size * 100, places, pen) if places_needed(size) is not None else _mixed(size * 100, 0, pen)
    )
    return Printed(amount.text + pen.sign("%"), min(amount.level, Level.POWER), closed_end=True)


def _sigfigs(size: Rational, figures: int | None, pen: Typed) -> Printed:
    return _decimal(size, (figures or 1) - 1 - magnitude(size), pen)


def _scientific(size: Rational, figures: int | None, pen: Typed) -> Printed:
    exponent = magnitude(size)
    front = _decimal(size / Fraction(10) ** exponent, (figures or 1) - 1, pen).text
    return Printed(front + pen.sign("×") + pen.power("10", write_number(exponent, None, pen)), Level.PRODUCT)


def _money(size: Rational, places: int | None, pen: Typed) -> Printed:
    amount, language = _decimal(size, places, pen).text, pen.language
    text = (
        pen.words(language.currency) + amount
        if language.currency_first
        else amount + pen.label(language.currency)
    )
    return Printed(text, Level.POWER, closed_end=True)


def _remainder(size: Rational, divisor: int | None, pen: Typed) -> Printed:
    whole = int(size)
    rest = int((size - whole) * (divisor or 1))
    return Printed(pen.digits(whole) + pen.words(f" {pen.language.say('R')} ") + pen.digits(rest), Level.SUM)


def _primes(size: Rational, _: int | None, pen: Typed) -> Printed:
    powers = [
        pen.power(str(prime), Printed(str(count))) if count > 1 else str(prime)
        for prime, count in Counter(prime_factors(size)).items()
    ]
    return Printed(pen.sign("×").join(powers), Level.PRODUCT)


def _time(size: Rational, _: int | None, pen: Typed) -> Printed:
    hours, minutes = divmod(int(size), 60)
    return Printed(pen.words(f"{hours}:{minutes:02}"), closed_end=True)


def _ampm(size: Rational, _: int | None, pen: Typed) -> Printed:
    hours, minutes = divmod(int(size), 60)
    half = "a.m." if hours % 24 < 12 else "p.m."
    return Printed(pen.words(f"{hours % 12 or 12}:{minutes:02}") + pen.label(half), closed_end=True)


WRITERS: dict[str, Callable[[Rational, int | None, Typed], Printed]] = {
    "loose": _decimal,
    "round": lambda size, _, pen: _decimal(size, None, pen),
    "decimal": _decimal,
    "percent": _percent,
    "sigfigs": _sigfigs,
    "scientific": _scientific,
    "money": _money,
    "fraction": _fraction,
    "mixed": _mixed,
    "plain": lambda size, _, pen: Printed(str(size)),
    "remainder": _remainder,
    "primes": _primes,
    "time": _time,
    "ampm": _ampm,
}
