export const isObject = (value: unknown): value is Record<string, unknown> =>
  typeof value === "object" && value !== null && !Array.isArray(value);

/** Compares two values as JSON text, so the order of keys matters. */
export const isSameJson = (a: unknown, b: unknown) => JSON.stringify(a) === JSON.stringify(b);

/** `record[key]`, but undefined for an inherited key such as `constructor`. */
export const lookUp = <Type>(record: Record<string, Type>, key: string): Type | undefined =>
  Object.getOwnPropertyDescriptor(record, key)?.value;
