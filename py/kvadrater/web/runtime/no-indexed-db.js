// Stands in for the IndexedDB stores that PyScript opens for packages and mounted folders.
// We use neither, and opening them fails wherever storage is blocked.
export default class extends Map {
  constructor() {
    super();
  }
  async sync() {}
  async close() {}
}
