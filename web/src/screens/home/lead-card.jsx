import { BookOpen, Play } from "lucide";
import { untitled } from "../../game/set.js";
import { addressOf } from "../../sharing/routes.js";
import { loadPuzzle } from "../../storage/library.js";
import { nextListing } from "../../storage/next-picture.js";
import { text } from "../../text/text.js";
import { Button } from "../../widgets/button.jsx";
import { Icon } from "../../widgets/icon.jsx";
import { useOpener } from "../../widgets/use-opener.js";
import { detailsOf, nameOf, placeIn, titleOf } from "./shelf.js";
import { Example, Paper, Prize } from "./thumbnails.jsx";

/** @import { Finder } from "../../widgets/use-opener.js" */
/** @import { Shelf } from "./shelf.js" */

/**
 * The one thing to do next: the game left unfinished, or else the library's next picture.
 * @param {{shelf: Shelf}} props
 */
export function LeadCard({ shelf: { index, saved, won, unfinished, sets } }) {
  const t = text.value.home.lead;
  if (unfinished) {
    const { puzzle, history, id } = unfinished;
    const listing = index.byKey.get(id);
    const place = placeIn(sets, id);
    const name = place?.name ?? (listing ? nameOf(index, listing) : titleOf(puzzle));
    return (
      <Lead
        heading={t.unfinished}
        action={t.resume}
        find={async () => (place ? untitled(puzzle) : puzzle)}
        source={place?.source}
        lines={[name, detailsOf(unfinished, name)]}
      >
        <Paper puzzle={puzzle} marks={history.marks} />
      </Lead>
    );
  }
  const next = nextListing(index, saved, won[0]);
  const solved = won.length;
  return (
    <Lead
      heading={next ? t.welcome : t.complete}
      action={solved ? t.next : t.start}
      find={next && ((options) => loadPuzzle(next.key, options))}
      lines={[solved ? t.progress(solved, index.listings.length) : t.rule]}
    >
      {solved ? (
        <Prize listing={won[0]}>
          <Example />
        </Prize>
      ) : (
        <Example />
      )}
    </Lead>
  );
}

/**
 * @param {object} props
 * @param {string} props.heading
 * @param {string[]} props.lines
 * @param {string} props.action
 * @param {Finder | undefined} props.find What the action opens.
 * @param {string | undefined} [props.source] That of the set that it is played in.
 * @param {import("preact").ComponentChildren} props.children The illustration.
 */
function Lead({ heading, lines, action, find, source, children }) {
  const opener = useOpener();
  return (
    <section class="card inked squared home-lead">
      <div class="home-lead-art">{children}</div>
      <div class="home-lead-words">
        <h2>{heading}</h2>
        {lines.map((line) => (
          <p key={line}>{line}</p>
        ))}
      </div>
      <div class="row home-lead-actions">
        {find && (
          <Button
            label={opener.downloading || action}
            icon={Play}
            class="gold"
            onClick={() => opener.open(find, source)}
          />
        )}
        <a class="button" href={addressOf("learn")}>
          <Icon shape={BookOpen} />
          {text.value.play.howToPlay}
        </a>
      </div>
    </section>
  );
}
