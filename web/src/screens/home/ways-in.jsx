import { FolderOpen, ListOrdered, Microscope, Paintbrush } from "lucide";
import { text } from "../../text/text.js";
import { Icon } from "../../widgets/icon.jsx";
import { showOpenDialog } from "../../widgets/open/open-dialog.jsx";

export function WaysIn() {
  const t = text.value.home.ways;
  return (
    <nav class="home-ways" aria-label={t.label}>
      <a class="button" href="#/enter">
        <Way icon={ListOrdered} {...t.enter} />
      </a>
      <button type="button" onClick={showOpenDialog}>
        <Way icon={FolderOpen} {...t.open} />
      </button>
      <a class="button" href="#/studio">
        <Way icon={Paintbrush} {...t.draw} />
      </a>
      <a class="button" href="#/lab">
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
