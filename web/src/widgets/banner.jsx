import { X } from "lucide";
import { useState } from "preact/hooks";
import { text } from "../text/text.js";
import { Button } from "./button.jsx";

/**
 * @param {object} props
 * @param {string} props.message
 * @param {boolean} [props.isGoodNews]
 * @param {() => void} [props.onDismiss]
 * @param {import("preact").ComponentChildren} [props.children]
 */
export function Banner({ message, isGoodNews = false, onDismiss, children }) {
  const [isDismissed, setDismissed] = useState(false);
  if (isDismissed) return null;
  return (
    <div class="banner" data-good={isGoodNews} role="alert">
      <p>{message}</p>
      {children}
      <Button
        label={text.value.app.dismiss}
        icon={X}
        iconOnly
        class="quiet"
        onClick={onDismiss ?? (() => setDismissed(true))}
      />
    </div>
  );
}
