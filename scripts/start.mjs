import { stopWithNpm } from "./stop-with-npm.mjs";
import { isUpToDate, setUp } from "./up-to-date.mjs";

stopWithNpm();
if (!isUpToDate()) setUp();
await import("../apps/api/dist/main.js");
