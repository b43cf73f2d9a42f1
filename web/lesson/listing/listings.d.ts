// Made from wasm/lesson by scripts/vite/listings.ts.
declare module 'pipsum:listings' {
  const listings: import('./programs.js').Listings;
  export default listings;
}
