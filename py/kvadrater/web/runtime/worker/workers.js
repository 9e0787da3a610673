// The page's end of a worker that runs a learner's code. Python says what goes through it.

import { isReachable, openFrame, startWorker } from "./confinement.js";
import { bytes, loadPart } from "../parts.js";

// A program can post what it likes, so messages are paid for: 1 each, and 1 for each 100,000 characters.
const CREDIT = 500;
const CREDIT_PER_MS = 0.25;

let readings; // of the last run, which a new worker may have to repeat
let lastStart = Promise.resolve();

/** Sending a worker its Python holds the page up, so the page gets a turn between two. */
function inTurn(start) {
  const started = lastStart.then(start);
  const breathe = () => new Promise((resolve) => setTimeout(resolve));
  lastStart = started.then(breathe, breathe);
  return started;
}

/**
 * A worker with its own Python. `ready` gives "" or the advice. `ask` gives the reply, or
 * "recursion", "crash" or "flood" when the worker is of no more use, or "" once it has ended.
 */
export function openWorker({ page, load, loadSnapshot, advice, startMs }) {
  let worker, asked, started, credit, creditAt;
  let ended = false;
  const ready = new Promise((resolve) => (started = resolve));
  let hasBegun; // until then, the worker needs the page's thread
  const begun = Promise.race([ready, new Promise((resolve) => (hasBegun = resolve))]);
  let failed = false;
  ready.then((advice) => (failed = Boolean(advice)));
  const settle = (outcome) => {
    if (asked) asked.resolve(outcome);
    asked = null;
  };
  const end = () => {
    ended = true;
    if (worker) worker.terminate();
    settle("");
    started("");
  };
  const post = (message) => {
    [credit, creditAt] = [CREDIT, performance.now()];
    // Handing a copy over takes a third of the memory that cloning does.
    const buffers = Object.keys(message).filter((name) => message[name] instanceof ArrayBuffer);
    const copies = buffers.map((name) => (message[name] = message[name].slice(0)));
    if (worker) worker.postMessage(message, copies);
  };
  const receive = ({ data }) => {
    if (ended) return;
    const { output, note, reply, broken } = Object(data);
    const text = [output, note, reply].find((field) => typeof field === "string") || "";
    credit = Math.min(CREDIT, credit + (performance.now() - creditAt) * CREDIT_PER_MS) - 1 - text.length / 1e5;
    creditAt = performance.now();
    if (credit < 0) return settle("flood"), end();
    if (!asked && Object(data).begun) hasBegun();
    else if (!asked) started(Object(data).ready ? "" : page.faults.crashed);
    else if (broken) settle(broken === "recursion" ? broken : "crash");
    else if (text === output) asked.onOutput(text);
    else if (text === note) asked.onNote(text);
    else if (text === reply) {
      readings = data.readings || readings;
      settle(text);
    }
  };
  const begin = ([frame, wasm, image, source, engine, stdlib, app]) => {
    if (ended) return;
    worker = startWorker(frame, source, receive, () => started(page.faults.crashed));
    post({ engine, wasm, image, stdlib, app, limits: page.limits });
    const timer = setTimeout(() => started(page.faults.crashed), startMs);
    ready.then(() => clearTimeout(timer));
  };
  const wasmFor = (frame) => (isReachable(frame) ? load("wasm") : loadPart({ ...page.parts.wasm }, bytes));
  Promise.all([openFrame(), openFrame().then(wasmFor), loadSnapshot(), ...["worker", "engine", "wholeStdlib", "app"].map(load)])
    .then((parts) => inTurn(() => begin(parts)))
    .catch((error) => started(advice(error)));

  /** Fetches the parts together, and installs them in turn. `isWanted` gets the progress. Gives "" or the advice. */
  async function add(names, isWanted) {
    let done = 0;
    const sum = (field, parts = names) => parts.reduce((total, name) => total + page.parts[name][field], 0);
    const progress = () => (sum("received") + sum("size", names.slice(0, done))) / sum("size") / 2.2;
    let timer;
    const abandoned = new Promise((resolve) => (timer = setInterval(() => isWanted(progress() || 0) || resolve(), 100)));
    try {
      const zips = names.map((name) => load(name));
      for (const zip of zips) zip.catch(() => {}); // the loop tells of it
      for (const part of names) {
        const zip = await Promise.race([abandoned, zips[done]]);
        if (!zip) return "";
        const outcome = await new Promise((resolve) => (ended ? resolve("") : ((asked = { resolve }), post({ part, zip }))));
        if (outcome !== "added") return outcome && page.faults.crashed;
        done++;
      }
      return "";
    } catch (error) {
      return advice(error);
    } finally {
      clearInterval(timer);
    }
  }
  const ask = (request, onOutput, onNote = () => {}) =>
    new Promise((resolve) => {
      if (ended) return resolve("");
      asked = { resolve, onOutput, onNote };
      const { do: action, answers } = JSON.parse(request);
      const fresh = action !== "press" && action !== "tick";
      post({ request, fresh, readings: answers && readings });
    });
  return { begun, ready, isOver: () => failed || ended, add, ask, tell: (tidings) => post({ tidings }), end };
}
