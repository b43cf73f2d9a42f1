import { gcd } from './fractions.js';

/** The primes that programming contests usually ask for. */
export const USUAL_MODULI = [1_000_000_007n, 998_244_353n];

/** By the extended Euclidean algorithm. Requires: the two share no factor. */
function inverse(value: bigint, modulus: bigint): bigint {
  let [remainder, next, factor, nextFactor] = [value % modulus, modulus, 1n, 0n];
  while (next > 0n) {
    const quotient = remainder / next;
    [remainder, next] = [next, remainder - quotient * next];
    [factor, nextFactor] = [nextFactor, factor - quotient * nextFactor];
  }
  return ((factor % modulus) + modulus) % modulus;
}

/**
 * The x below `modulus` with q·x ≡ p, where p/q is `ways`/`total` in lowest terms. There is none
 * when q shares a factor with the modulus.
 */
export function modularFraction(ways: bigint, total: bigint, modulus: bigint): bigint | undefined {
  if (ways === 0n) return 0n;
  // Reducing counts of thousands of digits is slow, and only the modulus's own factors are in the way.
  for (let shared = gcd(total, modulus); shared > 1n; shared = gcd(total, modulus)) {
    let common = gcd(ways, shared);
    if (common === 1n) return undefined;
    while (ways % common ** 2n === 0n && total % common ** 2n === 0n) common **= 2n;
    [ways, total] = [ways / common, total / common];
  }
  return ((ways % modulus) * inverse(total, modulus)) % modulus;
}
