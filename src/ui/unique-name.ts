/** The name, with a number after it if it is taken. */
export function uniqueName(name: string, taken: readonly string[]): string {
  const isTaken = (text: string): boolean => taken.some((other) => other.toLowerCase() === text.toLowerCase());
  let unique = name;
  for (let count = 2; isTaken(unique); count++) unique = `${name} (${count})`;
  return unique;
}
