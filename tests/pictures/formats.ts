import { crc32 } from "node:zlib";
import sharp from "sharp";
import { draw } from "../../scripts/drawing/draw.ts";
import { LEVEL_199 } from "../support/levels.ts";

export const FORMATS = {
  "a palette PNG": (image) => image.png({ palette: true }),
  "a 16-bit PNG": (image) => image.toColourspace("rgb16").png(),
  "a transparent PNG": (image) => image.ensureAlpha().extend({ top: 40, left: 40, background: "#0000" }).png(),
  "a progressive JPEG": (image) => image.jpeg({ progressive: true }),
  "a JPEG turned by EXIF": (image) => image.rotate(270).withMetadata({ orientation: 6 }).jpeg(),
  "a wide-gamut JPEG": (image) => image.withIccProfile("p3").jpeg(),
  WebP: (image) => image.webp(),
  AVIF: (image) => image.avif({ effort: 0 }),
  GIF: (image) => image.gif(),
};

const firstHalf = (bytes) => bytes.subarray(0, bytes.length >> 1);

async function claimingToBe(width, height) {
  const png = await draw(LEVEL_199, { width: 50 });
  png.writeUInt32BE(width, 16);
  png.writeUInt32BE(height, 20);
  png.writeUInt32BE(crc32(png.subarray(12, 29)), 29);
  return png;
}

/** The container of a HEIC photo, which no decoder here can open. */
async function heic() {
  const avif = await sharp(await draw(LEVEL_199, { width: 50 }))
    .avif({ effort: 0 })
    .toBuffer();
  return Buffer.from(avif.toString("latin1").replaceAll("avif", "heic").replace("av01", "hvc1"), "latin1");
}

export const BAD_PICTURES = {
  "an empty file": { make: async () => Buffer.alloc(0), message: "empty" },
  "a cut-off PNG": { make: async () => firstHalf(await draw(LEVEL_199)), message: "PNG picture is damaged or cut off" },
  "a cut-off JPEG": {
    make: async () =>
      firstHalf(
        await sharp(await draw(LEVEL_199))
          .jpeg()
          .toBuffer(),
      ),
    message: "JPEG picture is damaged or cut off",
  },
  "a small PNG that claims to be huge": {
    make: () => claimingToBe(30_000, 30_000),
    message: "limit of 120 megapixels",
  },
  "a PNG of one endless row": { make: () => claimingToBe(20_000_000, 1), message: "20,000 pixels on a side" },
  "41 MB": {
    make: async () => Buffer.concat([await draw(LEVEL_199), Buffer.alloc(41 * 2 ** 20)]),
    message: "limit of 40 MB",
  },
  HEIC: { make: heic, message: "Save it as JPEG" },
  "a file of another kind": {
    make: async () => Buffer.from("\x7fELF\0\0\0\0"),
    message: "picture in a known format",
  },
};
