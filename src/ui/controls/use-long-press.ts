import { useRef } from "preact/hooks";

const LONG = 500;

interface Handlers {
  onPointerDown: () => void;
  onPointerUp: () => void;
  onPointerLeave: () => void;
  onKeyDown: () => void;
  onContextMenu: (event: Event) => void;
  onClick: () => void;
}

/** The handlers of a button that can be tapped or held. */
export function useLongPress(onTap: () => void, onHold: () => void): Handlers {
  const press = useRef<{ timer?: ReturnType<typeof setTimeout>; wasHeld?: boolean }>({});
  const release = (): void => clearTimeout(press.current.timer);
  function hold(): void {
    press.current.wasHeld = true;
    onHold();
  }
  return {
    onPointerDown() {
      press.current = { timer: setTimeout(hold, LONG) };
    },
    onPointerUp: release,
    onPointerLeave: release,
    onKeyDown() {
      press.current = {};
    },
    onContextMenu: (event) => event.preventDefault(),
    onClick: () => press.current.wasHeld || onTap(),
  };
}
