import { decompress } from 'lzma1';
import packed from 'pipsum:wasm';
import { joinStreams } from './stream-joiner.js';

let binary: Uint8Array<ArrayBuffer> | undefined;

function fromBase64(base64: string): Uint8Array {
  const text = atob(base64);
  const bytes = new Uint8Array(text.length);
  // Ten times faster than Uint8Array.from with a callback, on the way to the first chart.
  for (let i = 0; i < text.length; i++) bytes[i] = text.charCodeAt(i);
  return bytes;
}

/**
 * The compiled WebAssembly. It is inlined in the script, so no host has to serve or find a file. It
 * is compressed before Base64, since a server's gzip does poorly on Base64.
 */
export function engineBinary(): Uint8Array<ArrayBuffer> {
  const { size, starts, streams } = packed;
  return (binary ??= joinStreams(decompress(fromBase64(streams)), starts, size));
}
