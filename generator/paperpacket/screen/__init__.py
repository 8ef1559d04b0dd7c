"""Recorded versions → the on-screen twin: one HTML file that makes no request."""

from paperpacket.screen.content import Lesson
from paperpacket.screen.page import render_page
from paperpacket.screen.secrecy import Secrets

__all__ = ["Lesson", "Secrets", "render_page"]
