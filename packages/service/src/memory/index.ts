export { keepOnlyMemoriesOf } from "./forgetting.js";
export { databaseMemory } from "./store.js";
