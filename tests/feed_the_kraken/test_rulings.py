import re
from pathlib import Path

HERE = Path(__file__).parent


def test_every_ruling_in_the_docs_has_a_test_named_after_it_and_no_other_does():
    docs = HERE.parents[1] / "docs/play"
    page = "".join((docs / name).read_text("utf-8") for name in ("rulings.md", "characters.md"))
    tests = "".join(path.read_text("utf-8") for path in HERE.glob("test_*.py"))
    ruled = set(re.findall(r"^- ([a-z]\d+)\. ", page.lower(), re.MULTILINE))
    assert ruled == set(re.findall(r"^def test_([a-z]\d+)_", tests, re.MULTILINE))
