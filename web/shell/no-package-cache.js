// Stands in for PyScript's IndexedDB package cache, which it opens even when told not to use it.
// The real one would stop the app from starting wherever IndexedDB is refused or hangs.
export default class {
  sync() {}
  clear() {}
  close() {}
}
