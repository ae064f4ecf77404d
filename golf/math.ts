export function sum(numbers: readonly number[]): number {
  let total = 0;
  for (const n of numbers) total += n;
  return total;
}

/** The whole numbers from `first` to `last`, both included. */
export const range = (first: number, last: number): number[] =>
  Array.from({ length: last - first + 1 }, (_, step) => first + step);

/** An exact division, rounded with halves going up, as the handicap system does. */
export const divideRounded = (dividend: number, divisor: number): number =>
  Math.floor((2 * dividend + divisor) / (2 * divisor));

export const toATenth = (n: number): number => Math.round(n * 10) / 10;

/** A season's points are shared in thirds at times, so each figure that is shown or compared has two decimals. */
export const toAHundredth = (n: number): number => Math.round(n * 100) / 100;

/** Splits a whole amount by weights. The largest remainders get what is left over, the earliest first. */
export function split(amount: number, weights: readonly number[]): number[] {
  const whole = sum(weights);
  const shares = weights.map((weight) => Math.floor((amount * weight) / whole));
  const rounded = weights
    .map((weight, place) => ({ place, remainder: (amount * weight) % whole }))
    .sort((a, b) => b.remainder - a.remainder)
    .slice(0, amount - sum(shares))
    .map(({ place }) => place);
  return shares.map((share, place) => share + (rounded.includes(place) ? 1 : 0));
}

/** Every item that has the lowest value. */
export function lowest<Item>(items: readonly Item[], measure: (item: Item) => number): Item[] {
  const values = items.map(measure);
  const least = Math.min(...values);
  return items.filter((_, place) => values[place] === least);
}

/** Orders lists of figures by the first in which they differ, the higher first. 0 if they tie. */
export const higherFirst = (a: readonly number[], b: readonly number[]): number =>
  a.map((figure, at) => (b[at] ?? 0) - figure).find(Boolean) ?? 0;

/** The one item of a list, or nothing if it has more or none. */
export const sole = <Item>(items: readonly Item[]): Item | undefined =>
  items.length === 1 ? items[0] : undefined;

/** Works out each answer once. */
export function memo<Key, Value>(work: (key: Key) => Value): (key: Key) => Value {
  const known = new Map<Key, Value>();
  return (key) => {
    const found = known.get(key);
    if (found !== undefined) return found;
    const value = work(key);
    known.set(key, value);
    return value;
  };
}

/** As `Map.groupBy`, which older phones lack. */
export function groupBy<Item, Key>(items: Item[], keyOf: (item: Item) => Key): Map<Key, Item[]> {
  const groups = new Map<Key, Item[]>();
  for (const item of items) {
    const key = keyOf(item);
    groups.set(key, [...(groups.get(key) ?? []), item]);
  }
  return groups;
}

/** A list cut into lots of this size. The last may be smaller. */
export const inLots = <Item>(items: Item[], size: number): Item[][] =>
  range(0, Math.ceil(items.length / size) - 1).map((lot) => items.slice(lot * size, (lot + 1) * size));
