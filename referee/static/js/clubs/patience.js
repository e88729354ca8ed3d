const PATIENCE_MS = 8000; // bad Wi-Fi hangs, rather than fails

/** A signal that gives up on a request. Safari 15 lacks AbortSignal.timeout. */
export function patience() {
  const controller = new AbortController();
  setTimeout(() => controller.abort(), PATIENCE_MS);
  return controller.signal;
}
