import type { Plugin } from 'vite';

/** Leaves out `lzma1`'s encoder, of which `decompress` makes one that it never uses. */
export const lzmaDecoderOnly = (): Plugin => ({
  name: 'pipsum-lzma-decoder-only',
  apply: 'build',
  load: {
    filter: { id: /\/lzma1\/lib\/encoder\.js$/ },
    handler: () => 'export class Encoder {}',
  },
});
