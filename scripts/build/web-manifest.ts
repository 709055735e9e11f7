import type { ManifestOptions } from "vite-plugin-pwa";

export const WEB_MANIFEST: Partial<ManifestOptions> = {
  name: "Calcsnap",
  short_name: "Calcsnap",
  description: "Snap a level of Calculator: The Game and see the shortest way to win.",
  start_url: "./",
  scope: "./",
  display: "standalone",
  background_color: "#f5f1e7",
  theme_color: "#f5f1e7",
  icons: [
    { src: "icon-192.png", sizes: "192x192", type: "image/png" },
    { src: "icon-512.png", sizes: "512x512", type: "image/png" },
    { src: "icon-maskable.png", sizes: "512x512", type: "image/png", purpose: "maskable" },
  ],
  share_target: {
    action: "share",
    method: "POST",
    enctype: "multipart/form-data",
    params: { files: [{ name: "picture", accept: ["image/*"] }] },
  },
  file_handlers: [
    {
      action: "./",
      accept: {
        "image/png": [".png"],
        "image/jpeg": [".jpg", ".jpeg"],
        "image/webp": [".webp"],
        "image/avif": [".avif"],
        "image/gif": [".gif"],
      },
    },
  ],
};
