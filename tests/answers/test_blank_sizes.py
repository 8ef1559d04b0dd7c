from paperpacket.document import Math
from paperpacket.document.rewrite import elements
from paperpacket.language import ENGLISH
from paperpacket.printout.problems import asked
from tests.packets import one_task, versions


def test_a_numerator_gets_one_line_and_a_whole_fraction_gets_two():
    task = """
    let: {top: 2, part: 1/4}
    prompt: $1/2 = [[top]]/4$ and $1/2 + [[part]] = 3/4$
"""
    (problem,) = versions(one_task(task))[0].problems
    maths = [each for each in elements(asked(problem, ENGLISH)) if isinstance(each, Math)]
    assert [blank.size for math in maths for blank in math.blanks] == ["number", "fraction"]
