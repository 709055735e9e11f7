import { startApp } from "../ui/app.tsx";
import { offerInstallation } from "./installation.ts";
import { receiveFiles } from "./receive-files.ts";
import { keepOfflineAndFresh } from "./updates.ts";

startApp();
offerInstallation();
receiveFiles();
if ("serviceWorker" in navigator) keepOfflineAndFresh();
