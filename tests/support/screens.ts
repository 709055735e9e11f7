// The way to every screen and sheet: a route, and what a player does there.

import { draw } from "../../scripts/drawing/draw.ts";
import { packCalendar } from "../../src/advent/calendar-link.ts";
import { withIcon } from "../../src/advent/edits.ts";
import { EXIT_2020 } from "../../src/advent/exit-2020.ts";
import { overlay } from "../pictures/degrade.ts";
import { LINK_199, picture199 } from "./app.ts";
import { LEVEL_199 } from "./levels.ts";
import { wordsIn } from "./words.ts";

const EXPLORE = LINK_199.replace("level?", "explore?");
const STORE = "#/level?start=1&goals=1111&moves=4&keys=,Store,,,[%2B]1,x^2,,x-3";
const GAME_2 = "#/level?start=54&goals=49,11,MATH&moves=3&keys=,Lock,,Digit%2B6,Sort>,ABC,,/5";

const HAND = "#/24?cards=3+3+8+8";
export const SLIPPED = `#/advent?calendar=${packCalendar({ ...withIcon(EXIT_2020, 10, 0, "triangle"), name: "Ours" })}`;

const tapping =
  (...names) =>
  async ({ tap }) => {
    for (const name of names) await tap(name);
  };
const picking =
  (make, text, ...names) =>
  async (player) => {
    await player.pick(make());
    await player.see(text);
    await tapping(...names)(player);
  };
const choosing =
  (name, selector) =>
  async ({ page, choose }) => {
    await choose(name);
    await page.locator(selector).first().waitFor();
  };
const unfolding =
  (summary, text) =>
  async ({ page, see }) => {
    await page.getByText(summary, { exact: true }).click();
    await see(text);
  };
const waitingFor =
  (selector) =>
  ({ page }) =>
    page.locator(selector).first().waitFor();
const seeing =
  (text) =>
  ({ see }) =>
    see(text);
const inTurn =
  (...steps) =>
  async (player) => {
    for (const step of steps) await step(player);
  };
const hintsIn = (t) =>
  inTurn(tapping(t("common.more")), ({ choose }) => choose(t("play.hints")), tapping(t("common.close")));
export const withHints = hintsIn(wordsIn("en"));
export const withFinger = async () =>
  overlay(await picture199(), '<rect x=".66" y=".73" width=".34" height=".15" fill="#e0ac8c"/>');
const notTheGame = async () =>
  overlay(await picture199(), '<rect y=".3" width="1" height=".7" fill="#58a"/><circle r=".9" fill="#da5"/>');

/** `t` gives the words of the language that the app is in. */
export function screensIn(t) {
  const editing = (name, ...then) => tapping(t("common.edit"), new RegExp(`^${name}`, "i"), ...then);
  const solved = (moves) => t("play.winIn", { moves });
  const levels = t("collection.levels", { count: 2 });
  const card = (number) => `${t("game.card")} ${number}`;
  const more = t("common.more");
  const hints = hintsIn(t);
  const secondDoor = new RegExp(`^${t("calendar.door", { row: 2, door: 2, state: "|", icons: "" }).split("|")[0]}`);
  return {
    home: ["", seeing(t("home.stuck"))],
    "the menu": ["", inTurn(tapping(more), seeing(t("backup.save")))],
    "a returning player": [LINK_199, tapping(t("common.home"))],
    "my levels": [LINK_199, inTurn(tapping(t("common.home"), t("home.allMine")), seeing(t("collection.mine")))],
    "the working": ["", picking(picture199, solved(6), t("play.why", { number: 1, press: "7" }))],
    "the picture": ["", inTurn(picking(picture199, solved(6), t("common.edit")), waitingFor(".pictured img"))],
    doubts: ["", inTurn(picking(withFinger, t("ask.key")), waitingFor(".pictured img"))],
    "a won level": ["", picking(() => draw(LEVEL_199, { screen: "won" }), t("advice.won"))],
    corners: ["", picking(notTheGame, t("corners.offer"), t("corners.offer"))],
    "a lost picture": ["", picking(() => draw({ ...LEVEL_199, moves: 1 }), t("doubt.checkReading"))],
    "a conflict": [
      "",
      inTurn(
        picking(picture199, solved(6)),
        editing(t("field.moves"), "7", t("common.done"), t("editor.showAnswer")),
        tapping(t("common.home")),
        picking(picture199, t("doubt.conflict")),
      ),
    ],
    "hints in a collection": [
      "",
      inTurn(
        ({ choose }) => choose(t("play.hints")),
        picking(
          () => "0 3 8 +2 +3\n0 2 2 +1",
          levels,
          new RegExp(`^${t("level.place", { number: 1 })}`),
          t("offer.last"),
        ),
      ),
    ],
    "a level file": ["", picking(() => "0 3 8 '+2, +3'\n1 2 3 'Revrse'\n0 2 2 '+1'", levels)],
    "a collection's menu": ["", picking(() => "0 3 8 +2\n0 2 2 +1", levels, more)],
    "a broken link": ["#/level?start=x", seeing(t("where.link"))],
    camera: ["#/camera", seeing(t("intake.choose"))],
    "an empty draft": ["", inTurn(tapping(t("home.typeItIn")), waitingFor(".pad"))],
    "other solutions": [
      LINK_199,
      inTurn(tapping(more, t("play.others")), seeing(t("answer.count", { digits: 5, count: 5, moves: 6 }))),
    ],
    holds: [STORE, seeing(t("answer.hold"))],
    "Calculator 2": [GAME_2, waitingFor(".timeline")],
    hints: [
      LINK_199,
      inTurn(hints, tapping(t("offer.last"), t("offer.waypoint"), t("offer.counts"), t("offer.press"))),
    ],
    "hints for a place": [GAME_2, inTurn(hints, ({ key }) => key("Lock"))],
    more: [LINK_199, tapping(more)],
    "a wrong turn": [
      LINK_199,
      inTurn(
        hints,
        ...[1, 2, 3].map(
          () =>
            ({ key }) =>
              key("Inv10"),
        ),
        seeing(t("play.lost", { key: "CLR" })),
      ),
    ],
    "a question": [
      GAME_2,
      inTurn(
        tapping(t("position.title")),
        ({ type }) => type(t("position.display"), "45"),
        ({ type }) => type(t("position.moves"), "1"),
        tapping(t("position.go")),
        seeing(t("question.lock")),
      ),
    ],
    "where I am now": [LINK_199, tapping(t("position.title"))],
    "follow along": ["#/follow", seeing(t("common.tryAgain"))],
    editing: [LINK_199, tapping(t("common.edit"))],
    share: [LINK_199, tapping(more, t("share.title"))],
    "the goals": [GAME_2, editing(t("field.goals"))],
    "the portal": [LINK_199, editing(t("field.portal"))],
    Store: [STORE, editing(".*: Store$", t("editor.storeOptions"))],
    "a key": [GAME_2, editing(".*Digit\\+6")],
    explorer: [EXPLORE, unfolding(t("level.moves", { moves: 2 }), "307")],
    rules: [STORE.replace("level?", "explore?"), tapping(t("explorer.disputed"))],
    tree: [EXPLORE, choosing(t("explorer.tree"), ".branches summary")],
    graph: [EXPLORE, choosing(t("explorer.graph"), ".graph img")],
    "the 24 game": [HAND, inTurn(tapping(card(3), t("game.plus"), card(8), t("game.hint")), seeing(t("hint.lost")))],
    "giving up": [HAND, inTurn(tapping(t("game.giveUp")), seeing(t("game.solutions", { count: 1 })))],
    Countdown: ["#/24?cards=100+10+4+2+1+1&target=118&countdown=1", tapping(card(100), t("game.times"), card(10))],
    "the 24 game's menu": [HAND, tapping(more)],
    "a verdict": [
      HAND,
      inTurn(
        tapping(t("game.type")),
        ({ type }) => type(t("game.answer"), "3/3/8/8"),
        tapping(t("game.check")),
        unfolding(t("verdict.steps"), t("verdict.stack")),
      ),
    ],
    "a hand": [
      "#/24",
      inTurn(
        ({ choose }) => choose(t("game.solver")),
        ({ type }) => type(t("game.hand"), "2 4 8 10"),
        seeing(t("game.solutions", { count: 11 })),
      ),
    ],
    calendar: [
      "#/advent",
      tapping(...["next", "showArrow", "showIcons", "showDoor"].map((name) => t(`calendar.${name}`))),
    ],
    calendars: ["#/advent", tapping(t("calendar.all"))],
    suspects: [SLIPPED, seeing(t("tour.oneSlip"))],
    "a check of the box": [
      `#/advent?calendar=${packCalendar({ ...EXIT_2020, name: "Ours" })}`,
      inTurn(tapping(t("tour.matches"), t("calendar.next")), waitingFor(".box-check li")),
    ],
    "day 1": ["#/advent?new", seeing(t("calendar.whereFirst"))],
    doors: ["#/advent?new", tapping(secondDoor, t("icon.star"))],
    decoder: [
      "#/advent?new",
      inTurn(tapping(secondDoor), choosing(new RegExp(`^${t("entering.decoder")}`), ".compass")),
    ],
    names: ["#/advent?new", inTurn(tapping(secondDoor), choosing(t("entering.names"), "form"))],
  };
}

export const SCREENS = screensIn(wordsIn("en"));
