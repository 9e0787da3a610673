// Stands in for PyScript's IndexedDB cache of packages. We install none, and opening
// IndexedDB would stop the start wherever storage is blocked.
export default class extends Map {
  constructor() {
    super();
  }
  async sync() {}
  async close() {}
}
