import { ChevronLeft } from "lucide";
import { useLayoutEffect } from "preact/hooks";
import { text } from "../text/text.js";
import { Button } from "../widgets/button.jsx";
import { useStage } from "../widgets/stage.js";
import { Telling } from "./telling.jsx";
import "./panels.css";

/** @import { AidProps } from "../widgets/stage.js" */
/** @import { Card } from "./cards.js" */

/** @param {Pick<AidProps, "stage" | "presses"> & {card: Card}} props */
export function CardView({ stage, presses, card }) {
  const { overlays, reveal, onward, back, others = [], ...words } = card;
  useStage(stage, () => ({ status: <Telling {...words} />, overlays, reveal }), [card]);
  useLayoutEffect(() => {
    if (presses > 1) onward?.onClick();
  }, [presses]);

  // The keys keep each button in place from card to card, and with it the keyboard's focus.
  return (
    <div class="tutor-buttons">
      {back && (
        <Button
          key="back"
          label={text.value.tutor.back}
          icon={ChevronLeft}
          iconOnly
          onClick={back}
        />
      )}
      {others.map((button) => (
        <Button key={button.label} {...button} />
      ))}
      {onward && <Button key="onward" {...onward} class="primary" />}
    </div>
  );
}
