// Counts the moments at which this page may find its sockets closed, or its address changed.
let count = 0;

function woke() {
  if (!document.hidden) count += 1;
}

document.addEventListener("visibilitychange", woke);
addEventListener("online", woke);

export const wakings = () => count;
