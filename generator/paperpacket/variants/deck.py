"""A task's variants as a shuffled deck, turned up one card at a time."""

from collections import deque
from collections.abc import Container, Iterator
from typing import NamedTuple

from paperpacket.dice import Dice
from paperpacket.variants.space import Space, Variant

# The search for variants gives up after this many tries, plus an allowance for each one that it has found.
MOST_TRIES = 250_000
TRIES_PER_FIND = 5000

Identity = tuple[str, ...]


class Card(NamedTuple):
    identity: Identity
    params: dict[str, str]
    values: Variant


class Deck:
    def __init__(self, space: Space, dice: Dice) -> None:
        self.space = space
        self.found: list[Card] = []
        self.searched_all = False
        self._dice = dice
        self._fresh = self._shuffle()
        self._passed_over: deque[Card] = deque()  # turned up, but not yet given to anyone

    def draw(self, avoid: Container[Identity]) -> Card | None:
        """The next card that is not to be avoided. Cards come round again only when all have been dealt."""
        card = self._waiting(avoid)
        if card:
            return card
        for card in self._fresh:
            if card.identity not in avoid:
                return card
            self._passed_over.append(card)
        waiting = {card.identity for card in self._passed_over}
        self._passed_over += self._dice.shuffled(card for card in self.found if card.identity not in waiting)
        return self._waiting(avoid)

    def _waiting(self, avoid: Container[Identity]) -> Card | None:
        for index, card in enumerate(self._passed_over):
            if card.identity not in avoid:
                del self._passed_over[index]
                return card
        return None

    def _shuffle(self) -> Iterator[Card]:
        """Fisher–Yates over the space's indexes, remembering only those that have moved."""
        size = self.space.size
        moved: dict[int, int] = {}
        for position in range(size):
            if position > MOST_TRIES + TRIES_PER_FIND * len(self.found):
                return
            other = position + self._dice.below(size - position)
            index = moved.get(other, other)
            moved[other] = moved.pop(position, position)
            if (values := self.space.at(index)) is not None:
                params = self.space.written(values)
                self.found.append(Card(tuple(params.values()), params, values))
                yield self.found[-1]
        self.searched_all = True
