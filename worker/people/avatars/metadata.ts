/** Copies a picture without what its camera wrote in it, such as where it was taken. No pixel is decoded. */
import { AVATAR } from "../../../protocol/accounts/avatars.ts";
import { t } from "../../../words/translate.ts";
import { fail } from "../../http/errors.ts";
import { turnOnly } from "./exif.ts";

/** Yields what to keep of each part, and throws a RangeError if the file ends too soon. */
type Sieve = (bytes: Uint8Array, view: DataView) => Iterable<ArrayLike<number>>;

const textAt = (bytes: Uint8Array, at: number, length: number): string =>
  String.fromCharCode(...bytes.subarray(at, at + length));

const JPEG = { end: 0xd9, scan: 0xda, jfif: 0xe0, exif: 0xe1, profile: 0xe2, adobe: 0xee, padding: 0xff };

/** The segments, besides the picture's own, that decide its colours. */
const JPEG_COLOURS: Record<number, string> = { [JPEG.profile]: "ICC_P", [JPEG.adobe]: "Adobe" };

/** Within a scan, 0xff is followed by 0 or by a restart marker. */
function endOfScan(view: DataView, start: number): number {
  let at = start;
  const isMarker = (pair: number): boolean => pair > 0xff00 && (pair & 0xf8) !== 0xd0;
  while (!isMarker(view.getUint16(at))) at++;
  return at;
}

const jpeg: Sieve = function* (bytes, view) {
  yield bytes.subarray(0, 2);
  let metExif = false;
  for (let at = 2, marker = 0; marker !== JPEG.end; ) {
    // Some cameras leave stray bytes between segments.
    while (view.getUint8(at) !== JPEG.padding || view.getUint8(at + 1) === JPEG.padding) at++;
    marker = view.getUint8(at + 1);
    let end = at + 2 + (marker === JPEG.end ? 0 : view.getUint16(at + 2));
    if (marker === JPEG.scan) end = endOfScan(view, end);
    const label = textAt(bytes, at + 4, 5);
    yield marker < JPEG.jfif || JPEG_COLOURS[marker] === label ? bytes.subarray(at, end) : [];
    // Without its thumbnail, which may show what was cropped away.
    if (marker === JPEG.jfif && label === "JFIF\0")
      yield [0xff, marker, 0, 16, ...bytes.subarray(at + 4, at + 16), 0, 0];
    if (marker === JPEG.exif && label === "Exif\0" && !metExif) {
      metExif = true;
      const turn = turnOnly(bytes.subarray(at + 10, end));
      if (turn) yield [0xff, marker, 0, 8 + turn.length, ...bytes.subarray(at + 4, at + 10), ...turn];
    }
    at = end;
  }
};

/** For contents of under 256 bytes. */
function pngChunk(kind: string, contents: number[]): number[] {
  const checked = [...new TextEncoder().encode(kind), ...contents];
  let crc = -1;
  for (const byte of checked) {
    crc ^= byte;
    for (let bit = 0; bit < 8; bit++) crc = (crc >>> 1) ^ (crc & 1 ? 0xedb88320 : 0);
  }
  return [0, 0, 0, contents.length, ...checked, ...[24, 16, 8, 0].map((shift) => (~crc >>> shift) & 0xff)];
}

const PNG_DRAWN = /IHDR|PLTE|IDAT|IEND|tRNS|gAMA|cHRM|sRGB|iCCP|cICP|sBIT|pHYs|acTL|fcTL|fdAT/;

const png: Sieve = function* (bytes, view) {
  yield bytes.subarray(0, 8);
  for (let at = 8, kind = ""; kind !== "IEND"; ) {
    const end = at + 12 + view.getUint32(at);
    kind = textAt(bytes, at + 4, 4);
    yield PNG_DRAWN.test(kind) ? bytes.subarray(at, end) : [];
    const turn = kind === "eXIf" && turnOnly(bytes.subarray(at + 8, end - 4));
    if (turn) yield pngChunk(kind, turn);
    at = end;
  }
};

const WEBP_DRAWN = /VP8[ LX]|ALPH|ANIM|ANMF|ICCP/;
const HAS_EXIF_OR_XMP = 0b1100;

/** The size in its header is put right afterwards. */
const webp: Sieve = function* (bytes, view) {
  yield bytes.subarray(0, 12);
  for (let at = 12; at < 8 + view.getUint32(4, true); ) {
    const size = view.getUint32(at + 4, true);
    const end = at + 8 + size + (size % 2);
    yield WEBP_DRAWN.test(textAt(bytes, at, 4)) ? bytes.subarray(at, end) : [];
    at = end;
  }
};

function mendWebp(bytes: Uint8Array): void {
  const view = new DataView(bytes.buffer);
  view.setUint32(4, bytes.length - 8, true);
  if (textAt(bytes, 12, 4) === "VP8X") view.setUint8(20, view.getUint8(20) & ~HAS_EXIF_OR_XMP);
}

const GIF = { image: 0x2c, extension: 0x21, timing: 0x21f9, end: 0x3b };

const gif: Sieve = function* (bytes, view) {
  const paletteSize = (flags: number): number => (flags & 0x80 ? 6 << (flags & 7) : 0);
  let at = 13 + paletteSize(view.getUint8(10));
  yield bytes.subarray(0, at);
  // Many a GIF lacks its closing byte, so once there is a picture anything but a block ends it.
  for (let drawn = false; !drawn || bytes[at] === GIF.image || bytes[at] === GIF.extension; ) {
    const isImage = view.getUint8(at) === GIF.image;
    drawn ||= isImage;
    let end = at + (isImage ? 11 + paletteSize(view.getUint8(at + 9)) : 2);
    while (view.getUint8(end) > 0) end += 1 + view.getUint8(end);
    const plays = view.getUint16(at) === GIF.timing || textAt(bytes, at + 3, 8) === "NETSCAPE";
    yield isImage || plays ? bytes.subarray(at, end + 1) : [];
    at = end + 1;
  }
  yield [GIF.end];
};

/** For a closing byte, or an orientation written more fully than it was. */
const ROOM_TO_GROW = 16;

const SIEVES = { "image/jpeg": jpeg, "image/png": png, "image/webp": webp, "image/gif": gif };

export type PictureType = keyof typeof SIEVES;

/** Undefined if the file is damaged. */
export function withoutMetadata(bytes: Uint8Array, type: PictureType): Uint8Array | undefined {
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  const copy = new Uint8Array(bytes.length + ROOM_TO_GROW);
  let length = 0;
  let parts = 0;
  try {
    for (const part of SIEVES[type](bytes, view)) {
      if (++parts > AVATAR.parts)
        fail(413, "too-large", t("That image is in too many parts. Please save it again"));
      copy.set(part, length);
      length += part.length;
    }
    const clean = copy.slice(0, length);
    if (type === "image/webp") mendWebp(clean);
    return clean;
  } catch (error) {
    if (error instanceof RangeError) return undefined;
    throw error;
  }
}
