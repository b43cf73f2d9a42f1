// Programs whose function reads only part of its dice: positions, counts and comparisons, in
// loops, helpers and recursion. `f` takes the rolls S and T and the numbers A, B and C.
const COMPARISONS = ['=', '!=', '<', '<=', '>', '>='];

// A negative face, gaps and unequal weights.
const ODD = 'd{-2, 1, 1, 2, 3, 5, 6, 9}';

/** Arguments for S, T, A, B and C, with a few hundred or a few thousand cases in all. */
export const FEW_CASES = [
  ['5d6', '{4, 2}', '3', '1', '5'],
  [`4${ODD}`, '{3}', 'd2', '2', '4'],
  ['3d5', '3d4', '2', '4', '0'],
  ['2d4', '{5, 5, 1}', 'd6', 'd{0, 3, 3, 7}', '2'],
  ['{6, 3, 3}', '{}', 'd8', ODD, '2d3'],
];

/** The same with tens of thousands, where leaving cases out pays. */
export const MANY_CASES = [
  ['8d8', '{4, 2}', '3', '1', '5'],
  ['14d6', '{6, 1}', '2', '4', '3'],
  [`9${ODD}`, '{3}', 'd3', '2', '4'],
  ['4d7', `4${ODD}`, '2', '4', '0'],
  ['6d5', '3d8', '5', '1', '3'],
  ['5d6', '2d4', 'd8', '3', '1'],
  ['5d6', '{5, 5, 1}', 'd10', ODD, '2'],
  ['4d[explode d4]', '{2}', 'd9', '6', '1'],
  ['{6, 3, 3}', '{}', 'd30', 'd40 - 9', '4d6'],
  ['d12', '3d4', 'd10', ODD, 'd6'],
];

// `$n` is a number, `$v` one that is simple, `$s` a sequence, `$k` a small constant, `$c` a
// comparison, `$x` a variable of the function's own, `$b` a statement and `$r` a result.
const FORMS = {
  v: '$k; $k; A; B; C; M; N; I',
  x: 'M; M; N',
  s: `S; S; S; S; S; S; T; T; T; [reverse S]; [sort T]; [same S]; {$v, $k}; {A, B, C};
    {S, T}; {A + $k, $s, $v}; [sort {S, T}]; [sort {C, $s, B - $k}]; [reverse $s]; [sort $s]`,
  n: `$v; ($v@$s); (1@$s); ((#S)@S); ($s $c $v); ($s $c $v); ($v $c $s); ($s $c $n); ($n@$s);
    (A $c $k); (B $c $v); ($k $c C); (A + $k $c B - $k); ($v $c $v); ($k - B $c $k); (-A $c -$k);
    (C * $k $c $k); (!$v); ($v & $v); ($v | $n); [count $v in $s]; [count {$k, $v} in $s];
    [count $s in {$k..5}]; [$s contains $v]; ({1, $k}@$s); ($s $c $s); ($n + $n); ($n - $n);
    ($s + $n); ($n - $s); ($s - $s);
    ($n * $n); ($n $c $n); [highest of $x and $n]; [lowest of $v and $v]; [absolute $v - 3];
    [larger $v $n]; [grade $v]; [grade $n]; [tally $s $v]; [peek]; [down $s $k]; [same $v]`,
  b: `$x: $n; $x: $x + $n; $x: $x + $n; M: [highest of M and $n]; if $n { $b }; if $n $c $k { $b };
    if $v { $b } else { $b }; if $n $c $k { result: $r }; loop I over {1..6} { $b };
    loop I over {1..#S} { $x: $x + (I@S $c $n) }; loop I over $s { $b }; A: A + $k; T: $s;
    loop I over {1..8} { M: [highest of M and [count I in S]] $b };
    loop I over [reverse {1..7}] { if $s $c I { N: N + 1 } else { N: 0 } $b }; $e`,
  // What only some cases do: a mistake, no result, or a change that the next case sees.
  e: `if $n = 4 { M: UNSET }; if $n = 3 { result: d{} }; if $n = 2 { M: 0 ^ -1 }; $x: $n;
    if $n = 1 { result: [nothing] }; if $n { OUTER: OUTER + 1 } N: OUTER > 9`,
  r: `M; $n; M + $n; 10 * M + N; M + N + $n; M + N + $n; $s; $s + d2; 2d4 $c $s; M + $n + d2; [highest $v of 2d3]`,
};

// Results that expand dice of their own, and so multiply the cases that a listing runs.
const NESTED = ['$n + [inner 2d3 1d4]', 'M + [inner 4d6 1d2]', 'M + [again $n $c $k]'];

// Each comes before any that it calls.
const HELPERS = {
  same: 'X { result: X }',
  down: 'R:s X:n { if X < 1 { result: 0 } result: [larger R = X [down R X - 1]] }',
  larger: 'X:n Y:n { if X > Y { result: X } result: Y }',
  grade: 'X:n { if X > 5 { result: 2 } result: X >= 3 }',
  tally: 'R:s X:n { K: 0 loop J over {X..X + 8} { K: K + (R = J) } result: K }',
  nothing: '{ }',
  again: 'X:n { if X { result: [wild 5d6 1] } result: 0 }',
  wild: 'R:s X:n { if X & (R = 6) > 4 { result: 1 + [wild 5d6 X - 1] } result: 1@R > 4 }',
  peek: '{ result: ($k@S $c $k) + (A $c $k) }',
  inner: 'R:s X:n { result: (R $c 1@S) + ($k@R $c B) * (X $c $v) }',
};

const SETTINGS = [
  'set "position order" to "lowest first"',
  'set "maximum function depth" to 3',
  'set "position order" to "lowest first" set "maximum function depth" to 2',
];

/** `sizes` is one of the two lists of arguments above. */
export function randomReader(random, sizes) {
  const pick = (list) => list[random(0, list.length - 1)];

  function filled(text, depth) {
    return text.replace(/\$(.)/g, (_, kind) => {
      if (kind === 'k') return random(0, 6);
      if (kind === 'c') return pick(COMPARISONS);
      const forms = FORMS[kind].split(';').map((form) => form.trim());
      const shallow = forms.filter((form) => !form.includes(`$${kind}`));
      return filled(pick(depth > 0 ? forms : shallow), depth - 1);
    });
  }

  const result = sizes === FEW_CASES && random(0, 3) === 0 ? pick(NESTED) : '$r';
  const body = `M: 0 N: 1 I: 2 ${'$b '.repeat(random(0, 3))}result: ${result}`;
  let functions = filled(`function: f S:s T:s A:n B:n C:n { ${body} }`, 2);
  for (const [name, rest] of Object.entries(HELPERS)) {
    if (functions.includes(`[${name}`)) functions += filled(`\nfunction: ${name} ${rest}`, 0);
  }
  const dice = pick(sizes).map((one) => `(${one})`);
  return `OUTER: 0 ${SETTINGS[random(0, 6)] ?? ''}\n${functions}\noutput [f ${dice.join(' ')}]`;
}
