/**
 * Caches a function's last result by the identity of its arguments, so that Lit sees no change and
 * components need not redraw.
 */
export class Memo<Inputs extends unknown[], Output> {
  private last: { inputs: Inputs; output: Output } | undefined;

  constructor(private readonly work: (...inputs: Inputs) => Output) {}

  of(...inputs: Inputs): Output {
    const { last } = this;
    if (
      last?.inputs.length === inputs.length &&
      inputs.every((input, i) => input === last.inputs[i])
    )
      return last.output;
    this.last = { inputs, output: this.work(...inputs) };
    return this.last.output;
  }
}
