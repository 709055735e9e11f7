// The game as a web page: a canvas in a frame, on a page that scrolls. The reference's rules play it on the server.
import { drawing, phoneScreen, pictureOf } from "../../scripts/drawing/draw.ts";
import { heightOf, widthOf } from "../../src/vision/geometry/shapes.ts";
import { LOOKS } from "../../src/vision/looks.ts";
import { shownIn } from "./games.ts";
import { displayFor, movesAt, press, startOf } from "./reference.ts";

const POST = `<!doctype html><style>::backdrop { background: #000a }</style><h1>Play it here</h1><p style="height: 120px">Scroll down for the comments.</p>
  <iframe src="game" style="margin-left: 90px; border: 0; width: 480px; height: 600px"></iframe><p style="height: 900px"></p>`;

/** The right button stands for a long press. */
const GAME = `<!doctype html><body style="margin: 0"><canvas style="display: block; max-width: 100vw; max-height: 100vh"></canvas><script>
  const canvas = document.querySelector("canvas");
  let latest = 0;
  async function show(query = "") {
    const turn = ++latest;
    const picture = await createImageBitmap(await (await fetch("screen?" + query)).blob());
    // After quick presses, an earlier screen may arrive last.
    if (turn !== latest) return;
    Object.assign(canvas, { width: picture.width, height: picture.height }).getContext("2d").drawImage(picture, 0, 0);
  }
  canvas.onpointerup = ({ offsetX, offsetY, button }) =>
    show(new URLSearchParams({ x: offsetX / canvas.clientWidth, y: offsetY / canvas.clientHeight, hold: button === 2 }));
  canvas.oncontextmenu = () => false;
  show();
</script>`;

/** `rounds` are levels with their looks, and perhaps the position that they are joined `at`. `log` gets each press, each win, and each click that hits no key. */
export function browserGame(rounds) {
  const game = { log: [], serve, isOver: () => round === rounds.length };
  let [round, position, picking, isFresh] = [0, undefined, undefined, true];

  function screen() {
    const { level, look } = rounds[Math.min(round, rounds.length - 1)];
    position ??= (isFresh && rounds[round]?.at) || { state: startOf(level), left: level.moves };
    isFresh = false;
    const drawn = drawing(shownIn(level, position), look, { screen: game.isOver() ? "won" : "level" });
    return { level, drawn, page: phoneScreen(drawn.box, look) };
  }

  function click({ x, y, hold }) {
    const { level, drawn, page } = screen();
    const [across, down] = [page.box.left + x * widthOf(page.box), page.box.top + y * heightOf(page.box)];
    const isIn = ({ left, top, right, bottom }) => across > left && across < right && down > top && down < bottom;
    const field = drawn.fields.find(({ box }) => isIn(box));
    const button = level.buttons[drawn.cells.indexOf(Number(field?.name.split("cells.")[1]))];
    if (picking && field?.name === "start") {
      const [digits] = field.lines;
      make({
        button: picking,
        place: Math.ceil(((digits.right - across) / widthOf(digits)) * position.state.display.length),
      });
    } else if (movesAt(level, position.state).some((move) => move.button === button && move.place)) picking = button;
    else if (button) make({ button, hold: hold === "true" });
    else {
      game.log.push(field?.name === `cells.${LOOKS[rounds[round].look.game].clearCell}` ? "CLR" : "missed");
      position = undefined;
    }
  }

  function make(move) {
    const { level } = rounds[round];
    position = { state: press(level, position.state, move), left: position.left - 1 };
    picking = undefined;
    game.log.push(`${move.hold ? "hold " : ""}${move.button}${move.place ? ` at ${move.place}` : ""}`);
    if (position.state.display !== displayFor(level.goals[0])) return;
    game.log.push("won");
    [round, position, isFresh] = [round + 1, undefined, true];
  }

  function serve(request, response) {
    const [path, query] = request.url.split("?");
    if (query === undefined)
      return response.setHeader("content-type", "text/html").end(path.endsWith("game") ? GAME : POST);
    if (query) click(Object.fromEntries(new URLSearchParams(query)));
    const { drawn, page } = screen();
    return pictureOf(drawn, page, 0.6).then((picture) => response.end(picture));
  }
  return game;
}
