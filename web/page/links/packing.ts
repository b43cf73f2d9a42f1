import { Fragment } from './fragment.js';

// Chat programs and mail wrap or cut links much longer than this.
const LONGEST_PLAIN = 300;

// Twelve rolls of the longest text that the engine reads, every character escaped.
const MOST_UNPACKED_BYTES = 36 * 2 ** 20;

const bytesOf = async (stream: ReadableStream): Promise<Uint8Array> =>
  new Uint8Array(await new Response(stream).arrayBuffer());

/** A long fragment as `z=…`: deflated, with a checksum by which a cut link is noticed. */
export async function pack(fragment: string): Promise<string> {
  if (fragment.length <= LONGEST_PLAIN) return fragment;
  const bytes = await bytesOf(
    new Blob([fragment]).stream().pipeThrough(new CompressionStream('deflate')),
  );
  const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(''));
  return `z=${base64.replace(/\+/g, '-').replace(/\//g, '_').replace(/=/g, '')}`;
}

function sizeLimit(): TransformStream<Uint8Array, Uint8Array> {
  let size = 0;
  return new TransformStream({
    transform(chunk, controller) {
      size += chunk.length;
      if (size > MOST_UNPACKED_BYTES) throw new RangeError('The link unpacks to too much.');
      controller.enqueue(chunk);
    },
  });
}

async function inflate(base64Url: string): Promise<string> {
  const bytes = Uint8Array.from(atob(base64Url.replace(/-/g, '+').replace(/_/g, '/')), (byte) =>
    byte.charCodeAt(0),
  );
  const stream = new Blob([bytes]).stream().pipeThrough(new DecompressionStream('deflate'));
  return new Response(stream.pipeThrough(sizeLimit())).text();
}

/** Reads a plain or a packed fragment. Keys written beside `z` override those inside it. */
export async function unpack(text: string): Promise<Fragment> {
  const outer = new Fragment(text);
  const packed = outer.fields.find(({ key }) => key === 'z');
  if (!packed) return outer;
  try {
    return new Fragment(
      [await inflate(packed.value), text.slice(0, packed.start), text.slice(packed.end)].join('&'),
    );
  } catch {
    outer.report('cutShort', {
      key: 'z',
      start: Math.max(packed.start, packed.end - 4),
      end: packed.end,
    });
    return outer;
  }
}
