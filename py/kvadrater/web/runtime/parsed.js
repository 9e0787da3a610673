// The loader runs in the page's head. Whatever needs the body waits for this.
export const parsed = new Promise((resolve) => addEventListener("DOMContentLoaded", resolve));
