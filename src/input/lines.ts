export interface Line {
  /** From 1. */
  number: number;
  text: string;
}

/**
 * The lines that say something, without their `#` comments. One at a time, since a file can hold millions.
 * `onComment` is given each line that is only a comment.
 */
export function* linesOf(text: string, onComment?: (line: Line) => void): Generator<Line> {
  let number = 0;
  for (const [, line] of text.matchAll(/([^\r\n]*)(?:\r\n?|\n|$)/g)) {
    number++;
    if (line === "") continue;
    const content = withoutComment(line).trimEnd();
    if (content === "" && line.includes("#")) onComment?.({ number, text: line });
    // Text copied from a chat or a forum can bring its code fence along.
    if (content.startsWith("```")) continue;
    // A spreadsheet saves an empty row as its separators, but a lone comma belongs to JSON.
    if (/[^\s,;]/.test(content) || content.trim() === ",") yield { number, text: content };
  }
}

function withoutComment(line: string): string {
  if (!line.includes("#")) return line;
  // The sign in "Level #2" starts no comment.
  const numbered = /^[\s*•-]{0,4}\p{L}{1,12}\.? ?#(?= ?\d)/u.exec(line)?.[0].length ?? 0;
  for (const at of unquoted(line)) if (line[at] === "#" && at >= numbered) return line.slice(0, at);
  return line;
}

/** The indexes of a line's signs, but for those between double quotes. */
export function* unquoted(line: string): Generator<number> {
  let isQuoted = false;
  for (let at = 0; at < line.length; at++) {
    if (!isQuoted) yield at;
    if (line[at] === '"') isQuoted = !isQuoted;
    else if (isQuoted && line[at] === "\\") at++;
  }
}

/** Drops the first line if it passes for a title, and others follow it. */
export function* withoutTitle(
  lines: Generator<Line>,
  isTitle: (text: string) => boolean,
  onTitle?: (line: Line) => void,
): Generator<Line> {
  const [first, second] = [lines.next(), lines.next()];
  if (first.done) return;
  if (second.done || !isTitle(first.value.text)) yield first.value;
  else onTitle?.(first.value);
  if (!second.done) yield second.value;
  yield* lines;
}

export function firstOf(lines: Iterable<Line>, count: number): Line[] {
  const first: Line[] = [];
  for (const line of lines) if (first.push(line) === count) break;
  return first;
}
