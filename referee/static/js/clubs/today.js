const EVENING_ENDS_MS = 5 * 3600_000; // after midnight

/** This evening's date, by the phone's own clock. */
export function today() {
  const now = new Date();
  const local = now - now.getTimezoneOffset() * 60_000;
  return new Date(local - EVENING_ENDS_MS).toISOString().slice(0, 10);
}
