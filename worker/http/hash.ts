import { sha256 } from "hono/utils/crypto";

/** SHA-256, in hex. */
export const hashOf = async (text: string): Promise<string> => String(await sha256(text));

/** An id that is the same whenever it is made from the same text. */
export const idFrom = async (text: string): Promise<string> => (await hashOf(text)).slice(0, 24);
