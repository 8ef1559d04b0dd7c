"""A task → some of its variants, for questions about the task as a whole."""

from collections.abc import Iterator
from itertools import islice

from paperpacket.dice import Dice
from paperpacket.spec import Names, Task
from paperpacket.variants import Space, Variant
from paperpacket.variants.deck import Deck

_MOST_OUTER = 20


def drawn(names: Names, outer: Variant | None = None) -> Iterator[Variant]:
    """Every variant that can be found, in an order that is shuffled but always the same."""
    deck, seen = Deck(Space(names, outer), Dice("sample")), set[tuple[str, ...]]()
    while card := deck.draw(seen):
        seen.add(card.identity)
        yield card.values


def some_variants(task: Task, most: int = 2000) -> Iterator[Variant]:
    outers = list(islice(drawn(task.outer), _MOST_OUTER)) if task.outer_used else [{}]
    for outer in outers:
        yield from islice(drawn(task.names, outer), most // len(outers))
