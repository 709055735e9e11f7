import type { ComponentChildren, JSX } from "preact";
import { isDesktop } from "../device.ts";
import { host } from "../host.ts";
import { linkTo, type Route } from "../router.ts";
import { Button } from "./button.tsx";
import { copy } from "./export.ts";

/** Shares a link on a phone, and copies it elsewhere. A link into the extension would open for nobody else. */
export function LinkButton({
  children,
  ...to
}: Pick<Route, "screen" | "query"> & { children: ComponentChildren }): JSX.Element | null {
  function send(): void {
    const url = linkTo(to);
    if (isDesktop() || !("share" in navigator)) copy(url, "link");
    else
      navigator.share({ url }).catch((error: Error) => (error.name === "AbortError" ? undefined : copy(url, "link")));
  }
  return host.isExtension ? null : (
    <Button icon="share" once onClick={send}>
      {children}
    </Button>
  );
}
