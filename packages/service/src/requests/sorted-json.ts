import { isObject } from "@rulebench/policy-core";

/** The same text for the same value, whatever the order of its keys. */
export const sortedJson = (value: object): string =>
  JSON.stringify(value, (_key, each: unknown) =>
    isObject(each) ? Object.fromEntries(Object.entries(each).sort(([a], [b]) => (a < b ? -1 : 1))) : each,
  );
