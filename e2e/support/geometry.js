// These functions run in the page, and so stand alone.

/** Whatever under `root` is wider than its own box and hides the rest, or scrolls to it. */
export function cutOffSideways(root) {
  const within = (parent) =>
    [...parent.querySelectorAll('*')].flatMap((element) => [
      element,
      ...(element.shadowRoot ? within(element.shadowRoot) : []),
    ]);
  const { right } = root.getBoundingClientRect();
  return within(root.shadowRoot)
    .filter((element) => element.checkVisibility() && element.clientWidth > 1)
    .filter(
      (element) =>
        element.getBoundingClientRect().right > right + 1 ||
        (getComputedStyle(element).overflowX !== 'visible' &&
          element.scrollWidth > element.clientWidth + 1),
    )
    .map((element) => `${element.localName}.${element.className}`);
}

/** Goes through `most` steps of a run, evenly spread, and measures each. */
export async function measureSteps(run, most) {
  const [diagramView, player] = ['stage', 'player'].map((name) =>
    run.shadowRoot.querySelector(`pipsum-${name}`),
  );
  const scroller = diagramView.shadowRoot.querySelector('.scroller');
  const slider = player.shadowRoot.querySelector('input');
  const context = diagramView.shadowRoot.querySelector('canvas').getContext('2d');
  const isInside = (inner, outer) =>
    inner.x > outer.x - 1 &&
    inner.y > outer.y - 1 &&
    inner.x + inner.width < outer.x + outer.width + 1 &&
    inner.y + inner.height < outer.y + outer.height + 1;
  const middleOf = ({ x, y, width, height }) => ({
    x: x + width / 2,
    y: y + height / 2,
    width: 0,
    height: 0,
  });

  let squeezed;
  context.fillText = (text, _x, _y, room) => {
    if (context.measureText(text).width > 1.25 * room) squeezed.push(text);
  };
  const last = Number(slider.max);
  const stride = Math.max(1, last / (most - 1));
  const measured = [];
  for (let at = 0; at < last + 0.5; at += stride) {
    const step = Math.round(at);
    squeezed = [];
    slider.value = step;
    slider.dispatchEvent(new Event('input'));
    await new Promise((resolve) => {
      const { port1, port2 } = new MessageChannel();
      port1.onmessage = resolve;
      port2.postMessage(0);
    });

    // The canvas holds only what is in view, so the cells in use come from the picture drawn whole.
    const { diagram, displayList } = diagramView;
    const whole = new displayList.constructor({
      x: 0,
      y: 0,
      width: diagram.width,
      height: diagram.height,
    });
    diagram.draw(whole);
    const isSeen = ({ id }) => {
      const index = displayList.shapes.findIndex((shape) => shape.id === id);
      const cell = displayList.shapes[index];
      const covers = (shape) => shape.tone === 'label' && isInside(middleOf(cell), shape);
      return (
        cell &&
        isInside(cell, displayList.view) &&
        !displayList.shapes.slice(index + 1).some(covers)
      );
    };
    const cellsOf = (tones) => whole.shapes.filter(({ id, tone }) => id && tones.includes(tone));
    const written = cellsOf(['current']);
    measured.push({
      step: step + 1,
      written: written.length,
      hidesWritten: written.length > 0 && !written.some(isSeen),
      hiddenInUse: cellsOf(['current', 'source', 'feeder']).filter((cell) => !isSeen(cell)).length,
      scrollsSideways: scroller.scrollWidth > scroller.clientWidth,
      scrollsDown: scroller.scrollHeight > scroller.clientHeight,
      saysItGoesOn: diagramView.shadowRoot.querySelector('.more:not([hidden])') !== null,
      height:
        player.shadowRoot.querySelector('.sentence').getBoundingClientRect().bottom -
        scroller.getBoundingClientRect().top,
      squeezed,
    });
  }
  delete context.fillText;
  return measured;
}

export const overflowOf = (box) =>
  box.evaluate(({ scrollWidth, clientWidth }) => scrollWidth - clientWidth);
