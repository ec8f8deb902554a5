// The play screen in a frame on another page. It never changes its address, since that would add
// steps to that page's Back button.

import { signal } from "@preact/signals";
import { Fragment } from "preact";
import { nextMember, untitled } from "../../../game/set.js";
import { LinkError } from "../../../sharing/links.js";
import { parseAddress, ROUTES } from "../../../sharing/routes.js";
import { games } from "../../../storage/games.js";
import { loadSet } from "../../../storage/sets.js";
import { describeFailure } from "../../../text/failure.js";
import { loadText, text } from "../../../text/text.js";
import { warn } from "../../../widgets/notices.jsx";
import { loadPlayScreen } from "../loading.jsx";
import { placeIn } from "../place.js";
import { followAttention } from "./attention.js";
import { Frame, Refusal } from "./frame.jsx";
import { SetPicker } from "./set-picker.jsx";

/** @import { VNode } from "preact" */
/** @import { LoadedSet } from "../../../storage/sets.js" */
/** @import { FrameProps } from "./frame.jsx" */

const shown = signal(/** @type {VNode | null} */ (null));
const Embed = () => shown.value;

export async function loadEmbed() {
  await loadText(["embed"]);
  followAttention();
  addEventListener("hashchange", () => location.reload());
  await open(parseAddress(location.hash)).catch((error) => {
    shown.value = <Refusal message={describeFailure(error)} />;
  });
  return <Embed />;
}

/** @param {ReturnType<typeof parseAddress>} address */
async function open(address) {
  if (address?.route === "play") {
    shown.value = await loadPlayScreen(await ROUTES.play(address.rest), { Frame, place: null });
  } else if (address?.route === "set" || address?.route === "pack") {
    await openSet(await loadSet(await ROUTES[address.route](address.rest), text.peek().language));
  } else {
    throw new LinkError(address ? "link-malformed" : "link-damaged");
  }
}

/** Goes on with the puzzle that was played last, or else the next unsolved. @param {LoadedSet} set */
async function openSet(set) {
  const { members } = set;
  if (members.length === 0) throw new LinkError("link-malformed");
  const keys = members.map(({ key }) => key);
  const played = (await games.list()).filter(({ id }) => keys.includes(id));
  const solved = signal(new Set(played.filter((game) => game.solved).map(({ id }) => id)));
  let asked = 0;

  /** @param {number} at */
  async function show(at) {
    asked = at;
    const place = placeIn(set, at, (next) => next && pick(members.indexOf(next)));
    /** @param {FrameProps} props */
    const SetFrame = (props) => (
      <Frame
        {...props}
        place={place}
        picker={<SetPicker {...{ members, at, solved, pick }} won={props.session.won.value} />}
      />
    );
    const shared = { puzzle: untitled(members[at].puzzle), marks: null };
    const screen = await loadPlayScreen(shared, { Frame: SetFrame, place });
    if (asked === at) shown.value = <Fragment key={at}>{screen}</Fragment>;
  }

  /** @param {number} at */
  function pick(at) {
    warn("");
    show(at).catch(() => warn(text.peek().app.screenFailed));
  }

  const [last] = played;
  const next = nextMember(members, (key) => solved.peek().has(key), last?.id);
  await show(Math.max(0, keys.indexOf((last?.solved === false ? last.id : next?.key) ?? "")));
}
