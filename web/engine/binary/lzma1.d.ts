// tsconfig.json puts this in place of the package's types, which are its sources, and fail our checks.
export function decompress(data: Uint8Array): Uint8Array;
