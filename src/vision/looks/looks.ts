import { GAME_1 } from "./game1.ts";
import { GAME_2 } from "./game2.ts";
import type { Look } from "./look.ts";

export const LOOKS: readonly Look[] = [GAME_1, GAME_2];
