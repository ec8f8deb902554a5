// A titled, ordered list of puzzles, to filter and choose from.

import { Play } from "lucide";
import { useEffect, useRef, useState } from "preact/hooks";
import { LinkError } from "../../sharing/links.js";
import { loadPuzzle } from "../../storage/library.js";
import { text } from "../../text/text.js";
import { Button } from "../../widgets/button.jsx";
import { Screen } from "../../widgets/screen.jsx";
import { useOpener } from "../../widgets/use-opener.js";
import { Emblem, tintOf } from "./emblems.jsx";
import { filterOptions, hardestOf } from "./filters.js";
import { isStarted, loadShelf, progressOf, statusOf, useShelf } from "./shelf.js";
import { Sight } from "./thumbnails.jsx";
import { Download, useEntries } from "./use-entries.jsx";
import "./home.css";
import "./packs.css";

/** @import { LibraryEntry, Listing, Pack } from "../../storage/library.js" */
/** @import { FilterName } from "./filters.js" */
/** @import { SavedGame, Shelf } from "./shelf.js" */

/**
 * @typedef {object} View
 * @property {Partial<Record<FilterName, number>>} chosen Each filter's option.
 * @property {number} most How many tiles are shown.
 */

const AT_A_TIME = 120;
/** Coming back from a puzzle finds each list as it was left. @type {Map<string, View>} */
const views = new Map();
/** The tile by which the player left. */
let lastOpened = "";

/** @param {string} id A pack's, or "" for the whole library. */
export async function loadPackScreen(id) {
  const shelf = await loadShelf();
  const { packs, listings } = shelf.index;
  const pack = id ? packs.find((each) => each.id === id) : { id, entries: listings };
  if (!pack) throw new LinkError("link-damaged");
  return <PackScreen pack={pack} firstShelf={shelf} />;
}

/** @param {{pack: Omit<Pack<Listing>, "title"> & Partial<Pack<Listing>>, firstShelf: Shelf}} props */
function PackScreen({ pack: { id, title, entries: listings }, firstShelf }) {
  const { home, language } = text.value;
  const t = home.library;
  const [{ gameOf }] = useShelf(firstShelf);
  const [view, setView] = useState(views.get(id) ?? { chosen: {}, most: AT_A_TIME });
  const entries = useEntries(listings);
  const opener = useOpener();

  const filters = Object.entries(filterOptions()).map(([key, options]) => {
    const name = /** @type {FilterName} */ (key);
    return { name, options, chosen: view.chosen[name] ?? -1 };
  });
  const shown = listings.filter((listing) =>
    filters.every((it) => it.options[it.chosen]?.fits(listing, gameOf.get(listing.key)) ?? true),
  );
  const solved = listings.filter(({ key }) => gameOf.get(key)?.solved).length;
  const next = shown.find(({ key }) => !gameOf.get(key)?.solved);

  /** @param {View["chosen"]} chosen */
  function show(chosen, most = AT_A_TIME) {
    views.set(id, { chosen, most });
    setView({ chosen, most });
  }

  /** @param {Listing} listing */
  function open({ key }) {
    lastOpened = key;
    opener.open((options) => loadPuzzle(key, options));
  }

  return (
    <Screen title={title?.[language] ?? t.everything} class="home">
      <div class="pack-banner" style={tintOf(id)}>
        <Emblem pack={id} />
        <p>
          {t.solved(solved, listings.length)}
          <span class="pack-progress" style={`--done: ${(100 * solved) / listings.length}%`} />
        </p>
        {next && (
          <Button label={home.daily.play} icon={Play} class="primary" onClick={() => open(next)} />
        )}
      </div>
      <Download job={entries} />
      <div class="pack-filters">
        {filters.map(({ name, options, chosen }) => (
          <label key={name} class="field">
            <span>{home.filters.names[name]}</span>
            <select
              value={chosen}
              onChange={(event) =>
                show({ ...view.chosen, [name]: Number(event.currentTarget.value) })
              }
            >
              <option value={-1}>{home.filters.any}</option>
              {options.map(({ label, fits }, at) => (
                <option
                  key={label}
                  value={at}
                  disabled={!listings.some((listing) => fits(listing, gameOf.get(listing.key)))}
                >
                  {label}
                </option>
              ))}
            </select>
          </label>
        ))}
        <p class="muted" role="status">
          {t.matches(shown.length)}
        </p>
      </div>
      {shown.length === 0 && (
        <div class="row">
          <p class="muted">{t.noMatch}</p>
          <Button label={t.clear} onClick={() => show({})} />
        </div>
      )}
      <ul class="pack-tiles">
        {shown.slice(0, view.most).map((listing) => (
          <Tile
            key={listing.key}
            listing={listing}
            entry={entries.answer?.get(listing.key)}
            game={gameOf.get(listing.key)}
            onOpen={() => open(listing)}
          />
        ))}
      </ul>
      {shown.length > view.most && (
        <Button label={t.showMore} onClick={() => show(view.chosen, view.most + AT_A_TIME)} />
      )}
    </Screen>
  );
}

/**
 * @param {object} props
 * @param {Listing} props.listing
 * @param {LibraryEntry | undefined} props.entry Once its pack has arrived.
 * @param {SavedGame | undefined} props.game
 * @param {() => void} props.onOpen
 */
function Tile({ listing, entry, game, onOpen }) {
  const { app, home, tutor, language } = text.value;
  const t = home.library;
  const { key, pack, number, width, height, inks, effort } = listing;
  const button = useRef(/** @type {HTMLButtonElement | null} */ (null));
  useEffect(() => {
    if (lastOpened !== key) return;
    lastOpened = "";
    button.current?.focus();
  }, []);

  const technique = hardestOf(listing);
  const unseen = [inks > 1 && t.inks(inks), game && statusOf(game)];
  return (
    <li style={tintOf(pack)}>
      <button ref={button} type="button" class="pack-tile" onClick={onOpen}>
        <span class="pack-tile-art" aria-hidden="true">
          <Sight key={Boolean(entry)} listing={listing} game={game}>
            {number}
            <span class="pack-inks">
              {inks > 1 &&
                entry?.puzzle.palette.map(({ colour }) => (
                  <span key={colour} style={{ background: colour }} />
                ))}
            </span>
          </Sight>
          {game && isStarted(game) && (
            <span class="pack-progress" style={`--done: ${progressOf(game)}%`} />
          )}
        </span>
        {game?.solved && entry ? (
          <span>{entry.title[language]}</span>
        ) : (
          <span>
            <span class="visually-hidden">{app.numbered(number)} </span>
            {app.size(width, height)}
          </span>
        )}
        <small>{t.effort(effort)}</small>
        <small data-technique={technique}>
          {technique ? tutor.techniques[technique] : t.byLines}
        </small>
        <span class="visually-hidden">{unseen.filter(Boolean).join(" · ")}</span>
      </button>
    </li>
  );
}
