import type { ReactiveController, ReactiveControllerHost } from 'lit';

/** Reports when the window moves to a screen of another pixel density, which blurs a canvas. */
export class DensityWatcher implements ReactiveController {
  private query: MediaQueryList | undefined;

  constructor(
    host: ReactiveControllerHost,
    private readonly onChange: () => void,
  ) {
    host.addController(this);
  }

  hostConnected(): void {
    this.hostDisconnected();
    // A media query matches one density, so each change needs a new query.
    this.query = matchMedia(`(resolution: ${devicePixelRatio}dppx)`);
    this.query.onchange = () => {
      this.hostConnected();
      this.onChange();
    };
  }

  hostDisconnected(): void {
    if (this.query) this.query.onchange = null;
  }
}
