// Takes a tap on a system notification to its table. It handles no requests, and keeps nothing.
addEventListener("install", () => skipWaiting());

addEventListener("notificationclick", (event) => {
  event.notification.close();
  event.waitUntil(show(event.notification.data));
});

async function show(path) {
  const tabs = await clients.matchAll({ type: "window", includeUncontrolled: true });
  const table = tabs.find(({ url }) => new URL(url).pathname === path);
  await (table ? table.focus() : clients.openWindow(path));
}
