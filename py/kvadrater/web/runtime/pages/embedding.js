// The page inside a learning platform: ?embed= leaves one game or exercise, and a frame offers its own tab.
// It runs at the end of the content, so Python never meets the widgets that it removes.

const root = document.documentElement;
const article = document.currentScript.parentElement;
const [notice, unknown] = [".k-framed", ".k-unknown"].map((selector) => article.querySelector(selector));
const all = (selector) => [...article.querySelectorAll(selector)];
const nameOf = (widget) => widget.dataset.exercise ?? "game";

/** The same place with the site around it. */
function inTheSite(address) {
  const url = new URL(address);
  url.search = url.search.slice(1).split("&").filter((pair) => !/^embed(=|$)/.test(pair)).join("&");
  return url;
}

function explain(name, widgets) {
  const sentence = unknown.querySelector(widgets.length ? "[data-some]" : "[data-none]");
  const values = { name: name.slice(0, 40), names: [...new Set(widgets.map(nameOf))].join(", ") };
  sentence.textContent = sentence.textContent.replace(/{(\w+)}/g, (_, field) => values[field]);
  sentence.hidden = unknown.hidden = false;
  unknown.querySelector("a").href = inTheSite(location.href);
  return unknown;
}

function embed(name) {
  const widgets = [...all("[data-puzzle]"), ...all("[data-exercise]:not(.k-example)"), ...all(".k-example:not(details *)")];
  const widget = widgets.find((one) => !name || nameOf(one) === name);
  const handingIn = widget?.matches("[data-exercise], [data-challenge]") ? all("[data-portfolio]") : [];
  const unseen = all("template, script, [data-unseen], .k-floating").filter((one) => !one.closest("[data-puzzle], [data-exercise]"));
  article.replaceChildren(notice, widget ?? explain(name, widgets), ...handingIn, ...unseen);
  // The theme has keys that would follow these.
  for (const link of document.querySelectorAll('link[rel="prev"], link[rel="next"]')) link.remove();
  article.addEventListener("click", ({ target }) => {
    const link = target.closest("a[href]:not([download], [target])");
    if (link) Object.assign(link, { href: inTheSite(link.href), target: "_blank" });
  });
  for (let around = article.parentElement; around; around = around.parentElement) around.classList.add("k-around");
  root.dataset.embed = "shown";
  return widget;
}

function offerOwnTab(anchor) {
  const [link, field] = ["a", "input"].map((selector) => notice.querySelector(selector));
  const aim = () => (link.href = Object.assign(inTheSite(location.href), { hash: location.hash || anchor }));
  aim();
  for (const event of ["pointerdown", "focus"]) link.addEventListener(event, aim); // a game changes the address
  link.onclick = (event) => {
    event.preventDefault();
    aim();
    if (open(link.href)) return;
    field.value = link.href; // a sandbox may forbid new tabs
    field.parentElement.hidden = false;
    field.select();
  };
}

const name = new URLSearchParams(location.search).get("embed");
const widget = name === null ? null : embed(name.trim().toLowerCase());
if (self !== top) offerOwnTab(widget?.id ?? "");

// The code for a frame has a script that listens for this. See frame_code in web/sharing.py.
if (self !== top && name !== null) {
  const tell = () => parent.postMessage({ kvadraterHeight: Math.ceil(article.getBoundingClientRect().bottom + scrollY) + 16 }, "*");
  new ResizeObserver(tell).observe(article);
}
