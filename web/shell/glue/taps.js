// A phone lets a page start a sound or hold the screen on only just after a tap.

export const justTapped = () => navigator.userActivation?.isActive ?? true;

/** Before the app's own handlers. A long press ends in no click, and a scroll does not count. */
export function onTap(listener) {
  for (const type of ["touchend", "click", "keydown"]) {
    addEventListener(type, (event) => event.isTrusted && justTapped() && listener(), true);
  }
}
