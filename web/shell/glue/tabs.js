// One tab plays: the one that holds this lock.
const NAME = "kraken-table/playing";
let standing; // ends this tab's place in the queue

function request(options, granted) {
  return navigator.locks
    .request(NAME, options, (lock) => {
      granted(Boolean(lock));
      return lock && new Promise(() => {});
    })
    .catch(() => {
      // Another tab took over. Starting afresh ends every link, timer and write of this one.
      if (!options.signal?.aborted) location.reload();
    });
}

// Plain http has no locks.
export const claim = () =>
  new Promise((resolve) =>
    navigator.locks ? request({ ifAvailable: true }, resolve) : resolve(true),
  );

export function queue(granted) {
  standing = { granted, place: new AbortController() };
  request({ signal: standing.place.signal }, () => granted());
}

export function takeOver() {
  standing.place.abort();
  request({ steal: true }, () => standing.granted());
}
