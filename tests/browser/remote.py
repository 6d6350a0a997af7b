"""A TV's remote: four arrows and Enter."""

from tests.browser.phones import control

_WAY_TO = """(name) => {
  const to = document.querySelector(`button[data-control="${name}"]:not([inert] *)`);
  if (to === document.activeElement) return "Enter";
  const [here, there] = [document.activeElement, to].map((it) => it.getBoundingClientRect());
  if (there.top >= here.bottom - 4) return "ArrowDown";
  if (there.bottom <= here.top + 4) return "ArrowUp";
  return there.left > here.left ? "ArrowRight" : "ArrowLeft";
}"""


def by_remote(page, *names):
    for name in names:
        control(page, name).wait_for()
        for _press in range(20):
            page.keyboard.press(key := page.evaluate(_WAY_TO, name))
            if key == "Enter":
                break
        assert key == "Enter", f"the arrows do not lead to {name}"
