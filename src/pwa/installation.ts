import { host } from "../ui/host.ts";

export function offerInstallation(): void {
  // Only iOS has this property, and it has no prompt. It is true once the app is installed.
  if ("standalone" in navigator && !navigator.standalone && navigator.maxTouchPoints > 0)
    host.installation.value = { how: "ios" };

  function withdraw(): void {
    host.installation.value = undefined;
  }
  addEventListener("appinstalled", withdraw);
  addEventListener("beforeinstallprompt", (event) => {
    event.preventDefault();
    // A prompt can be shown only once.
    const run = (): Promise<void> => (event as Event & { prompt: () => Promise<void> }).prompt().finally(withdraw);
    host.installation.value = { how: "prompt", run };
  });
}
