import { loadPack } from "../../storage/library.js";
import { describeFailure } from "../../text/failure.js";
import { text } from "../../text/text.js";
import { Button } from "../../widgets/button.jsx";
import { useJob } from "../../widgets/use-job.js";

/** @import { LibraryEntry, Listing } from "../../storage/library.js" */

/**
 * Fetches the packs that hold these pictures, and answers with their entries by key.
 * @param {readonly Listing[]} listings
 */
export function useEntries(listings) {
  const packs = [...new Set(listings.map(({ pack }) => pack))];
  return useJob(
    async ({ signal, onDownload }) => {
      /** @type {Map<string, LibraryEntry>} */
      const entries = new Map();
      for (const [done, id] of packs.entries()) {
        const pack = await loadPack(id, {
          signal,
          onDownload: (fraction) => onDownload((done + fraction) / packs.length),
        });
        for (const entry of pack?.entries ?? []) entries.set(entry.key, entry);
      }
      return entries;
    },
    [String(packs)],
  );
}

/** @param {{job: ReturnType<typeof useEntries>}} props */
export function Download({ job: { state, download, error, restart } }) {
  const t = text.value.app;
  if (state === "failed")
    return (
      <div class="card row">
        <p role="alert">{describeFailure(error)}</p>
        <Button label={t.retry} onClick={restart} />
      </div>
    );
  if (state !== "running" || download === null) return null;
  const label = t.downloading(Math.round(100 * download));
  return <progress class="pack-download" value={download} aria-label={label} />;
}
