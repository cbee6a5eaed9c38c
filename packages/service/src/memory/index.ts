export { keepOnlyMemoriesOf } from "./forgetting.js";
export { hiderOf } from "./hiding.js";
export { databaseMemory } from "./store.js";
