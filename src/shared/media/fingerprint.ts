const SAMPLES = 5;
const SAMPLE_BYTES = 32 * 1024;

/** The bytes from `start` up to, and without, `end`. */
type ReadRange = (start: number, end: number) => Promise<Uint8Array>;

/**
 * Recognizes a video under any name, by its size and five samples that include both ends. Reading
 * 200 clips whole would take minutes. It is not proof against forgery, and only admins upload.
 */
export async function fingerprintOf(bytes: number, read: ReadRange): Promise<string> {
  const length = Math.min(SAMPLE_BYTES, bytes);
  const samples = Math.min(SAMPLES, Math.ceil(bytes / SAMPLE_BYTES));
  // Not `crypto.subtle`, which a page that is served over plain HTTP doesn't have.
  let [a, b] = [0x811c9dc5, 0x9e3779b9];
  for (let at = 0; at < samples; at += 1) {
    const start = Math.floor(((bytes - length) * at) / Math.max(samples - 1, 1));
    for (const byte of await read(start, start + length)) {
      a = Math.imul(a ^ byte, 0x01000193);
      b = Math.imul((b ^ (b >>> 15)) + byte, 0x85ebca6b);
    }
  }
  return [bytes, a >>> 0, b >>> 0].map((it) => it.toString(36)).join('-');
}
