import { BookOpen, Play } from "lucide";
import { addressOf, goToPuzzle } from "../../sharing/routes.js";
import { text } from "../../text/text.js";
import { Button } from "../../widgets/button.jsx";
import { Icon } from "../../widgets/icon.jsx";
import { nameOf, sizeOf, statusOf, titleOf } from "./shelf.js";
import { Example, Paper } from "./thumbnails.jsx";

/** @import { Puzzle } from "../../game/puzzle.js" */
/** @import { Shelf } from "./shelf.js" */

/**
 * The one thing to do next: the game left unfinished, or else the library's next picture.
 * @param {{shelf: Shelf}} props
 */
export function LeadCard({ shelf: { library, unfinished } }) {
  const t = text.value.home.lead;
  if (unfinished) {
    const { puzzle, history, id } = unfinished;
    const entry = library.find((each) => each.key === id);
    return (
      <Lead
        heading={t.unfinished}
        action={t.resume}
        puzzle={puzzle}
        lines={[
          entry ? nameOf(entry) : titleOf(puzzle),
          `${sizeOf(puzzle)} · ${statusOf(unfinished)}`,
        ]}
      >
        <Paper puzzle={puzzle} marks={history.marks} />
      </Lead>
    );
  }
  const next = library.find((entry) => !entry.game?.solved);
  const solved = library.filter((entry) => entry.game?.solved).length;
  return (
    <Lead
      heading={next ? t.welcome : t.complete}
      action={solved ? t.next : t.start}
      puzzle={next?.puzzle}
      lines={[solved ? t.progress(solved, library.length) : t.rule]}
    >
      <Example />
    </Lead>
  );
}

/**
 * @param {object} props
 * @param {string} props.heading
 * @param {string[]} props.lines
 * @param {string} props.action
 * @param {Puzzle | undefined} props.puzzle What the action opens.
 * @param {import("preact").ComponentChildren} props.children The illustration.
 */
function Lead({ heading, lines, action, puzzle, children }) {
  return (
    <section class="card home-lead">
      <div class="home-lead-art">{children}</div>
      <div class="home-lead-words">
        <h2>{heading}</h2>
        {lines.map((line) => (
          <p key={line}>{line}</p>
        ))}
      </div>
      <div class="row home-lead-actions">
        {puzzle && (
          <Button
            label={action}
            icon={Play}
            class="primary"
            onClick={() => goToPuzzle("play", puzzle)}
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
