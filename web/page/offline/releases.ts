import { Workbox } from 'workbox-window';

// The service worker's precaching would compete with drawing the first chart.
const AFTER_FIRST_CHART_MS = 1000;

/**
 * Registers the service worker that keeps the site offline, and reports when a newer release is
 * waiting.
 */
export class ReleaseWatcher {
  isWaiting = false;
  private workbox: Workbox | undefined;

  /** `reload` is called when a newer release has taken over, here or from another tab. */
  constructor(onWaiting: () => void, reload: () => void) {
    // In a sandboxed frame, which has no origin, even looking at `serviceWorker` throws.
    if (!('serviceWorker' in navigator) || origin === 'null') return;
    const workbox = (this.workbox = new Workbox('sw.js'));
    let isControlled = navigator.serviceWorker.controller !== null;
    workbox.addEventListener('waiting', () => {
      this.isWaiting = true;
      onWaiting();
    });
    // The old release's files are gone by then, so this page must not go on as the old release.
    navigator.serviceWorker.addEventListener('controllerchange', () => {
      if (isControlled || this.isWaiting) reload();
      isControlled = true;
    });
    // Offline, or where service workers are blocked, the page simply goes on as it is.
    setTimeout(() => void workbox.register().catch(() => undefined), AFTER_FIRST_CHART_MS);
    document.addEventListener('visibilitychange', () => {
      if (!document.hidden && isControlled) workbox.update().catch(() => undefined);
    });
  }

  accept(): void {
    this.workbox?.messageSkipWaiting();
  }
}
