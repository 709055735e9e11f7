import { canReadPictures, isDesktop } from "./device.ts";
import { host } from "./host.ts";

/** Phones cannot share a screen, and a few say that they can. */
export function canShareWindow(): boolean {
  return navigator.mediaDevices?.getDisplayMedia !== undefined && isDesktop();
}

/** Plain HTTP has no live view. */
export function canFollow(): boolean {
  return canReadPictures.value && (host.tab !== undefined || navigator.mediaDevices !== undefined);
}
