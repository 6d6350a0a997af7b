// Stands in for PyScript's own IndexedDB maps (package cache, mounted folders), which it opens
// though we use neither. They would stop the app from starting wherever IndexedDB is refused.
export default class {
  sync() {}
  clear() {}
  close() {}
}
