"""Task + seed → variants, and dealing them to a class."""

from paperpacket.variants.dealer import Dealer, Dealt, Hand
from paperpacket.variants.space import Space, Variant

__all__ = ["Dealer", "Dealt", "Hand", "Space", "Variant"]
