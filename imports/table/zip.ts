import { Unzip, UnzipInflate, unzipSync } from "fflate";
import { t } from "../../words/translate.ts";
import { ReadError } from "./errors.ts";
import { MAX_ZIP_ENTRIES, tooLarge } from "./limits.ts";

/** Deflate grows at most about a thousandfold, so one step unpacks no more than 8 MB. */
const STEP_BYTES = 8 * 1024;

/** What a file may still unpack to. Archives inside it draw on the same allowance. */
export interface Allowance {
  name: string;
  maxBytes: number;
  used: number;
}

export interface Zip {
  names: string[];
  unpack(names: string[]): Map<string, Uint8Array>;
}

export const isZip = (bytes: Uint8Array): boolean =>
  bytes[0] === 0x50 && bytes[1] === 0x4b && (bytes[2] === 3 || bytes[2] === 5);

function orDamaged<T>({ name }: Allowance, read: () => T): T {
  try {
    return read();
  } catch (error) {
    if (error instanceof ReadError) throw error;
    throw new ReadError(
      t`${name} is damaged, cut short or locked with a password. Save or download it again.`,
    );
  }
}

function declaredSizes(bytes: Uint8Array, { name }: Allowance): Map<string, number> {
  const sizes = new Map<string, number>();
  let entries = 0;
  unzipSync(bytes, {
    filter(entry) {
      if (++entries > MAX_ZIP_ENTRIES) {
        throw new ReadError(t`${name} holds more than ${MAX_ZIP_ENTRIES} files. Unpack it and choose one.`);
      }
      sizes.set(entry.name, entry.originalSize);
      return false;
    },
  });
  return sizes;
}

/** An archive can lie about its sizes, so this unpacks in small steps and stops at the first byte too many. */
function inflate(
  bytes: Uint8Array,
  sizes: Map<string, number>,
  allowance: Allowance,
): Map<string, Uint8Array> {
  const files = new Map<string, Uint8Array>();
  const started = new Set<string>();
  let failure: unknown;
  const unzip = new Unzip((entry) => {
    const size = sizes.get(entry.name);
    if (size === undefined || started.has(entry.name)) return;
    started.add(entry.name);
    const file = new Uint8Array(size);
    let length = 0;
    entry.ondata = (error, chunk, final) => {
      if (error) failure ??= error;
      else if (length + chunk.length > size) {
        failure ??= new ReadError(t`${allowance.name} is too large: it unpacks to more than it declares.`);
      } else {
        file.set(chunk, length);
        length += chunk.length;
        if (final && length === size) files.set(entry.name, file);
      }
    };
    entry.start();
  });
  unzip.register(UnzipInflate);
  for (let at = 0; at < bytes.length && !failure && files.size < sizes.size; at += STEP_BYTES) {
    unzip.push(bytes.subarray(at, at + STEP_BYTES), at + STEP_BYTES >= bytes.length);
  }
  if (files.size < sizes.size) throw failure ?? new Error("An entry is missing.");
  return files;
}

/** Lists an archive, and unpacks only what is asked for. */
export function openZip(bytes: Uint8Array, allowance: Allowance): Zip {
  const sizes = orDamaged(allowance, () => declaredSizes(bytes, allowance));
  return {
    names: [...sizes.keys()],
    unpack(names) {
      const wanted = new Map(names.map((name) => [name, sizes.get(name) ?? 0]));
      for (const size of wanted.values()) allowance.used += size;
      if (allowance.used > allowance.maxBytes) throw tooLarge(allowance.name, allowance.maxBytes, "unpacked");
      return orDamaged(allowance, () => inflate(bytes, wanted, allowance));
    },
  };
}
