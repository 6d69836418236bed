// Runs before the first paint on every page: the theme, its switch, and closing the menu.
(() => {
  const system = matchMedia("(prefers-color-scheme: light)");
  const systemTheme = () => (system.matches ? "light" : "dark");
  const root = document.documentElement;
  const apply = () => (root.dataset.theme = localStorage.getItem("theme") ?? systemTheme());

  apply();
  system.addEventListener("change", apply);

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
