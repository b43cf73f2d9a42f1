import { inflateSync } from 'fflate';
import base64 from 'pipsum:wasm';

/**
 * The compiled engine. It travels inside the script, so no host has to serve or find a file; and
 * deflated, since gzip does poorly on Base64 that was not.
 */
export function engineBinary(): Uint8Array<ArrayBuffer> {
  const text = atob(base64);
  const bytes = new Uint8Array(text.length);
  // Ten times faster than Uint8Array.from with a callback, on the way to the first chart.
  for (let i = 0; i < text.length; i++) bytes[i] = text.charCodeAt(i);
  return inflateSync(bytes);
}
