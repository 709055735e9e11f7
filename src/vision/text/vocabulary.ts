import { findKey, labelOf } from "../../calculator/rules/key.ts";
import { type KeyKind, KINDS } from "../../calculator/rules/key-kinds.ts";

/** What a field can say. */
export interface Vocabulary {
  /** What every pattern begins with, such as `GOAL:`, or nothing. */
  caption: string;
  /** As printed, without spaces; `#` stands for any digit. */
  patterns: readonly string[];
  /** The field's value for a text, or undefined if it cannot say that. */
  meaningOf: (text: string) => string | undefined;
}

const LOOK_ALIKES: Record<string, string> = {
  O: "0",
  o: "0",
  l: "1",
  I: "1",
  "|": "1",
  S: "5",
  s: "5",
  B: "8",
  Z: "2",
};

function tidied(text: string): string {
  return text
    .replace(/[\s'‘’"“”_]/g, "")
    .replace(/[—–~]/g, "-")
    .replace(/-+/g, "-");
}

function asDigits(text: string): string {
  return [...text].map((sign) => LOOK_ALIKES[sign] ?? sign).join("");
}

function runs(most: number): string[] {
  return Array.from({ length: most }, (_, index) => "#".repeat(index + 1));
}

/** A whole number, after a caption such as `GOAL:` if one is given. */
export function numberVocabulary(caption: string, digits: number, signs: readonly string[] = [""]): Vocabulary {
  return {
    caption,
    patterns: signs.flatMap((sign) => runs(digits).map((run) => caption + sign + run)),
    meaningOf(text) {
      const tail =
        caption === ""
          ? tidied(text)
          : /^[^:;.]{3,7}[:;.]+(.*)$|^[A-Z0]{3,5}?[LS](.*)$/i.exec(tidied(text))?.slice(1).join("");
      const match = /^(-?)([1-9]\d*|0)$/.exec(asDigits(tail ?? ""));
      return match && signs.includes(match[1]) && match[2].length <= digits && match[0] !== "-0" ? match[0] : undefined;
    },
  };
}

/** The labels of some kinds of key. Calculator 2 prints its words in capitals. */
export function keyVocabulary(kinds: readonly KeyKind[], game: 1 | 2): Vocabulary {
  const patterns = kinds.flatMap((kind) => {
    // A power's x and its raised digit are each scaled to a full line.
    if (kind.label.includes("^")) return [kind.label.replace("x^", "X")];
    const label = game === 2 ? kind.label.replace(/[A-Z][a-z]+/, (word) => word.toUpperCase()) : kind.label;
    const numbers = runs(kind.number === "digit" ? 1 : 3).flatMap((run) =>
      kind.number === "signed" ? [run, `-${run}`] : [run],
    );
    return label
      .split("#")
      .reduce<string[]>(
        (heads, part, index) =>
          heads.flatMap((head) => (index === 0 ? [part] : numbers.map((number) => head + number + part))),
        [""],
      );
  });
  const hasPowers = kinds.includes(KINDS.square) && !kinds.includes(KINDS.multiply);

  function meaningOf(text: string): string | undefined {
    const plain = tidied(text)
      .replace(/^[lI1|]nv[1lI][0O]$/, "Inv10")
      .replace(/^[[(]\+[\])]/, "[+]");
    for (const spelling of [plain, asDigits(plain), ...(hasPowers ? [plain.replace(/^x+/i, "x^")] : [])]) {
      // One letter is a shorthand for typing; on a key it is a misreading.
      const key = /^[a-z<>]{1,2}$/i.test(spelling) && spelling !== "<<" ? undefined : findKey(spelling);
      if (key && kinds.includes(key.kind) && !(key.kind.raised && /^-?0\d*[1-9]/.test(key.numbers[0])))
        return labelOf(key);
    }
    return undefined;
  }
  return { caption: "", patterns, meaningOf };
}

export function either(one: Vocabulary, other: Vocabulary): Vocabulary {
  return {
    caption: "",
    patterns: [...one.patterns, ...other.patterns],
    meaningOf: (text) => one.meaningOf(text) ?? other.meaningOf(text),
  };
}
