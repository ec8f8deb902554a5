// Opened from disk, the page cannot load its modules. This plain script still runs, and shows the
// way to the copy that works there.
if (location.protocol === "file:") {
  document.getElementById("app").replaceWith(document.getElementById("from-disk").content);
  for (const link of document.links) link.hash = location.hash;
}
