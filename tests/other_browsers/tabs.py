"""A page under Selenium, with the little of Playwright's interface that Shipmates needs."""

import time

from selenium.webdriver import ActionChains

PATIENCE_SECONDS = 240  # generous, because a busy machine is not a failure

# WebDriver gives no console. This misses the start itself, which fails loudly by itself.
_NOTE_PROBLEMS = """() => {
  window.problems = [];
  const note = (problem) => window.problems.push(String(problem));
  addEventListener("error", (event) => note(event.message));
  addEventListener("unhandledrejection", (event) => note(event.reason));
  addEventListener("securitypolicyviolation", (event) => note(`CSP: ${event.violatedDirective}`));
  const { error } = console;
  console.error = (...parts) => (note(parts.join(" ")), error(...parts));
}"""


def _control(name):
    return f'[data-control="{name}"]:not(.scrim, [inert] *)'


class Tab:
    """Every command is sent from inside the network namespace, where the driver listens."""

    def __init__(self, driver, network):
        self.driver = driver
        self.inside = network.run

    def evaluate(self, script, argument=None):
        body = f"const it = ({script}); return typeof it === 'function' ? it(arguments[0]) : it"
        return self.inside(lambda: self.driver.execute_script(body, argument))

    def wait_for_timeout(self, milliseconds):
        time.sleep(milliseconds / 1000)

    def count(self, selector):
        return self.evaluate("(selector) => document.querySelectorAll(selector).length", selector)

    def text(self, selector):
        self.wait_for(selector)
        return self.evaluate("(selector) => document.querySelector(selector).textContent", selector)

    def attribute(self, selector, name):
        self.wait_for(selector)
        script = "([selector, name]) => document.querySelector(selector).getAttribute(name)"
        return self.evaluate(script, [selector, name])

    def wait_for(self, selector):
        deadline = time.monotonic() + PATIENCE_SECONDS
        while not self.count(selector):
            assert time.monotonic() < deadline, (selector, self.evaluate("document.body.innerText"))
            time.sleep(0.2)

    def open(self, url):
        self.inside(lambda: self.driver.get("about:blank"))
        self.inside(lambda: self.driver.get(url))
        # On a busy machine the page may call its start too slow, and then start after all.
        self.wait_for("html[data-ready]")
        self.evaluate(_NOTE_PROBLEMS)

    def assert_no_problems(self):
        assert self.evaluate("window.problems") == []

    def _element(self, name):
        self.wait_for(_control(name))
        # A new screen takes no finger until it has settled.
        self.evaluate("() => document.getAnimations().forEach((motion) => motion.finish())")
        return self.inside(lambda: self.driver.find_element("css selector", _control(name)))

    def click(self, name, then):
        """With the real pointer, and wait for a selector: a tap is ignored during a save."""
        self.inside(self._element(name).click)
        self.wait_for(then)

    def hold(self, name):
        self.inside(ActionChains(self.driver).click_and_hold(self._element(name)).perform)

    def let_go(self):
        self.inside(ActionChains(self.driver).release().perform)

    def paste(self, name, text):
        script = """([selector, text]) => {
          const field = document.querySelector(selector);
          field.value = text;
          field.dispatchEvent(new Event("input", { bubbles: true }));
        }"""
        self.wait_for(_control(name))
        self.evaluate(script, [_control(name), text])
