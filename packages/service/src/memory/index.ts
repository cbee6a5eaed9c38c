export { keepOnlyMemoriesOf } from "./forgetting.js";
export { hiderOf } from "./hiding.js";
export { sharedMemory } from "./shared-store.js";
export { databaseMemory } from "./store.js";
