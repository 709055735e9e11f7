import type { JSX } from "preact";
import type { Game } from "../../storage/games.ts";
import { dateAt } from "../../twenty-four/dates.ts";
import { cardsAfter, winnerAmong } from "../../twenty-four/merges.ts";
import { isOutOfDate } from "../../twenty-four/round.ts";
import { streakOf } from "../../twenty-four/score.ts";
import { describeHandHint } from "../../words/puzzles.ts";
import { t } from "../../words/say.ts";
import { puzzles } from "../../workers/bridges.ts";
import { Button } from "../controls/button.tsx";
import { TaskStatus } from "../controls/task-status.tsx";
import { usePageVisibility } from "../controls/use-page-visibility.ts";
import { flash, messageFor } from "../notices.ts";
import { useTask } from "../use-task.ts";
import type { BoardProps } from "./board.ts";
import { resumeInterrupted } from "./chosen-hand.ts";
import { ExpressionBoard } from "./expression-board.tsx";
import { MergeBoard } from "./merge-board.tsx";
import { dealAnew, dealOptions, finish, isTyping, recordOf, showsClock, updateRound } from "./rounds.ts";
import { SolutionList, typeset } from "./solution-list.tsx";
import { useClock } from "./use-clock.ts";

export function GameView({ game }: { game: Game }): JSX.Element {
  // The date may have changed while the page was out of view, so coming back must draw it again.
  usePageVisibility();
  const { round } = recordOf(game);
  const isDue = !round || (game === "daily" && isOutOfDate(round, Date.now()));
  const task = useTask([isDue, round?.puzzle], async (options) => {
    if (!round || isDue) return void (await dealAnew(game));
    return puzzles.run((api) => api.answerTo(round.puzzle), options);
  });
  const answer = task.status === "done" ? task.value : undefined;
  useClock(answer && !round?.outcome ? game : undefined);

  return round && answer ? (
    <RoundView game={game} round={round} answer={answer} />
  ) : (
    <TaskStatus task={task} doing={t("task.dealing")} />
  );
}

const clockOf = (seconds: number): string => `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;

function RoundView(props: BoardProps): JSX.Element {
  const { game, round, answer } = props;
  const { puzzle, outcome } = round;
  const { score } = recordOf(game);
  const { best } = score;
  const facts = [
    t("game.streak", { count: streakOf(score, round.date) }),
    showsClock.value && best !== undefined && t("game.best", { time: clockOf(best) }),
  ];
  const Board = isTyping.value ? ExpressionBoard : MergeBoard;
  return (
    <>
      <div class="row">
        <h2 class="headline">{t("game.make", { target: puzzle.target })}</h2>
        <small>
          {facts.filter(Boolean).join(" · ")} {showsClock.value && <b role="timer">{clockOf(round.seconds)}</b>}
        </small>
      </div>
      <Board {...props} />
      <RoundMessage {...props} />
      {outcome ? <NextHand {...props} /> : <Actions {...props} />}
      {outcome && (outcome === "given up" || answer.solutions.length !== 1) && <SolutionList answer={answer} />}
    </>
  );
}

function RoundMessage({ round, answer }: BoardProps): JSX.Element {
  const { puzzle, hints, outcome } = round;
  const merges = isTyping.value ? [] : round.merges;
  const task = useTask([puzzle, merges, hints > 0], async (options) =>
    hints > 0 ? puzzles.run((api) => api.hintsFor(puzzle, answer, merges), options) : [],
  );
  const hint = task.status === "done" ? task.value?.slice(0, hints).at(-1) : undefined;
  const cards = cardsAfter(puzzle, merges);
  const left = cards.filter((card) => card !== undefined);
  const winner = winnerAmong(cards, puzzle, answer.nearest);

  function text(): string {
    if (outcome && round.isCalledImpossible)
      return outcome === "won"
        ? t("game.isImpossible", { target: puzzle.target })
        : t("game.isPossible", { target: puzzle.target });
    if (outcome === "won")
      return winner ? t("game.wonWith", { sum: winner.text, value: winner.value.toFraction() }) : t("play.won");
    if (outcome) return "";
    if (hint) return describeHandHint(hint, puzzle);
    if (merges.length > 0)
      return left.length === 1 ? t("game.missed", { value: left[0].value.toFraction(), target: puzzle.target }) : "";
    if (puzzle.countdown) return t("game.howCountdown");
    return isTyping.value ? t("game.howTyping") : t("game.howMerging");
  }
  return (
    <p
      class={`table-message ${outcome === "won" ? "won" : hint || round.isCalledImpossible ? "hinted" : ""}`}
      role="status"
    >
      {typeset(text())}
    </p>
  );
}

function Actions({ game, round, answer }: BoardProps): JSX.Element {
  const { merges, hints, puzzle, isChosen } = round;
  const mayBeImpossible = !puzzle.countdown && (isChosen || (game === "24" && dealOptions.value.wanted === "any"));
  function toggleTyping(): void {
    isTyping.value = !isTyping.value;
    updateRound(game, { hints: 0 });
  }
  function callImpossible(): void {
    updateRound(game, { isCalledImpossible: true });
    finish(game, answer.nearest ? "won" : "given up");
  }
  return (
    <div class="actions">
      {!isTyping.value && (
        <Button
          look="tile"
          icon="undo"
          disabled={merges.length === 0}
          onClick={() => updateRound(game, { merges: merges.slice(0, -1), hints: 0 })}
        >
          {t("common.undo")}
        </Button>
      )}
      <Button look="tile" icon="hint" once onClick={() => updateRound(game, { hints: hints + 1, isHelped: true })}>
        {t("game.hint")}
      </Button>
      <Button look="tile" icon="keyboard" pressed={isTyping.value} onClick={toggleTyping}>
        {t("game.type")}
      </Button>
      <Button look="tile" icon="close" onClick={() => finish(game, "given up")}>
        {t("game.giveUp")}
      </Button>
      {mayBeImpossible && (
        <Button look="tile" icon="warning" onClick={callImpossible}>
          {t("game.impossible")}
        </Button>
      )}
    </div>
  );
}

function NextHand({ game, round }: BoardProps): JSX.Element {
  if (round.date === dateAt(Date.now())) return <p class="lead">{t("game.tomorrow")}</p>;
  if (round.interrupted)
    return (
      <Button look="primary" once onClick={() => resumeInterrupted(game)}>
        {t("game.resume")}
      </Button>
    );
  return (
    <Button look="primary" once onClick={() => dealAnew(game).catch((error) => flash(messageFor(error)))}>
      {game === "daily" ? t("game.today") : t("game.newDeal")}
    </Button>
  );
}
