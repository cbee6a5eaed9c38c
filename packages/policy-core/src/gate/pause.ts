import { isObject } from "../format/json-values.js";

/** LangGraph pauses a run, or moves it on, by throwing. That is no failure, and must reach the graph as it is. */
export const isGraphSignal = (thrown: unknown): thrown is { name: string } =>
  isObject(thrown) && thrown.is_bubble_up === true;
