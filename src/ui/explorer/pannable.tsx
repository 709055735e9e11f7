import Panzoom, { type PanzoomObject } from "@panzoom/panzoom";
import type { JSX } from "preact";
import { useEffect, useMemo, useRef } from "preact/hooks";
import type { Point } from "../../calculator/explorer/layout.ts";
import { t } from "../../words/say.ts";
import type { DrawnGraph } from "../../workers/explorer.worker.ts";
import { arrowStep } from "../controls/arrow-keys.ts";
import { Button } from "../controls/button.tsx";
import { useObjectUrl } from "../controls/use-object-url.ts";

/** The scales at which it opens. At the least, its labels are still 11 px high. */
const OPENING = { least: 0.85, most: 1.25 };
const SCALE = { least: 0.08, most: 3, step: 1.4 };
const KEY_STEP = 60;
/** How far from the frame's edge a node's middle is kept, in the drawing's pixels. */
const INSET = { x: 50, y: 34 };

interface View extends Point {
  scale: number;
}

/** Panzoom scales about the picture's middle. These two turn its numbers into places in the frame, and back. */
function placeOf(point: Point, { x, y, scale }: View, { width, height }: DrawnGraph): Point {
  return { x: width / 2 + scale * (point.x - width / 2 + x), y: height / 2 + scale * (point.y - height / 2 + y) };
}

function viewWith(point: Point, at: Point, scale: number, drawing: DrawnGraph): View {
  const unmoved = placeOf(point, { x: 0, y: 0, scale }, drawing);
  return { x: (at.x - unmoved.x) / scale, y: (at.y - unmoved.y) / scale, scale };
}

/** As much of the solutions as is legible, from the top down. */
function openingView(drawing: DrawnGraph, { clientWidth, clientHeight }: Element): View {
  const { marked } = drawing;
  const [left, right] = [Math.min, Math.max].map((end) => end(...marked.map(({ x }) => x)));
  const [across, down] = [right - left + 2 * INSET.x, Math.max(...marked.map(({ y }) => y)) + INSET.y];
  const scale = Math.max(OPENING.least, Math.min(OPENING.most, clientWidth / across, clientHeight / down));
  const top = { x: clientWidth / 2, y: INSET.y * scale };
  const [start] = marked;
  // The solutions are in the middle if they fit. The start is in view in any case.
  const reach = Math.max(0, top.x / scale - INSET.x);
  const x = Math.max(start.x - reach, Math.min(start.x + reach, (left + right) / 2));
  return viewWith({ x, y: start.y }, top, scale, drawing);
}

/** Zooms about the node of a solution that is nearest to the middle, and brings that into the frame. */
function zoomedView(now: View, by: number, drawing: DrawnGraph, { clientWidth, clientHeight }: Element): View {
  const scale = Math.max(SCALE.least, Math.min(SCALE.most, now.scale * by));
  const gap = (point: Point): number => {
    const { x, y } = placeOf(point, now, drawing);
    return Math.hypot(x - clientWidth / 2, y - clientHeight / 2);
  };
  const nearest = drawing.marked.reduce((best, point) => (gap(point) < gap(best) ? point : best));
  const { x, y } = placeOf(nearest, now, drawing);
  const within = (place: number, inset: number, side: number): number => Math.max(inset, Math.min(side - inset, place));
  const at = { x: within(x, INSET.x * scale, clientWidth), y: within(y, INSET.y * scale, clientHeight) };
  return viewWith(nearest, at, scale, drawing);
}

const useSvg = (svg: string): string => useObjectUrl(useMemo(() => new Blob([svg], { type: "image/svg+xml" }), [svg]));

export function Pannable({ drawing, description }: { drawing: DrawnGraph; description: string }): JSX.Element {
  const [light, dark] = [useSvg(drawing.light), useSvg(drawing.dark)];
  const frame = useRef<HTMLDivElement>(null);
  const panzoom = useRef<PanzoomObject>(undefined);

  useEffect(() => {
    if (!frame.current) return;
    const { x, y, scale } = openingView(drawing, frame.current);
    const limits = { minScale: SCALE.least, maxScale: SCALE.most };
    const picture = frame.current.firstElementChild as HTMLElement;
    const instance = Panzoom(picture, { canvas: true, ...limits, startScale: scale, startX: x, startY: y });
    panzoom.current = instance;
    frame.current.addEventListener("wheel", instance.zoomWithWheel);
    return () => instance.destroy();
  }, [drawing]);

  function zoom(by: number): void {
    const instance = panzoom.current;
    if (!instance || !frame.current) return;
    const { x, y, scale } = zoomedView(
      { ...instance.getPan(), scale: instance.getScale() },
      by,
      drawing,
      frame.current,
    );
    instance.zoom(scale, { animate: false });
    instance.pan(x, y);
  }
  function pan(event: KeyboardEvent): void {
    const step = arrowStep(event);
    const reach = KEY_STEP / (panzoom.current?.getScale() ?? 1);
    if (step) panzoom.current?.pan(-step.x * reach, -step.y * reach, { relative: true });
  }
  return (
    <div class="graph" role="toolbar" aria-label={t("graph.label")} onKeyDown={pan}>
      <div ref={frame}>
        <picture>
          <source srcset={dark} media="(prefers-color-scheme: dark)" />
          <img src={light} width={drawing.width} height={drawing.height} alt={description} draggable={false} />
        </picture>
      </div>
      <div class="buttons">
        <Button icon="plus" label={t("graph.zoomIn")} onClick={() => zoom(SCALE.step)} />
        <Button icon="minus" label={t("graph.zoomOut")} onClick={() => zoom(1 / SCALE.step)} />
        <Button icon="undo" label={t("graph.reset")} onClick={() => panzoom.current?.reset({ animate: false })} />
      </div>
    </div>
  );
}
