import { text } from "../../text/text.js";

const FIELDS = /** @type {const} */ (["title", "author", "copyright"]);
const LONGEST = 200;

/** @param {{editor: import("./editor.js").Editor}} props */
export function CreditsPanel({ editor }) {
  return FIELDS.map((name) => (
    <label key={name} class="studio-credit">
      <span class="muted">{text.value.studio.credits[name]}</span>
      <input
        type="text"
        maxLength={LONGEST}
        value={editor.credits.value[name]}
        onInput={(event) => editor.changeCredits({ [name]: event.currentTarget.value })}
      />
    </label>
  ));
}
