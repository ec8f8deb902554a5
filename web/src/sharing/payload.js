// What a link carries: a version, a dot, and base64url(zlib(JSON)). The checksum catches a cut link.

import { toBase64 } from "./base64.js";

const VERSION = 1;
const MAX_INFLATED_BYTES = 4 * 1024 * 1024;

/**
 * @typedef {"link-damaged" | "link-newer" | "link-too-large" | "link-malformed" | "size-limit"
 *   | "ink-limit"} LinkFault
 */

export class LinkError extends Error {
  /** @param {LinkFault} code */
  constructor(code) {
    super(code);
    this.code = code;
  }
}

/** @param {unknown} data */
export async function encodePayload(data) {
  const stream = new Blob([JSON.stringify(data)]).stream();
  const packed = await new Response(stream.pipeThrough(new CompressionStream("deflate"))).blob();
  const base64 = toBase64(new Uint8Array(await packed.arrayBuffer()));
  return `${VERSION}.${base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "")}`;
}

/** @param {string} payload @returns {Promise<unknown>} */
export async function decodePayload(payload) {
  const version = /^(\d+)\./.exec(payload)?.[1];
  if (Number(version) > VERSION) throw new LinkError("link-newer");
  // Chat programs like to take the sentence's closing punctuation into the link.
  const body = /^\d+\.([\w-]+)[=.,;:!?)\]]*$/.exec(payload)?.[1];
  if (Number(version) !== VERSION || !body) throw new LinkError("link-damaged");
  const json = await inflate(body).catch((error) => {
    throw error instanceof LinkError ? error : new LinkError("link-damaged");
  });
  try {
    return JSON.parse(json);
  } catch {
    throw new LinkError("link-malformed");
  }
}

/** @param {string} base64url */
async function inflate(base64url) {
  const binary = atob(base64url.replaceAll("-", "+").replaceAll("_", "/"));
  const bytes = Uint8Array.from(binary, (character) => character.charCodeAt(0));
  const reader = new Blob([bytes])
    .stream()
    .pipeThrough(new DecompressionStream("deflate"))
    .getReader();
  const chunks = [];
  let size = 0;
  for (let read = await reader.read(); !read.done; read = await reader.read()) {
    size += read.value.length;
    if (size > MAX_INFLATED_BYTES) throw new LinkError("link-too-large");
    chunks.push(read.value);
  }
  return new Blob(chunks).text();
}
