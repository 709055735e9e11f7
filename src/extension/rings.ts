import type { Ring } from "../ui/host.ts";
import type { Box } from "../vision/geometry/shapes.ts";

interface Drawn {
  elements: HTMLElement[];
  /** When the page last moved, or was clicked. */
  disturbedAt: number;
  timer?: ReturnType<typeof setTimeout>;
}

/**
 * Runs in the game's page, so it can use nothing from outside itself. It runs in the extension's own isolated world,
 * reads nothing from the page but its size, and never presses anything.
 *
 * The rings go at once when the page moves or is clicked, since they may then be wrong. They also go unless they are
 * drawn again soon, which is what removes them when the panel closes. Returns the parts of the view that they cover.
 */
export function drawRings(rings: readonly Ring[], capturedAt: number): Box[] {
  // In CSS pixels, and in milliseconds. A game takes a moment to show what a click has done.
  const [BAND, CAPTION, LIFETIME, REACTION] = [6, { width: 120, height: 26 }, 2500, 200];
  const world = globalThis as { calcsnapRings?: Drawn };
  const isFirst = !world.calcsnapRings;
  world.calcsnapRings ??= { elements: [], disturbedAt: 0 };
  const drawn = world.calcsnapRings;
  const clear = (): void => {
    for (const element of drawn.elements.splice(0)) element.remove();
  };
  const disturb = (): void => {
    drawn.disturbedAt = Date.now();
    clear();
  };
  if (isFirst) {
    for (const type of ["pointerdown", "pointerup", "scroll", "resize"]) {
      addEventListener(type, disturb, { capture: true, passive: true });
    }
    for (const type of ["scroll", "resize"]) visualViewport?.addEventListener(type, disturb);
  }
  clear();
  clearTimeout(drawn.timer);
  if (drawn.disturbedAt + REACTION > capturedAt) return [];
  drawn.timer = setTimeout(clear, LIFETIME);

  // A capture shows the visual viewport with its scroll bars, at whatever zoom and pixel density.
  const { offsetLeft = 0, offsetTop = 0, scale = 1 } = visualViewport ?? {};
  const [width, height] = [innerWidth / scale, innerHeight / scale];
  const styled = <T extends HTMLElement>(element: T, css: string): T => {
    element.style.cssText = css.replaceAll(";", " !important;");
    return element;
  };
  return rings.flatMap(({ box, caption }) => {
    const ring = document.documentElement.appendChild(document.createElement("calcsnap-ring"));
    drawn.elements.push(ring);
    // The top layer lies above dialogs and full screen, and ignores the page's transforms, though not its zoom.
    const zoom = ring.currentCSSZoom ?? 1;
    const px = (length: number): string => `${length / zoom}px`;
    styled(
      ring,
      `all: initial; position: fixed; z-index: 2147483647; pointer-events: none; border-radius: ${px(10)};
       left: ${px(offsetLeft + box.left * width)}; top: ${px(offsetTop + box.top * height)};
       width: ${px((box.right - box.left) * width)}; height: ${px((box.bottom - box.top) * height)};
       box-shadow: 0 0 0 ${px(BAND - 2)} #c9f26b, 0 0 0 ${px(BAND)} #1b2124;`,
    );
    ring.popover = "manual";
    ring.showPopover?.();
    if (caption) {
      const label = styled(
        Object.assign(document.createElement("div"), { textContent: caption }),
        `position: absolute; bottom: 100%; left: 0; max-width: ${px(CAPTION.width)}; box-sizing: border-box;
         padding: 0 ${px(8)}; overflow: hidden; border-radius: ${px(8)}; background: #1b2124; color: #c9f26b;
         font: 700 ${px(15)} / ${px(CAPTION.height)} system-ui, sans-serif; white-space: nowrap;`,
      );
      ring.attachShadow({ mode: "closed" }).append(label);
    }

    // With a margin for the ring's round corners, and for a JPEG's blocks.
    const [x, y] = [(BAND + 8) / width, (BAND + 8) / height];
    const { left, top, right, bottom } = box;
    const covered = [
      [left - x, top - y, right + x, top + y],
      [left - x, bottom - y, right + x, bottom + y],
      [left - x, top, left + x, bottom],
      [right - x, top, right + x, bottom],
      ...(caption ? [[left - x, top - y - CAPTION.height / height, left + x + CAPTION.width / width, top]] : []),
    ];
    return covered.map(([left, top, right, bottom]) => ({ left, top, right, bottom }));
  });
}
