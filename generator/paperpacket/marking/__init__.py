"""A record and the students' responses → marks, and the files that a teacher gets. Nothing is written here.

`read_papers` turns a file into papers, `mark_papers` turns papers into marks, and the rest present them.
"""

from paperpacket.marking.gradebook import gradebook_csv, gradebook_xlsx
from paperpacket.marking.marks import ClassMarks, Mark, Result
from paperpacket.marking.papers import Entries, Paper
from paperpacket.marking.reading import read_papers
from paperpacket.marking.report import report_document
from paperpacket.marking.scoring import mark_papers
from paperpacket.marking.slips import slips_document
from paperpacket.marking.summary import SharedMistake, Skill, shared_mistakes, skills
from paperpacket.marking.template import template_xlsx

__all__ = [
    "ClassMarks", "Entries", "Mark", "Paper", "Result", "SharedMistake", "Skill", "gradebook_csv",
    "gradebook_xlsx", "mark_papers", "read_papers", "report_document", "shared_mistakes", "skills",
    "slips_document", "template_xlsx",
]  # fmt: skip
