"""A player with a screen reader and a keyboard: roles and labels in, Tab and Enter out."""

import random
import re

from playwright.sync_api import expect

from tests.browser.friends import DWELL_MS, seed_the_deal

_MOST_TABS = 40
_IS_FOCUSED = """(element) => element === document.activeElement ? "" :
  element.compareDocumentPosition(document.activeElement) & 4 ? "Shift+Tab" : "Tab" """


class Listener:
    def __init__(self, page, seed):
        self.page = page
        self.random = random.Random(seed)
        seed_the_deal(page, seed)
        page.clock.install()

    def buttons(self, name=None):
        return self.page.get_by_role("button", name=name and re.compile(name), disabled=False)

    def hear(self):
        return self.page.locator("body").aria_snapshot()

    def reach(self, target):
        element = target.element_handle()  # finding one by its role is slow, so once
        for _ in range(_MOST_TABS):
            if not (key := element.evaluate(_IS_FOCUSED)):
                return
            self.page.keyboard.press(key)
        raise AssertionError(f"Tab does not reach {target} in:\n{self.hear()}")

    def press(self, target, *, changes=True):
        target = self.buttons(target) if isinstance(target, str) else target
        self.reach(target)
        before = self.page.evaluate("document.body.textContent")
        self.page.keyboard.press("Enter")
        if changes:
            expect(self.page.locator("body")).not_to_have_text(before)

    def press_any(self, name):
        choices = self.buttons(name)
        assert choices.count(), self.hear()
        self.press(choices.nth(self.random.randrange(choices.count())), changes=False)

    def let_time_pass(self):
        self.page.clock.fast_forward(DWELL_MS)
