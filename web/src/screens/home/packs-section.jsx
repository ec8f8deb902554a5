import { addressOf } from "../../sharing/routes.js";
import { text } from "../../text/text.js";
import { Emblem, tintOf } from "./emblems.jsx";
import { Prize } from "./thumbnails.jsx";
import "./packs.css";

/** @import { Listing } from "../../storage/library.js" */

/** @param {{shelf: import("./shelf.js").Shelf}} props */
export function PacksSection({ shelf: { index, won } }) {
  const { language, home } = text.value;
  const t = home.library;
  return (
    <section class="stack">
      <div class="home-heading">
        <h2>{t.heading}</h2>
        <p class="muted">{t.solved(won.length, index.listings.length)}</p>
      </div>
      <ul class="packs">
        {index.packs.map(({ id, title, entries }) => (
          <PackLink
            key={id}
            id={id}
            href={addressOf("pack", id)}
            title={title[language]}
            won={won.filter(({ pack }) => pack === id)}
            total={entries.length}
          />
        ))}
        <PackLink id="everything" href={addressOf("pack")} title={t.everything} won={[]} />
        <PackLink id="gallery" href={addressOf("gallery")} title={t.gallery} won={won} />
      </ul>
    </section>
  );
}

/** @param {{id: string, href: string, title: string, won: Listing[], total?: number}} props */
function PackLink({ id, href, title, won, total }) {
  return (
    <li style={tintOf(id)}>
      <a class="button pack-link" href={href}>
        <span class="pack-art squared">
          <Emblem pack={id} />
          {won.slice(0, 2).map((listing) => (
            <Prize key={listing.key} listing={listing} />
          ))}
        </span>
        <span class="pack-name">{title}</span>
        {total && (
          <small>
            <span aria-hidden="true">{`${won.length}/${total}`}</span>
            <span class="visually-hidden">{text.value.home.library.solved(won.length, total)}</span>
            <span class="pack-progress" style={`--done: ${(100 * won.length) / total}%`} />
          </small>
        )}
      </a>
    </li>
  );
}
