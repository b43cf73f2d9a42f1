import type { ReactiveController, ReactiveControllerHost } from 'lit';

/** Tells whether a box has more than it shows, since many systems hide their scroll bars. */
export class OverflowWatcher implements ReactiveController {
  isOverflowing = false;
  private readonly observer = new ResizeObserver(() => this.measure());

  constructor(
    private readonly host: ReactiveControllerHost,
    private readonly boxOf: () => Element | null,
  ) {
    host.addController(this);
  }

  hostUpdated(): void {
    const box = this.boxOf();
    for (const part of box ? [box, ...box.children] : []) this.observer.observe(part);
  }

  hostDisconnected(): void {
    this.observer.disconnect();
  }

  private measure(): void {
    const box = this.boxOf();
    const isOverflowing =
      box !== null &&
      (box.scrollWidth > box.clientWidth + 1 || box.scrollHeight > box.clientHeight + 1);
    if (isOverflowing === this.isOverflowing) return;
    this.isOverflowing = isOverflowing;
    // Not at once: what the host adds may resize the box, which an observer must not do.
    setTimeout(() => this.host.requestUpdate());
  }
}
