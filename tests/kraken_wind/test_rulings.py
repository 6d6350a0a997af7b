import re
from pathlib import Path

HERE = Path(__file__).parent


def test_the_thirty_rulings_are_each_in_the_docs_and_in_a_test():
    page = (HERE.parents[1] / "docs/play/kraken-wind.md").read_text("utf-8")
    tests = "".join(path.read_text("utf-8") for path in HERE.glob("test_*.py"))
    numbers = {str(number) for number in range(1, 31)}
    assert set(re.findall(r"^- W(\d+)\. ", page, re.MULTILINE)) == numbers
    assert set(re.findall(r"^def test_w(\d+)_", tests, re.MULTILINE)) == numbers
