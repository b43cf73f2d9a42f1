import { gunzipSync } from 'fflate';
import packed from 'pipsum:wasm';

let binary: Uint8Array<ArrayBuffer> | undefined;

/**
 * The compiled engine. It travels inside the script, so no host has to serve or find a file; and
 * deflated, since gzip does poorly on Base64 that was not.
 */
export function engineBinary(): Uint8Array<ArrayBuffer> {
  if (binary) return binary;
  const text = atob(packed);
  const bytes = new Uint8Array(text.length);
  // Ten times faster than Uint8Array.from with a callback, on the way to the first chart.
  for (let i = 0; i < text.length; i++) bytes[i] = text.charCodeAt(i);
  return (binary = gunzipSync(bytes));
}
