/** A repeatable source of whole numbers from `low` to `high`. */
export function seeded(seed) {
  let state = BigInt(seed);
  return (low, high) => {
    state = BigInt.asUintN(64, state * 6364136223846793005n + 1442695040888963407n);
    return low + Number((state >> 24n) % BigInt(high - low + 1));
  };
}

export function gcd(a, b) {
  while (b) {
    const remainder = a % b;
    a = b;
    b = remainder;
  }
  return a;
}

export function choose(n, k) {
  let value = 1n;
  for (let i = 1; i <= Math.min(k, n - k); i++) value = (value * BigInt(n - i + 1)) / BigInt(i);
  return k < 0 || k > n ? 0n : value;
}

/** The rolls of fair dice that total at most `total`, by inclusion and exclusion. */
export function waysUpTo(count, faces, total) {
  let ways = 0n;
  for (let j = 0; j <= count && total - j * faces >= count; j++) {
    ways += (j % 2 ? -1n : 1n) * choose(count, j) * choose(total - j * faces, count);
  }
  return ways;
}

export function log10Of(big) {
  const digits = String(big);
  return Math.log10(Number(`0.${digits.slice(0, 20)}`)) + digits.length;
}

/** What a call throws. */
export function thrownBy(call) {
  try {
    call();
  } catch (error) {
    return error;
  }
  throw new Error('Nothing was thrown.');
}
