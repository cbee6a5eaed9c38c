// What the stdio gateway is measured against: a process that starts the server and passes bytes on.
import { spawn } from "node:child_process";

const server = spawn(process.execPath, process.argv.slice(2), { stdio: ["pipe", "pipe", "ignore"] });
process.stdin.pipe(server.stdin);
server.stdout.pipe(process.stdout);
