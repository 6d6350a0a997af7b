// Dates as the page's language and region write them. Times are in seconds since 1970.
const formats = new Map(); // making one is slow

/** The year is left out while it goes without saying. */
function formatFor(dates, more) {
  const now = new Date().getFullYear();
  const year = dates.every((date) => date.getFullYear() === now) ? undefined : "numeric";
  const asked = [document.documentElement.lang, { year, month: "short", day: "numeric", ...more }];
  const key = JSON.stringify(asked);
  if (!formats.has(key)) formats.set(key, new Intl.DateTimeFormat(...asked));
  return formats.get(key);
}

export function writeDays(first, last) {
  const ends = [Math.min(first, last), Math.max(first, last)].map((it) => new Date(it * 1000));
  return formatFor(ends).formatRange(...ends);
}

export function writeMoment(when) {
  const date = new Date(when * 1000);
  return formatFor([date], { hour: "numeric", minute: "2-digit" }).format(date);
}
