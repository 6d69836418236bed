// Starts Swagger UI on the API's page.
const root = document.documentElement;
const main = document.getElementById("swagger-ui");

root.classList.toggle("dark-mode", root.dataset.theme === "dark");

SwaggerUIBundle({
  domNode: main,
  url: main.dataset.schema,
  deepLinking: true,
  defaultModelsExpandDepth: -1,
  docExpansion: "none",
  tagsSorter: "alpha",
  requestInterceptor(request) {
    // A write that relies on the session's cookie needs the CSRF token too.
    if (!request.headers.Authorization) request.headers["X-CSRFToken"] = main.dataset.csrfToken;
    return request;
  },
});
