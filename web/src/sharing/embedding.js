// The HTML that puts a puzzle or a set on another page.

/** @param {string} fragment */
export const canEmbed = (fragment) => /^#\/(play|set)\//.test(fragment);

/** @param {string} text */
const escaped = (text) => text.replace(/[&<>"'\n\r]/g, (symbol) => `&#${symbol.charCodeAt(0)};`);

/**
 * The size is in attributes as well as the style, which some blogs take out.
 * @param {string} site The address of any page of the app.
 * @param {string} fragment A puzzle's or a set's link.
 * @param {string} title What a screen reader calls the frame.
 */
export function embedSnippet(site, fragment, title) {
  const attributes = {
    src: new URL(`embed.html${fragment}`, site).href,
    title,
    width: "760",
    height: "620",
    style: "max-width:100%;border:0",
    loading: "lazy",
  };
  const written = Object.entries(attributes).map(([name, value]) => `${name}="${escaped(value)}"`);
  return `<iframe ${written.join(" ")}></iframe>`;
}
