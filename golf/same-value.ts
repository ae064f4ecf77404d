const fieldOf = (value: object, key: string): unknown =>
  Object.hasOwn(value, key) ? value[key as keyof object] : undefined;

/** For plain data, which is the same after a trip through JSON, or with its fields in another order. */
export function sameValue(a: unknown, b: unknown): boolean {
  if (a === b) return true;
  if (typeof a !== "object" || typeof b !== "object" || !a || !b) return false;
  return (
    Array.isArray(a) === Array.isArray(b) &&
    Object.keys(a).every((key) => sameValue(a[key as keyof object], fieldOf(b, key))) &&
    Object.keys(b).every((key) => Object.hasOwn(a, key) || fieldOf(b, key) === undefined)
  );
}
