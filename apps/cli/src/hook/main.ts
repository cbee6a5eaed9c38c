import { run } from "../program.js";

void run({ "Commands:": [{ name: "hook", summary: "", load: () => import("./command.js") }] });
