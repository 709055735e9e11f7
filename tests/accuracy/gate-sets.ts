// The pictures of the gate. The 1,500 and more that are seeded show a fault of 1 in 500 nineteen times out of twenty.

/** Below the seed for reporting, so the fonts are those for tuning. */
const SEED = 29;

export const GATE_SETS = {
  "../shared/screenshots": ["screenshots"],
  "../shared/remakes": ["remakes"],
  "../shared/drawings": ["drawings"],
  "../shared/photos": ["givenPhotos"],
  "../shared/everyday": ["givenEveryday"],
  "../shared/rough": ["rough"],
  "../shared/overlaid": ["overlaid"],
  "Game 1, drawn with rare keys and numbers": ["rareLevels", SEED, 60],
  "Calculator 2, all levels drawn": ["drawnLevels", SEED, 2],
  "Game 1, random looks": ["randomLooks", SEED, 1, 120],
  "Calculator 2, random looks": ["randomLooks", SEED, 2, 120],
  "Free looks": ["freeLooks", SEED, 60],
  "Game 1, photos of random looks": ["photosOfRandomLooks", SEED, 1, 50],
  "Calculator 2, photos of random looks": ["photosOfRandomLooks", SEED, 2, 50],
  "Game 1, photos": ["photos", SEED, 60],
  "Calculator 2, photos": ["photos", SEED, 30, { game: 2 }],
  "Game 1, degraded": ["degraded", SEED, 70],
  "Calculator 2, degraded": ["degraded", SEED, 28, 2],
  "Both games, everyday flaws": ["everyday", SEED, 88],
  "Game 1, partly hidden": ["obstructed", SEED, 60],
  "Calculator 2, partly hidden": ["obstructed", SEED, 32, 2],
  "Game 1, damaged": ["damaged", SEED, 300],
  "Calculator 2, damaged": ["damaged", SEED, 300, 2],
  "Free looks, damaged": ["damagedFreeLooks", SEED, 100],
  "Other things": ["otherThings", SEED, 15],
};
