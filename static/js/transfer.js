// Showing how far a campaign's export or import has got.
import { element, on, showProgress } from "./dom.js";
import { clearError, showError } from "./errors.js";

const POLL_MS = 500;

async function followImport(form) {
  while (form.matches(".htmx-request")) {
    const answer = await fetch(form.getAttribute("hx-post")).catch(() => null);
    const [running] = answer?.ok ? (await answer.json()).results : [];
    if (running?.name && form.matches(".htmx-request")) showProgress(form, `Importing ${running.name}: ${running.percent}%`, running.percent);
    await new Promise((resolve) => setTimeout(resolve, POLL_MS));
  }
}

on("htmx:beforeSend", "[data-imports]", (form, { detail: { xhr } }) => {
  showProgress(form, "Sending the file…");
  xhr.upload.onprogress = ({ loaded, total }) => showProgress(form, "Sending the file…", (100 * loaded) / total);
  xhr.upload.onload = () => {
    showProgress(form, "Checking the file…");
    followImport(form);
  };
});
on("htmx:afterRequest", "[data-imports]", (form, { detail }) => detail.successful || showProgress(form, ""));

async function download(form) {
  const answer = await fetch(form.action);
  if (!answer.ok) throw new Error((await answer.json()).detail);
  const [reader, chunks] = [answer.body.getReader(), []];
  for (let bytes = 0, read; !(read = await reader.read()).done; chunks.push(read.value)) {
    showProgress(form, `Received ${((bytes += read.value.length) / 1e6).toFixed(1)} MB…`);
  }
  const href = URL.createObjectURL(new Blob(chunks, { type: "application/json" }));
  element("a", "", { href, download: form.dataset.exports }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

on("submit", "[data-exports]", async (form, event) => {
  event.preventDefault();
  if ("busy" in form.dataset) return;
  // A busy form is not sent again, and live updates leave it alone.
  form.dataset.busy = "";
  clearError(form);
  showProgress(form, "Gathering the campaign…");
  await download(form).catch((error) => showError(form, error instanceof TypeError ? "The server can’t be reached." : error.message));
  showProgress(form, "");
  delete form.dataset.busy;
});
