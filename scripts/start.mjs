import { command } from "./lib/command.mjs";
import { readyMessage } from "./lib/ports.mjs";
import { Problem } from "./lib/project.mjs";
import { startServer } from "./lib/server.mjs";
import { readDevVars, readSettings } from "./lib/settings.mjs";

await command(async () => {
  const { host, data, port } = readSettings(process.env);
  const options = { host, data, devVars: readDevVars(), sweeps: true };
  let server = await startServer({ ...options, port });
  console.log(readyMessage(host, server.port));
  // Wrangler gives up when a request for "/" is cut off part-way, which must not end everyone's round.
  while (await server.ended.then(server.crashed)) {
    console.log("Wrangler crashed. Starting it again…");
    server = await startServer({ ...options, port: server.port });
  }
  throw new Problem("The server has stopped.");
});
