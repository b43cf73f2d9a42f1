/** Gives the same result for as long as it is given the same arguments, so that parts need not redraw. */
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
