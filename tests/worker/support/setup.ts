/** Runs before each test file. Files share a workerd, and each starts with empty storage. */
import "./pool.ts";
import { applyD1Migrations, reset } from "cloudflare:test";
import { env } from "cloudflare:workers";
import { vi } from "vitest";
import { forgetUpgrade } from "../../../worker/upgrade/job.ts";

// A hash takes a tenth of a second, on purpose, and a thousand golfers sign up with one password. So the real hash
// of each password is worked out once. Every login still checks it in full.
vi.mock("better-auth/crypto", async (importReal) => {
  const real = await importReal();
  const hashes = new Map<string, string>();
  async function hashPassword(password: string) {
    if (!hashes.has(password)) hashes.set(password, await real.hashPassword(password));
    return hashes.get(password);
  }
  return { ...real, hashPassword };
});

await reset();
forgetUpgrade();
await applyD1Migrations(env.DB, env.TEST_MIGRATIONS);
