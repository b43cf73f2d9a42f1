// What scripts/vite/engine.js resolves.

/** Emscripten's glue, as one function that uses nothing outside itself. */
declare module 'pipsum:core' {
  export default function createCore(options: {
    instantiateWasm(
      imports: WebAssembly.Imports,
      receive: (instance: WebAssembly.Instance) => void,
    ): void;
  }): Promise<import('./wasm-engine.js').Bindings>;
}

/** wasm/bindings, compiled, and split into streams by scripts/pack-engine.js. */
declare module 'pipsum:wasm' {
  const packed: {
    /** In bytes, once unpacked. */
    size: number;
    /** Where each stream starts, and then where the last ends. */
    starts: number[];
    /** The streams end to end, compressed with LZMA, in Base64. */
    streams: string;
  };
  export default packed;
}

/** worker.ts, bundled as a classic script that expects the glue in a global `createCore`. */
declare module 'pipsum:worker' {
  const script: string;
  export default script;
}
