import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import type { Code } from "../../input/message.ts";
import { box, cornersOf, isConvex, mapQuad, type Point, type Quad } from "../../vision/geometry/shapes.ts";
import { t } from "../../words/say.ts";
import { arrowStep } from "../controls/arrow-keys.ts";
import { Button } from "../controls/button.tsx";
import { Sheet } from "../controls/sheet.tsx";
import { useObjectUrl } from "../controls/use-object-url.ts";
import { takeFile } from "./intake.ts";
import { Outline } from "./outline.tsx";

const NAMES: Code[] = ["corners.topLeft", "corners.topRight", "corners.bottomRight", "corners.bottomLeft"];
const KEY_STEP = 0.01;

export function CornersSheet({ file, onClose }: { file: Blob; onClose: () => void }): JSX.Element {
  const url = useObjectUrl(file);
  const frame = useRef<HTMLDivElement>(null);
  const [corners, setCorners] = useState<Quad>(cornersOf(box(0.2, 0.15, 0.8, 0.85)));

  function move(index: number, { x, y }: Point): void {
    const inside = { x: Math.max(0, Math.min(1, x)), y: Math.max(0, Math.min(1, y)) };
    setCorners((quad) => mapQuad(quad, (corner) => (corner === quad[index] ? inside : corner)));
  }
  function drag(index: number, event: PointerEvent): void {
    const area = frame.current?.getBoundingClientRect();
    if (!area || !(event.target as Element).hasPointerCapture(event.pointerId)) return;
    move(index, { x: (event.clientX - area.left) / area.width, y: (event.clientY - area.top) / area.height });
  }
  function nudge(index: number, event: KeyboardEvent): void {
    const step = arrowStep(event);
    if (step) move(index, { x: corners[index].x + KEY_STEP * step.x, y: corners[index].y + KEY_STEP * step.y });
  }

  const read = (
    <Button look="primary" disabled={!isConvex(corners)} onClick={() => takeFile(file, corners)}>
      {t("corners.read")}
    </Button>
  );
  return (
    <Sheet title={t("corners.title")} onClose={onClose} actions={read}>
      <p>{t("corners.how")}</p>
      <div class="framed corners" ref={frame}>
        <img src={url} alt={t("corners.picture")} draggable={false} />
        <Outline corners={corners} />
        {corners.map(({ x, y }, index) => (
          <button
            key={NAMES[index]}
            type="button"
            aria-label={t("corners.handle", { corner: t(NAMES[index]) })}
            style={{ left: `${100 * x}%`, top: `${100 * y}%` }}
            onPointerDown={(event) => event.currentTarget.setPointerCapture(event.pointerId)}
            onPointerMove={(event) => drag(index, event)}
            onKeyDown={(event) => nudge(index, event)}
          />
        ))}
      </div>
    </Sheet>
  );
}
