// One spare history entry catches the back gesture. It holds nothing, and the address never changes.
//
// If a page adds an entry after Back with no new tap, Chrome's next Back skips all its entries and
// leaves the app. So after a Back the app goes forward again, to the entry that it already has.

let spare = "unknown"; // or "ahead", just after a Back; or "returning" to it

export function onBack(listener) {
  addEventListener("popstate", () => {
    spare = history.state ? "unknown" : "ahead";
    if (!history.state) listener();
  });
}

/** For each drawing. Where Back is not `wanted`, it may leave the app. */
export function catchBack(wanted) {
  if (history.state || spare === "returning") return;
  if (!wanted) {
    spare = "unknown"; // by the next screen, another site may lie ahead
  } else if (spare === "ahead") {
    spare = "returning";
    history.forward();
  } else {
    history.pushState("aboard", "");
  }
}
