// Random taps in the editor, against a model of what a calculator's user expects.
import { expect, it } from "vitest";
import { seeded } from "../../scripts/drawing/random.ts";
import { textOf } from "../../src/calculator/draft.ts";
import { typedInto } from "../../src/coach/editing/typist.ts";
import { openDoubts } from "../../src/coach/level/record.ts";
import { LEVEL_184, LEVEL_199, SEED } from "../support/levels.ts";
import { newPhone } from "../support/phone.ts";

const FIELDS = ["start", "goals", "moves", "cells.1"];
const textsIn = (puzzle) => Object.fromEntries(FIELDS.map((field) => [field, textOf(puzzle, field)]));

function editorOn(phone) {
  let typist = { draft: phone.record.puzzle, gesture: "test " };
  return (input) => {
    const next = typedInto(phone.record, typist, input);
    typist = next.typist;
    if (next.action) phone.act(next.action);
  };
}

/** `kept` is what the next digit follows. A field is `fresh` until something has been typed in it. */
function newModel(texts, doubts) {
  let [now, field, kept, isFresh, isChanged] = [{ texts, doubts }, undefined, "", true, false];
  const past = [];
  function write(text) {
    if (text !== now.texts[field] || now.doubts.includes(field)) {
      if (!isChanged) past.push(now);
      isChanged = true;
    }
    now = { texts: { ...now.texts, [field]: text }, doubts: now.doubts.filter((other) => other !== field) };
  }
  function type(text) {
    write(text);
    [kept, isFresh] = [text, false];
  }
  return {
    get now() {
      return now;
    },
    choose(next) {
      const text = now.texts[next];
      isChanged &&= next === field;
      field = next;
      [kept, isFresh] = /(-|=>)$/.test(text) ? [text, false] : ["", true];
    },
    digit(digit) {
      const most = field === "moves" ? 2 : 6;
      if (/\d*$/.exec(kept)[0].length < most) type(kept + digit);
    },
    arrow() {
      const number = isFresh ? now.texts[field] : kept;
      if (field === "cells.1" && /^\d+$/.test(number)) type(`${number}=>`);
    },
    flip() {
      if (field !== "start" && field !== "goals") return;
      const text = now.texts[field];
      const flipped = text.startsWith("-") ? text.slice(1) : `-${text}`;
      if (!isFresh || text === "") return type(flipped);
      write(flipped);
      kept = flipped.startsWith("-") ? "-" : "";
    },
    erase: () => type(isFresh ? "" : kept.replace(/(=>|.)$/, "")),
    undo() {
      const before = now;
      now = past.pop() ?? now;
      if (JSON.stringify(before.texts) !== JSON.stringify(now.texts)) [kept, isFresh] = ["", true];
      if (now !== before) isChanged = false;
    },
  };
}

it("digits, ±, the arrow, Erase and Undo do what a calculator's user expects, and settle what they type in", () => {
  const random = seeded(SEED);
  for (let runs = 0; runs < 150; runs++) {
    const phone = newPhone();
    phone.read(LEVEL_199, { moves: "6", "cells.1": "7", goals: "3501" });
    const [input, model, log] = [editorOn(phone), newModel(textsIn(phone.record.puzzle), openDoubts(phone.record)), []];
    const taps = {
      choose: (field) => input({ type: "choose", field }),
      digit: (_, sign) => input({ type: "sign", sign }),
      arrow: () => input({ type: "sign", sign: "=>" }),
      flip: () => input({ type: "flip sign" }),
      erase: () => input({ type: "erase" }),
      undo: () => phone.act({ type: "undone" }),
    };
    for (let step = 0; step < 20; step++) {
      const name = step === 0 ? "choose" : random.pick([...Object.keys(taps), "digit", "digit"]);
      const [field, digit] = [random.pick(FIELDS), random.pick(["6", "7", "3"])];
      log.push(name === "choose" ? field : name === "digit" ? digit : name);
      taps[name](field, digit);
      model[name](name === "choose" ? field : digit);
      expect({ texts: textsIn(phone.record.puzzle), doubts: openDoubts(phone.record) }, log.join(" ")).toEqual(
        model.now,
      );
    }
  }
});

it("typing one more goal leaves the doubt about those that were read", () => {
  const phone = newPhone();
  phone.read(LEVEL_184, { goals: "49 11" });
  const input = editorOn(phone);
  for (const one of [{ type: "choose", field: "goals" }, { type: "add goal" }, { type: "sign", sign: "9" }]) input(one);
  expect([phone.record.puzzle.goals, openDoubts(phone.record)]).toEqual([["49", "11", "9"], ["goals"]]);
});
