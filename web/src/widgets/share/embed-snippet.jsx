import { Copy } from "lucide";
import { embedSnippet } from "../../sharing/embedding.js";
import { text } from "../../text/text.js";
import { Button } from "../button.jsx";
import "./embed-snippet.css";
import { useCopying } from "./use-copying.js";

/** On a phone the dialog's end may be out of sight. @param {HTMLElement | null} element */
function reveal(element) {
  element?.scrollIntoView({ block: "nearest" });
}

/**
 * The HTML that shows a puzzle or a set on another page.
 * @param {{fragment: string, title: string}} props
 */
export function EmbedSnippet({ fragment, title }) {
  const t = text.value.embed.snippet;
  const snippet = embedSnippet(location.href, fragment, title);
  const { field, copy, outcome } = useCopying(snippet);
  return (
    <div class="embed-snippet" ref={reveal}>
      <p class="muted">{t.advice}</p>
      <textarea
        ref={(element) => {
          field.current = element;
        }}
        readOnly
        rows={3}
        value={snippet}
        aria-label={t.label}
        onFocus={(event) => event.currentTarget.select()}
      />
      <div class="row">
        <Button label={t.copy} icon={Copy} onClick={copy} />
        <p class="muted" aria-live="polite">
          {outcome && t[outcome]}
        </p>
      </div>
    </div>
  );
}
