import { program } from "../../tsup.base.js";

export default program({
  index: "src/index.ts",
  "embedded-thread": "src/database/embedded-thread.js",
  "task-thread": "src/threads/thread.ts",
});
