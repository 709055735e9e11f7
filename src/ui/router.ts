/** Routes live in the URL's hash, so the app works from any folder of any static host. */
import { signal } from "@preact/signals";

export interface Route {
  screen: string;
  query: string;
  /** The level that this step of the browser's history shows, and whether storage took it. A link has neither. */
  entryId?: string;
  isStored?: boolean;
  /** Whether the step before this one is that level's own screen. */
  isAboveLevel?: boolean;
  /** The collection that the level was opened from, its place there, and what had been searched for. */
  within?: { id: string; index: number; sought?: string };
  /** What has been chosen on the screen, and is to last through a reload. */
  choices?: Record<string, boolean>;
}

function routeInAddress(): Route {
  const [, screen, query] = /^#?\/?([^?]*)\??(.*)$/s.exec(location.hash) ?? [];
  const { entryId, isStored, isAboveLevel, within, choices } = history.state ?? {};
  return { screen, query, entryId, isStored, isAboveLevel, within, choices };
}

export const route = signal(routeInAddress());

function hrefOf({ screen, query }: Pick<Route, "screen" | "query">): string {
  return `#/${screen}${query && `?${query}`}`;
}

export function linkTo(to: Pick<Route, "screen" | "query">): string {
  return new URL(hrefOf(to), location.href).href;
}

/** How to close each thing that lies over the screen, the topmost last. Each has a step of history, for Back to take. */
let layers: (() => void)[] = [];
/** A step back takes a moment, and what is written meanwhile would be lost. */
let isGoingBack = false;
let isPushOwed = false;

const depthInHistory = (): number => history.state?.depth ?? 0;

function write(how: "push" | "replace", depth: number): void {
  const { screen, query, ...state } = route.peek();
  try {
    history[`${how}State`]({ ...state, depth }, "", hrefOf({ screen, query }));
  } catch {
    // Safari limits how often the address may change. The screen need not wait for it.
  }
}

/** Brings the browser's history into line with the route and the layers. */
function sync(): void {
  if (isGoingBack) return;
  const depth = depthInHistory();
  if (depth > (isPushOwed ? 0 : layers.length)) {
    isGoingBack = true;
    history.go((isPushOwed ? 0 : layers.length) - depth);
    return;
  }
  write(isPushOwed ? "push" : "replace", depth);
  isPushOwed = false;
  for (let next = depth + 1; next <= layers.length; next++) write("push", next);
}

function closeLayersFrom(depth: number): void {
  const closing = layers.slice(depth);
  layers = layers.slice(0, depth);
  for (const close of closing.reverse()) close();
}

addEventListener("popstate", () => {
  const wasOurs = isGoingBack;
  isGoingBack = false;
  if (!wasOurs) {
    // A link that is opened over a layer makes a step of its own, which has no state yet.
    const isOutOfLayer = history.state !== null && depthInHistory() < layers.length;
    closeLayersFrom(isOutOfLayer ? depthInHistory() : 0);
    if (!isOutOfLayer) route.value = routeInAddress();
  }
  sync();
});
// After a reload, the steps of layers are still there.
if (depthInHistory() > 0) sync();

export function navigate(to: Partial<Route>, how: "push" | "replace" = "push"): void {
  if (how === "push") closeLayersFrom(0);
  isPushOwed ||= how === "push";
  route.value = { screen: "", query: "", ...to };
  sync();
}

/** Lets Back close something. Returns what to call when it closes by itself. */
export function addLayer(close: () => void): () => void {
  layers = [...layers, close];
  sync();
  return () => {
    layers = layers.filter((other) => other !== close);
    // One sheet often gives way to another, which can keep the step.
    setTimeout(sync);
  };
}
