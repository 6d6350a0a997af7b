"""What must hold for the layout of any screen."""

_FAULTS = """(tile) => {
  const faults = [];
  const root = document.documentElement;
  if (root.scrollHeight > innerHeight || root.scrollWidth > innerWidth) faults.push("page scrolls");
  const named = (element) => element.dataset.control ?? element.className;
  for (const element of document.querySelectorAll("button:not(.unseen, [inert] *)")) {
    const least = element.matches(".wind-tile") ? tile : 44;
    if (Math.min(element.offsetWidth, element.offsetHeight) < least) {
      faults.push(`${named(element)} is under ${least} px`);
    }
  }
  for (const element of document.querySelectorAll("main > :is(.actions, .prompt, .sea, .crew)")) {
    const box = element.getBoundingClientRect();
    if (box.bottom > innerHeight + 1 || box.right > innerWidth + 1) {
      faults.push(`${named(element)} is off screen`);
    }
  }
  for (const element of document.querySelectorAll(".private-body, .veil > *, .centre")) {
    if (element.scrollHeight > element.clientHeight + 1) faults.push(`${named(element)} is cut`);
  }
  for (const part of document.querySelectorAll("[data-parks]")) {
    const signs = [part.firstChild.checkVisibility(), !part.inert];
    if (part.matches(".voyage > *") ? signs.includes(false) : signs.includes(true)) {
      faults.push(`${part.id} is wrongly parked, or wrongly shown`);
    }
    if (part.inert && part.querySelector("[data-control]")) faults.push(`${part.id} keeps a name`);
  }
  return faults.map((fault) => `${document.querySelector("main").id}: ${fault}`);
}"""


def assert_fits(page, *, tile=44):
    assert page.evaluate(_FAULTS, tile) == []
