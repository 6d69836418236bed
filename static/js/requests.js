// The headers that every write needs, and sending one without htmx.
import { explain } from "./errors.js";

// From the cookie, since signing in on another tab replaces the token that the page came with.
export const csrfHeader = () => ({ "X-CSRFToken": document.cookie.match(/(?:^|; )tenplus_csrf=(\w+)/)?.[1] });
export const jsonHeaders = () => ({ "Content-Type": "application/json", ...csrfHeader() });

/** An idempotency key. Not crypto.randomUUID, which plain HTTP doesn't have. */
export function newKey() {
  return [...crypto.getRandomValues(new Uint32Array(4))].map((part) => part.toString(36)).join("-");
}

/** Whether a request that failed with this status, or with none, could succeed if it is sent again. */
export const mayPassLater = (status) => !status || status >= 500 || status === 429;

/** `body` is an object or a FormData. A failure has a sentence to show, and says whether trying again could help. */
export function send(method, url, body, { key = newKey(), onProgress, signal } = {}) {
  return new Promise((resolve, reject) => {
    const xhr = new XMLHttpRequest();
    const isJson = body && !(body instanceof FormData);
    xhr.open(method, url);
    const headers = { ...(isJson ? jsonHeaders() : csrfHeader()), "Idempotency-Key": key };
    for (const [name, value] of Object.entries(headers)) xhr.setRequestHeader(name, value);
    if (onProgress) xhr.upload.onprogress = ({ loaded, total }) => onProgress((100 * loaded) / total);
    signal?.addEventListener("abort", () => xhr.abort());
    xhr.onloadend = () => {
      if (xhr.status >= 200 && xhr.status < 300) return resolve(JSON.parse(xhr.responseText || "null"));
      reject({ message: explain(document.body, xhr).message, mayPassLater: mayPassLater(xhr.status) });
    };
    xhr.send(isJson ? JSON.stringify(body) : body);
  });
}
