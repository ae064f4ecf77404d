// Usage: node tether.mjs PROGRAM [ARGUMENTS]. Runs a Node program in this process, tied to launch.mjs.
import { subscribe } from "node:diagnostics_channel";
import Module from "node:module";

/** Process 0 is this one's whole group. */
const endAll = () => process.kill(0, "SIGKILL");

// Nothing is ever written to this pipe. The system closes it when the launcher ends, however that happens.
process.stdin.resume().unref();
process.stdin.on("close", () => {
  setTimeout(endAll, 3000).unref();
  process.kill(0, "SIGINT");
});

if (process.env.NEEDS_CHILDREN) {
  subscribe("child_process", (message) => {
    const child = /** @type {{ process: import("node:child_process").ChildProcess }} */ (message).process;
    child.once("exit", (_code, signal) => signal && !child.killed && endAll());
  });
}

process.argv.splice(1, 1);
Module.runMain();
