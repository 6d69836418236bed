// Runs before the first paint on every page: the theme, its switch, closing the menu, and signing out.
(() => {
  const system = matchMedia("(prefers-color-scheme: light)");
  const systemTheme = () => (system.matches ? "light" : "dark");
  const root = document.documentElement;
  const apply = () => (root.dataset.theme = localStorage.getItem("theme") ?? systemTheme());

  apply();
  system.addEventListener("change", apply);

  // The next person at this device must not find drafts of private notes.
  document.addEventListener("submit", ({ target }) => {
    if (!target.matches("[data-signs-out]")) return;
    for (const key of Object.keys(localStorage)) if (key.startsWith("draft ")) localStorage.removeItem(key);
  });

  document.addEventListener("click", ({ target }) => {
    if (target.closest("[data-switch-theme]")) {
      const next = root.dataset.theme === "light" ? "dark" : "light";
      // Switching back to the system's theme goes back to following it.
      if (next === systemTheme()) localStorage.removeItem("theme");
      else localStorage.setItem("theme", next);
      apply();
    } else if (!target.closest(".menu")) {
      document.querySelector(".menu")?.removeAttribute("open");
    }
  });
})();
