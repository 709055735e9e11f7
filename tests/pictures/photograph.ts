// Simulates a camera pointed at a phone. It shares no geometry with the reader: each pixel's ray is traced to the screen.
import sharp from "sharp";
import { clutter } from "./clutter.ts";

const radians = (degrees) => (degrees * Math.PI) / 180;

/** The phone's right, down and forward directions after a roll, and a tilt about an axis in the picture's plane. */
function poseOf(roll, tilt, axisAngle) {
  const axis = [Math.cos(axisAngle), Math.sin(axisAngle), 0];
  const tilted = ([x, y, z]) => {
    const along = (axis[0] * x + axis[1] * y) * (1 - Math.cos(tilt));
    const crossed = [axis[1] * z, -axis[0] * z, axis[0] * y - axis[1] * x];
    return [x, y, z].map(
      (value, index) => value * Math.cos(tilt) + crossed[index] * Math.sin(tilt) + axis[index] * along,
    );
  };
  return [
    [Math.cos(roll), Math.sin(roll), 0],
    [-Math.sin(roll), Math.cos(roll), 0],
    [0, 0, 1],
  ].map(tilted);
}

/** A JPEG with clutter, tilt up to 20°, a colour cast, uneven light, glare, moiré, blur and noise; some lie on their side. */
export async function photograph(bytes, random, { width = 1500, height = 2000, upright = false } = {}) {
  const tall = Math.round(height * random.between(0.48, 0.78));
  const { data: screen, info } = await sharp(bytes)
    .resize({ height: tall })
    .removeAlpha()
    .toColourspace("srgb")
    .raw({ depth: "uchar" })
    .toBuffer({ resolveWithObject: true });
  const scene = await clutter(random, width, height).removeAlpha().raw().toBuffer();
  const [right, down, forward] = poseOf(
    radians(random.between(-15, 15)),
    radians(random.between(0, 20)),
    random.between(0, 7),
  );
  const focus = 0.85 * height;
  const [middleX, middleY] = [width * random.between(0.46, 0.54), height * random.between(0.47, 0.53)];
  const bezel = 0.04 * info.width;

  const night = random.chance(0.25) ? [1, random.between(0.8, 0.92), random.between(0.55, 0.75)] : [1, 1, 1];
  const exposure = random.between(0.75, 1.08);
  const cast = night.map((gain) => gain * exposure * random.between(0.86, 1.1));
  const slope = [random.between(-0.3, 0.3), random.between(-0.3, 0.3)];
  const glare = {
    x: width * random.between(0.3, 0.7),
    y: height * random.between(0.2, 0.8),
    radius: height * random.between(0.05, 0.16),
    strength: random.chance(0.6) ? random.between(0.15, 0.5) : 0,
  };
  const moire = {
    depth: random.chance(0.6) ? random.between(0.02, 0.08) : 0,
    across: random.between(-0.6, 0.6),
    down: random.between(0.1, 0.6),
  };

  for (let y = 0, at = 0; y < height; y++) {
    for (let x = 0; x < width; x++, at += 3) {
      const [rayX, rayY] = [x - middleX, y - middleY];
      const reach = (focus * forward[2]) / (rayX * forward[0] + rayY * forward[1] + focus * forward[2]);
      const [hitX, hitY, hitZ] = [rayX * reach, rayY * reach, focus * (reach - 1)];
      const u = hitX * right[0] + hitY * right[1] + hitZ * right[2] + info.width / 2;
      const v = hitX * down[0] + hitY * down[1] + hitZ * down[2] + info.height / 2;
      const onScreen = u >= 0 && v >= 0 && u < info.width - 1 && v < info.height - 1;
      const onPhone = u > -bezel && v > -bezel && u < info.width + bezel && v < info.height + bezel;
      const light = 1 + slope[0] * (x / width - 0.5) + slope[1] * (y / height - 0.5);
      const veil = onPhone
        ? glare.strength * Math.exp(-((x - glare.x) ** 2 + (y - glare.y) ** 2) / (2 * glare.radius ** 2))
        : 0;
      for (let channel = 0; channel < 3; channel++) {
        let value = onPhone ? 14 : scene[at + channel];
        if (onScreen) {
          const above = ((v | 0) * info.width + (u | 0)) * 3 + channel;
          const below = above + info.width * 3;
          const [across, along] = [u - (u | 0), v - (v | 0)];
          value =
            (screen[above] * (1 - across) + screen[above + 3] * across) * (1 - along) +
            (screen[below] * (1 - across) + screen[below + 3] * across) * along;
          value *= 1 + moire.depth * Math.sin(u * moire.across + v * moire.down + 0.6 * channel);
        }
        value = Math.min(255, value * cast[channel] * light);
        scene[at + channel] = value + (255 - value) * veil;
      }
    }
  }

  const raw = { raw: { width, height, channels: 3 } };
  const soft = await sharp(scene, raw)
    .blur({ sigma: (random.between(0.5, 1.7) * height) / 2000, precision: "float" })
    .raw()
    .toBuffer();
  const noise = random.between(2, 9);
  const grain = Array.from({ length: 100_003 }, () => noise * (random.between(-1, 1) + random.between(-1, 1)));
  const noisy = new Uint8ClampedArray(soft.length);
  for (let at = 0; at < soft.length; at++) noisy[at] = soft[at] + grain[at % grain.length];

  const [angle, orientation] = upright
    ? [0, 1]
    : random.pick([
        [0, 1],
        [0, 1],
        [0, 1],
        [270, 6],
        [90, 8],
        [90, 1],
        [180, 1],
        [270, 1],
      ]);
  const turned = await sharp(noisy, raw).rotate(angle).raw().toBuffer({ resolveWithObject: true });
  return sharp(turned.data, { raw: turned.info })
    .withMetadata({ orientation })
    .jpeg({ quality: random.whole(55, 92) })
    .toBuffer();
}
