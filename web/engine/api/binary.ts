import { decompress } from 'fzstd';
import packed from 'pipsum:wasm';

let binary: Uint8Array<ArrayBuffer> | undefined;

/**
 * The compiled WebAssembly. It is inlined in the script, so no host has to serve or find a file. It
 * is compressed before Base64, since a server's gzip does poorly on Base64.
 */
export function engineBinary(): Uint8Array<ArrayBuffer> {
  if (binary) return binary;
  const text = atob(packed);
  const bytes = new Uint8Array(text.length);
  // Ten times faster than Uint8Array.from with a callback, on the way to the first chart.
  for (let i = 0; i < text.length; i++) bytes[i] = text.charCodeAt(i);
  return (binary = decompress(bytes) as Uint8Array<ArrayBuffer>);
}
