import type { PlacedMarks } from "../ui/host.ts";
import type { Box } from "../vision/geometry/shapes.ts";

interface Drawn {
  overlay?: HTMLElement;
  rings: HTMLElement[];
  /** When the page last moved, and when it was last clicked. */
  movedAt: number;
  clickedAt: number;
  /** Whether marks went with a move, so that the last capture was mended in the wrong places. */
  wereLost?: boolean;
  onClick?: () => void;
  timer?: ReturnType<typeof setTimeout>;
}

/**
 * Runs in the game's page, so it can use nothing from outside itself. It runs in the extension's own isolated world,
 * reads nothing from the page but its size and its frames, and never presses anything.
 *
 * The marks go at once when the page moves, and the ring around the next key goes with a click, since they may then be
 * wrong. All go unless they are drawn again soon, which is what removes them when the panel closes. Returns the parts of
 * the view that they cover.
 */
export function drawMarks(placed: readonly PlacedMarks[], capturedAt: number): Box[] {
  // In CSS pixels, and in milliseconds. A game takes a moment to show what a click has done.
  const [BAND, SIZE, LIFETIME, REACTION] = [6, 22, 2500, 200];
  const world = globalThis as { calcsnapMarks?: Drawn };
  const isFirst = !world.calcsnapMarks;
  world.calcsnapMarks ??= { rings: [], movedAt: 0, clickedAt: 0 };
  const drawn = world.calcsnapMarks;
  const clear = (): void => {
    drawn.overlay?.remove();
    drawn.overlay = undefined;
  };
  const onMove = (): void => {
    drawn.movedAt = Date.now();
    drawn.wereLost ||= drawn.overlay !== undefined;
    clear();
  };
  const onClick = (): void => {
    drawn.clickedAt = Date.now();
    for (const ring of drawn.rings.splice(0)) ring.remove();
  };
  const listening = { capture: true, passive: true };
  if (isFirst) {
    for (const target of [window, visualViewport])
      for (const type of ["scroll", "resize"]) target?.addEventListener(type, onMove, listening);
    // A first click in a frame of another site shows only as the page losing the focus to it.
    addEventListener("blur", () => document.activeElement instanceof HTMLIFrameElement && onClick());
  }
  drawn.onClick ??= onClick;
  const listenIn = (page: Document | null): void => {
    for (const type of ["pointerdown", "pointerup"]) page?.addEventListener(type, drawn.onClick ?? onClick, listening);
    for (const frame of page?.querySelectorAll("iframe") ?? []) listenIn(frame.contentDocument);
  };
  // A frame may have come since the last time. The same listener is never added twice.
  listenIn(document);
  const wereLost = drawn.wereLost;
  drawn.wereLost = false;
  clear();
  clearTimeout(drawn.timer);
  if (placed.length === 0 || wereLost || drawn.movedAt + REACTION > capturedAt) return [];
  drawn.timer = setTimeout(clear, LIFETIME);
  const mayRing = drawn.clickedAt + REACTION <= capturedAt;

  // A capture shows the visual viewport with its scroll bars, at whatever zoom and pixel density.
  const { offsetLeft = 0, offsetTop = 0, scale = 1 } = visualViewport ?? {};
  const [width, height] = [innerWidth / scale, innerHeight / scale];
  const add = (parent: Node, name: string, css: string): HTMLElement => {
    const element = parent.appendChild(document.createElement(name));
    element.style.cssText = css.replaceAll(";", " !important;");
    return element;
  };
  // Inside a shadow root, no rule of the page reaches the marks or their backdrop.
  drawn.overlay = add(document.documentElement, "calcsnap-marks", "all: initial; display: contents;");
  const layer = add(
    drawn.overlay.attachShadow({ mode: "open" }),
    "div",
    "all: initial; position: fixed; inset: 0; z-index: 2147483647; pointer-events: none;",
  );
  // The top layer lies above dialogs and full screen, and ignores the page's transforms, though not its zoom.
  layer.popover = "manual";
  layer.showPopover?.();
  const zoom = layer.currentCSSZoom ?? 1;
  const px = (length: number): string => `${length / zoom}px`;

  const covered: DOMRect[] = [];
  for (const { box, marks, isDigit } of placed) {
    const [across, down] = [(box.right - box.left) * width, (box.bottom - box.top) * height];
    const isNext = mayRing && marks.some((mark) => mark.isNext);
    if (isDigit && !isNext) continue;
    const key = add(
      layer,
      "div",
      `position: absolute; left: ${px(offsetLeft + box.left * width)}; top: ${px(offsetTop + box.top * height)};
       width: ${px(across)}; height: ${px(down)}; display: flex; flex-wrap: wrap; gap: 0 ${px(2)};
       place-content: ${isDigit ? "end center" : "space-between start"}; align-items: start;`,
    );
    // The marks straddle a key's edges, and keep below a digit, so that they hide no print.
    const size = Math.min(SIZE, Math.max(14, 0.3 * Math.min(across, down)));
    const margin = isDigit ? `0 0 ${px(-size - 4)}` : `${px(-size / 3)} 0`;
    for (const { text, note, isNext: isFirstPress } of marks) {
      const mark = add(
        key,
        "span",
        `z-index: 1; box-sizing: border-box; min-width: ${px(size)}; margin: ${margin}; padding: 0 ${px(size / 5)};
         border-radius: ${px(size)}; background: ${isFirstPress && isNext ? "#c9f26b" : "#fff"}; color: #1b2124;
         box-shadow: 0 0 0 ${px(1.5)} #1b2124; text-align: center; white-space: nowrap;
         font: 700 ${px(0.7 * size)} / ${px(size)} system-ui, sans-serif;`,
      );
      mark.textContent = note ? `${text} ${note}` : text;
      if (isFirstPress && isNext) mark.className = "next";
    }
    covered.push(...Array.from(key.children, (mark) => mark.getBoundingClientRect()));
    if (!isNext) continue;
    const band = isDigit ? "none" : `0 0 0 ${px(BAND - 2)} #c9f26b, 0 0 0 ${px(BAND)} #1b2124`;
    const ring = add(
      key,
      "calcsnap-ring",
      `position: absolute; inset: 0; border-radius: ${px(10)}; box-shadow: ${band};`,
    );
    drawn.rings.push(isDigit ? key : ring);
    const { x, y, right, bottom } = key.getBoundingClientRect();
    const [left, top, long, tall] = [x - BAND, y - BAND, across + 2 * BAND, down + 2 * BAND];
    if (!isDigit)
      covered.push(
        ...[top, bottom].map((edge) => new DOMRect(left, edge, long, BAND)),
        ...[left, right].map((edge) => new DOMRect(edge, top, BAND, tall)),
      );
  }

  // For the outlines, the ring's round corners and a JPEG's blocks.
  const SPILL = 5;
  return covered.map(({ left, top, right, bottom }) => ({
    left: (left - offsetLeft - SPILL) / width,
    top: (top - offsetTop - SPILL) / height,
    right: (right - offsetLeft + SPILL) / width,
    bottom: (bottom - offsetTop + SPILL) / height,
  }));
}
