// Usage: node tether.mjs PROGRAM [ARGUMENTS]. Runs a Node program in this process, tied to launch.mjs.
// Process groups would not do: Windows has none, and a group of its own would survive a kill of ours.
import { subscribe } from "node:diagnostics_channel";
import Module from "node:module";

/** @type {Set<import("node:child_process").ChildProcess>} */
const children = new Set();

/**
 * @param {boolean} lostOne Whether one has just been killed, and not by the program.
 * @returns {void}
 */
function reportChildren(lostOne) {
  if (process.connected) process.send?.({ children: [...children].map(({ pid }) => pid), lostOne }, () => {});
}

subscribe("child_process", (message) => {
  const child = /** @type {{ process: import("node:child_process").ChildProcess }} */ (message).process;
  child.once("spawn", () => {
    children.add(child);
    reportChildren(false);
  });
  child.once("exit", (_code, signal) => {
    children.delete(child);
    reportChildren(signal !== null && !child.killed);
  });
});

// Nothing is ever written to this pipe. The system closes it when the launcher ends, however that happens.
process.stdin.on("close", () => {
  for (const child of children) child.kill();
  process.exit(1);
});
process.stdin.resume().unref();

process.argv.splice(1, 1);
Module.runMain();
