// Writes that no form stands for.
import { explain } from "./errors.js";
import { csrfHeader, newKey } from "./forms.js";

/** `body` is an object or a FormData. A failure has a sentence to show, and says whether trying again could help. */
export function send(method, url, body, { key = newKey(), onProgress } = {}) {
  return new Promise((resolve, reject) => {
    const xhr = new XMLHttpRequest();
    const isJson = body && !(body instanceof FormData);
    xhr.open(method, url);
    const headers = { ...csrfHeader(), "Idempotency-Key": key, ...(isJson && { "Content-Type": "application/json" }) };
    for (const [name, value] of Object.entries(headers)) xhr.setRequestHeader(name, value);
    if (onProgress) xhr.upload.onprogress = ({ loaded, total }) => onProgress((100 * loaded) / total);
    xhr.onloadend = () => {
      if (xhr.status >= 200 && xhr.status < 300) return resolve(JSON.parse(xhr.responseText || "null"));
      reject({ message: explain(document.body, xhr).message, mayPassLater: !xhr.status || xhr.status >= 500 || xhr.status === 429 });
    };
    xhr.send(isJson ? JSON.stringify(body) : body);
  });
}
