// Records every clock reading and random number that Python takes, so that a run can be repeated.

const MOST_READINGS = 20000; // of each kind; a run that takes more may come out differently
let recorded = {};
let places = {};
let ahead = 0; // an earlier worker's clock had come further than this one's

/** The next reading of one kind: the recorded one, if there is one. */
function reading(kind, take) {
  const readings = (recorded[kind] ??= []);
  const place = (places[kind] = (places[kind] ?? -1) + 1);
  if (place < readings.length) return readings[place];
  const value = take();
  if (readings.length < MOST_READINGS) readings.push(value);
  return value;
}

/** Milliseconds, off the record. */
export const now = performance.now.bind(performance);
const date = Date.now;
const fill = crypto.getRandomValues.bind(crypto);

export function connect() {
  performance.now = () => reading("monotonic", () => now() + ahead);
  Date.now = () => reading("date", date);
  crypto.getRandomValues = (array) => {
    array.set(reading(`${array.length} random`, () => fill(array.slice())));
    return array;
  };
}

export function load(readings = {}) {
  [recorded, places] = [readings, {}];
  ahead = Math.max(ahead, (readings.monotonic?.at(-1) ?? 0) - now());
}

export const readings = () => recorded;
