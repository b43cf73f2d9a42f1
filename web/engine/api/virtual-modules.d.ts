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

/** wasm/bindings, compiled, and compressed with Zstandard. */
declare module 'pipsum:wasm' {
  const base64: string;
  export default base64;
}

/** worker.ts, bundled as a classic script that expects the glue in a global `createCore`. */
declare module 'pipsum:worker' {
  const script: string;
  export default script;
}
