// More arguments than this could overflow the stack.
const CHUNK = 0x4000;

/** @param {Uint8Array | Uint8ClampedArray} bytes */
export function toBase64(bytes) {
  let binary = "";
  for (let start = 0; start < bytes.length; start += CHUNK) {
    binary += Reflect.apply(String.fromCharCode, null, bytes.subarray(start, start + CHUNK));
  }
  return btoa(binary);
}
