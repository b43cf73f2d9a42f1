import { Inflate, strFromU8, strToU8, zlibSync } from 'fflate';
import { Fragment } from './fragment.js';

// Chat programs and mail wrap or cut links much longer than this.
const LONGEST_PLAIN = 300;

// Twelve rolls of the longest text that the engine reads, every character escaped.
const MOST_UNPACKED_BYTES = 36 * 2 ** 20;

// Deflate can shrink text a thousandfold, so the size is checked after each piece this long.
const PIECE_BYTES = 1024;

const ZLIB_HEADER_BYTES = 2;

/** A long fragment as `z=…`: deflated, with a checksum by which a cut link is noticed. */
export function pack(fragment: string): string {
  if (fragment.length <= LONGEST_PLAIN) return fragment;
  const base64 = btoa(strFromU8(zlibSync(strToU8(fragment)), true));
  return `z=${base64.replace(/\+/g, '-').replace(/\//g, '_').replace(/=/g, '')}`;
}

function bytesOf(base64Url: string): Uint8Array {
  const digits = /^[\w+/-]*/.exec(base64Url)?.[0] ?? '';
  // A lone last digit holds no whole byte.
  const whole = digits.length % 4 === 1 ? digits.slice(0, -1) : digits;
  return strToU8(atob(whole.replace(/-/g, '+').replace(/_/g, '/')), true);
}

/** As much as can be read, even of a damaged stream. */
function inflate(bytes: Uint8Array): string {
  let text = '';
  const stream = new Inflate((piece) => (text += strFromU8(piece, true)));
  try {
    for (
      let at = ZLIB_HEADER_BYTES;
      at < bytes.length && text.length <= MOST_UNPACKED_BYTES;
      at += PIECE_BYTES
    )
      stream.push(bytes.subarray(at, at + PIECE_BYTES));
  } catch {
    // The checksum will not match.
  }
  return text;
}

const checksumOf = (zlib: Uint8Array): string => zlib.subarray(-4).join();

/** Reads a plain or a packed fragment. Keys written beside `z` override those inside it. */
export function unpack(text: string): Fragment {
  const outer = new Fragment(text);
  const packed = outer.fields.find(({ key }) => key === 'z');
  if (!packed) return outer;
  const { value, start, end } = packed;
  const bytes = bytesOf(value);
  const inner = strToU8(inflate(bytes), true);
  // The library writes checksums, but does not check them.
  if (checksumOf(zlibSync(inner, { level: 0 })) === checksumOf(bytes))
    return new Fragment([strFromU8(inner), text.slice(0, start), text.slice(end)].join('&'));
  // The first key still says which tab the link was for.
  const [first] = new Fragment(strFromU8(inner.subarray(0, 20))).fields;
  if (first) outer.fields.push({ key: first.key, value: '', start, end });
  outer.report('cutShort', { key: 'z', start: Math.max(start, end - 4), end });
  return outer;
}
