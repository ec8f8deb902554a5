import { FolderOpen, ListOrdered, Microscope, Paintbrush } from "lucide";
import { useEffect, useState } from "preact/hooks";
import { addressOf } from "../../sharing/routes.js";
import { imports } from "../../storage/database.js";
import { text } from "../../text/text.js";
import { Icon } from "../../widgets/icon.jsx";
import { KeepingAdvice } from "../../widgets/keeping-advice.jsx";
import { showOpenDialog } from "../../widgets/open/open-dialog.jsx";
import { Screen } from "../../widgets/screen.jsx";
import { FreshCards } from "./fresh-cards.jsx";
import { LeadCard } from "./lead-card.jsx";
import { LibrarySection } from "./library-section.jsx";
import { OwnSection } from "./own-section.jsx";
import { loadShelf } from "./shelf.js";
import "./home.css";

/** Reads the saves first, so that the screen appears whole and nothing on it jumps. */
export async function loadHomeScreen() {
  return <HomeScreen firstShelf={await loadShelf()} />;
}

/** @param {{firstShelf: import("./shelf.js").Shelf}} props */
function HomeScreen({ firstShelf }) {
  const [shelf, setShelf] = useState(firstShelf);
  const [importsSeen] = useState(imports.peek());
  const refresh = async () => setShelf(await loadShelf());
  useEffect(() => {
    // Another tab may have played meanwhile, or the day may have changed.
    addEventListener("focus", refresh);
    const unsubscribe = imports.subscribe((count) => count > importsSeen && refresh());
    return () => {
      removeEventListener("focus", refresh);
      unsubscribe();
    };
  }, []);
  return (
    <Screen title={text.value.app.name} isHome class="home">
      <div class="home-top">
        <LeadCard shelf={shelf} />
        <FreshCards shelf={shelf} />
        <WaysIn />
      </div>
      {shelf.isWorthKeeping && <KeepingAdvice class="card" />}
      <OwnSection shelf={shelf} onChange={refresh} />
      <LibrarySection library={shelf.library} />
    </Screen>
  );
}

function WaysIn() {
  const t = text.value.home.ways;
  return (
    <nav class="home-ways" aria-label={t.label}>
      <a class="button" href={addressOf("enter")}>
        <Way icon={ListOrdered} {...t.enter} />
      </a>
      <button type="button" onClick={showOpenDialog}>
        <Way icon={FolderOpen} {...t.open} />
      </button>
      <a class="button" href={addressOf("studio")}>
        <Way icon={Paintbrush} {...t.draw} />
      </a>
      <a class="button" href={addressOf("lab")}>
        <Way icon={Microscope} {...t.lab} />
      </a>
    </nav>
  );
}

/** @param {{icon: import("lucide").IconNode, name: string, purpose: string}} props */
function Way({ icon, name, purpose }) {
  return (
    <>
      <Icon shape={icon} />
      <span>
        {name} <small>{purpose}</small>
      </span>
    </>
  );
}
