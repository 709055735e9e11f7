import { showNotLoaded, startApp } from "../ui/app.tsx";
import { offerInstallation } from "./installation.ts";
import { keepOffline } from "./offline.ts";
import { fetchShared, receiveFiles } from "./receive-files.ts";
import { reloadAfterUpdates } from "./updates.ts";

// What a share brings is most of the wait, so it does not wait for the words.
const shared = fetchShared();
offerInstallation();
startApp().then(() => {
  receiveFiles(shared);
  // If it cannot be loaded, the next start makes up for that.
  import("./persistence.ts").then(
    ({ protectStorage }) => protectStorage(),
    () => {},
  );
  if (!("serviceWorker" in navigator)) return;
  keepOffline();
  reloadAfterUpdates();
}, showNotLoaded);
