/** What is printed on a calculator: captions and furniture in several languages, and the ways to write a key. */
import type { Random } from "./random.ts";

export interface Wording {
  level: string;
  moves: string;
  goal: string;
  clear: string;
  /** For the keys that are no part of a level. */
  furniture: string[];
}

const LANGUAGES = [
  "LEVEL MOVES GOAL CLR HINTS MENU BUY_HINTS! VIDEO_HINT DAILY_HINT",
  "Level Moves Goal Clear Hint Menu Solve Settings Help Undo Skip Next Back Levels Restart",
  "STAGE STEPS TARGET AC HELP HOME TIP SHOP",
  "LEVEL ZÜGE ZIEL LÖSCHEN TIPP MENÜ OPTIONEN",
  "Nivel Movimientos Meta Borrar Pista Menú Ajustes",
  "NIVEAU COUPS BUT EFFACER INDICE MENU",
  "Fase Jogadas Objetivo C Dica Opções",
  "УРОВЕНЬ ХОДЫ ЦЕЛЬ СБРОС СОВЕТ МЕНЮ",
  "Уровень Шаги Задача Стереть Подсказка Меню",
  "ΕΠΙΠΕΔΟ ΚΙΝΗΣΕΙΣ ΣΤΟΧΟΣ CLR ΒΟΗΘΕΙΑ ΜΕΝΟΥ",
  "关卡 举动 目标 清除 提示 菜单",
  "等级 步数 目标 CLR 帮助 设置",
  "レベル 手数 ゴール クリア ヒント 設定",
  "레벨 이동 목표 지우기 힌트 메뉴",
].map((words): Wording => {
  const [level, moves, goal, clear, ...furniture] = words.split(" ").map((word) => word.replace("_", "\n"));
  return { level, moves, goal, clear, furniture };
});

export const [ENGLISH] = LANGUAGES;

export const anyWording = ({ chance, pick }: Random): Wording => pick(chance(0.45) ? LANGUAGES.slice(0, 2) : LANGUAGES);

/** How labels are written. */
export interface Spelling {
  hasSpaces: boolean;
  isUpperCase: boolean;
  /** What is printed for some of the signs in a label. */
  signs: Record<string, string>;
}

const RAISED = { "^2": "²", "^3": "³" };
export const USUAL_SPELLING: Spelling = { hasSpaces: true, isUpperCase: false, signs: RAISED };

export function anySpelling({ chance, pick }: Random): Spelling {
  const signs = {
    ...(chance(0.85) && RAISED),
    ...(chance(0.25) && { x: pick("×××X*") }),
    ...(chance(0.12) && { "/": "÷" }),
    ...(chance(0.15) && { "=>": pick(["→", "→", "->"]) }),
    ...(chance(0.1) && { "+/-": "±" }),
    ...(chance(0.1) && { "-": "−" }),
  };
  return { hasSpaces: chance(0.5), isUpperCase: chance(0.15), signs };
}

export function printedLabel(label: string, { hasSpaces, isUpperCase, signs }: Spelling): string {
  const spaced = label
    .replace(/^([-+x/]|\[\+\]|Cut|Insert|Replace)(-?\d)/, "$1 $2")
    .replace(/^Digit/, "Digit ")
    .replace("=>", " => ")
    .replace("<S", "< S")
    .replace(/t([<>])/, "t $1");
  const text = (hasSpaces ? spaced : label).replace(/\+\/-|=>|\^\d|^x(?!\^)|^[-/]/g, (sign) => signs[sign] ?? sign);
  return isUpperCase ? text.replace(/[A-Z][a-z]+/, (word) => word.toUpperCase()) : text;
}
