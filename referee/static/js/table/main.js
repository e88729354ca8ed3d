// The table screen. Without this script the same buttons work as an ordinary form.

import "../phone/pages.js"; // with the table, since a later import could find the network gone
import { connect } from "./connection.js";
import { wireTaps } from "./taps.js";
import { wireViews } from "./views.js";

// Only https and localhost have wake locks, and one ends whenever the page is hidden.
function keepAwake() {
  if (!document.hidden) navigator.wakeLock?.request("screen").catch(() => {});
}

const table = connect();
wireTaps(table);
wireViews(table);
document.addEventListener("visibilitychange", keepAwake);
keepAwake();
