import { useEffect, useMemo, useState } from "preact/hooks";
import type { Sighting } from "../../coach/level/sighting.ts";
import { blobOf, type StoredPicture } from "../../storage/pictures.ts";
import { pictures } from "../stores.ts";

export interface ShownPicture {
  url: string;
  /** Its height over its width. */
  ratio: number;
}

/** A sighting's picture, once it has been fetched. It arrives a moment after its level, and may have been given up. */
export function usePicture(sighting: Sighting | undefined): ShownPicture | undefined {
  const id = sighting?.picture;
  const [loaded, setLoaded] = useState<{ id: string; picture: StoredPicture }>();
  const picture = loaded?.id === id ? loaded?.picture : undefined;
  const saved = pictures.arrivals.value;
  // biome-ignore lint/correctness/useExhaustiveDependencies: any new picture may be this one
  useEffect(() => {
    if (id && !picture) pictures.load(id).then((found) => found && setLoaded({ id, picture: found }));
  }, [id, saved]);
  const shown = useMemo(
    () => picture && { url: URL.createObjectURL(blobOf(picture)), ratio: picture.ratio },
    [picture],
  );
  useEffect(() => () => shown && URL.revokeObjectURL(shown.url), [shown]);
  return shown;
}
