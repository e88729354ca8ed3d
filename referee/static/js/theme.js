// Runs before the first paint, so that a chosen theme never flashes the other one.
{
  const root = document.documentElement;
  const systemTheme = () => (matchMedia("(prefers-color-scheme: dark)").matches ? "dark" : "light");

  // A browser may refuse storage; the choice then lasts for this page.
  const withStorage = (use) => {
    try {
      return use(localStorage);
    } catch {
      return null;
    }
  };

  root.dataset.theme = withStorage((storage) => storage.getItem("theme")) ?? "system";

  document.addEventListener("click", (event) => {
    if (!event.target.closest("[data-theme-toggle]")) return;
    const shown = root.dataset.theme === "system" ? systemTheme() : root.dataset.theme;
    const wanted = shown === "dark" ? "light" : "dark";
    // Choosing what the system has goes back to following it.
    root.dataset.theme = wanted === systemTheme() ? "system" : wanted;
    withStorage((storage) => storage.setItem("theme", root.dataset.theme));
  });
}
