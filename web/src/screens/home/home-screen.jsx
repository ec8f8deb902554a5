import { useEffect, useState } from "preact/hooks";
import { text } from "../../text/text.js";
import { Screen } from "../../widgets/screen.jsx";
import { FreshCards } from "./fresh-cards.jsx";
import "./home.css";
import { LeadCard } from "./lead-card.jsx";
import { LibrarySection } from "./library-section.jsx";
import { OwnSection } from "./own-section.jsx";
import { loadShelf } from "./shelf.js";
import { WaysIn } from "./ways-in.jsx";

/** Reads the saves first, so that the screen appears whole and nothing on it jumps. */
export async function loadHomeScreen() {
  return <HomeScreen firstShelf={await loadShelf()} />;
}

/** @param {{firstShelf: import("./shelf.js").Shelf}} props */
function HomeScreen({ firstShelf }) {
  const [shelf, setShelf] = useState(firstShelf);
  const refresh = async () => setShelf(await loadShelf());
  useEffect(() => {
    // Another tab may have played meanwhile, or the day may have changed.
    addEventListener("focus", refresh);
    return () => removeEventListener("focus", refresh);
  }, []);
  return (
    <Screen title={text.value.app.name} isHome class="home">
      <div class="home-top">
        <LeadCard shelf={shelf} />
        <FreshCards shelf={shelf} />
        <WaysIn />
      </div>
      <OwnSection shelf={shelf} onChange={refresh} />
      <LibrarySection library={shelf.library} />
    </Screen>
  );
}
