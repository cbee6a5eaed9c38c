import { run } from "../program.js";
import { hookCommand } from "./index.js";

void run({ "Commands:": [hookCommand] });
