/** Each feature adds its own, in its `tables.ts`. */
// biome-ignore lint/suspicious/noEmptyInterface: only an interface can be added to
export interface Tables {}
