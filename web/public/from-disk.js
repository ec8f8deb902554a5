// Opened from disk, the page cannot load its modules. This plain script still runs, and shows the
// way to the copy that works there.
if (location.protocol === "file:") {
  const notice = document.getElementById("from-disk").content;
  for (const link of notice.querySelectorAll("a")) link.hash = location.hash;
  document.getElementById("app").replaceWith(notice);
}
