import { Camera, Images, ScanLine } from "lucide";
import { FileButton } from "./button.jsx";
import { goWithPicture } from "./handover.js";

/**
 * Each starts a scan. A touch screen has one for its camera, and one for screenshots.
 * @param {{camera: string, gallery: string, file: string, class?: string}} props Their labels, and
 *   the first one's class.
 */
export function ScanButtons({ camera, gallery, file, class: first }) {
  const picker = {
    accept: "image/*",
    onFile: (/** @type {File} */ picture) => goWithPicture("scan", picture),
  };
  if (!matchMedia("(pointer: coarse)").matches)
    return <FileButton {...picker} label={file} icon={ScanLine} class={first} />;
  return (
    <>
      <FileButton {...picker} label={camera} icon={Camera} class={first} fromCamera />
      <FileButton {...picker} label={gallery} icon={Images} />
    </>
  );
}
