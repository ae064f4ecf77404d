// Usage: node locate-packages.mjs REGISTRY. Prints the lockfile with each package's address in that registry.
// The lockfile names no registry, so npm would otherwise download the list of every version of every package,
// which takes as long as the install itself. It still checks each package against the lockfile's hash.
import { readFileSync } from "node:fs";
import { posix } from "node:path";

const registry = process.argv[2].replace(/\/$/, "");
const lockfile = JSON.parse(readFileSync("package-lock.json", "utf8"));

for (const [path, locked] of Object.entries(lockfile.packages)) {
  // The project itself has no hash, and nor has a package that comes inside another.
  if (!locked.integrity) continue;
  const name = locked.name ?? path.split("node_modules/").at(-1);
  locked.resolved ??= `${registry}/${name}/-/${posix.basename(name)}-${locked.version}.tgz`;
}
console.log(JSON.stringify(lockfile));
