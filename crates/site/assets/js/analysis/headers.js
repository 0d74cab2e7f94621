/** What the headers of a record are called in the page's language. */

import { HEADERS } from "../library/card.js";
import { say, sideName } from "../words.js";

/** @import { Game } from "../game/game.js" */

/** KIF's names, by the keys of their messages. */
const NAMES = {
  ...HEADERS,
  ...{ site: "場所", ended: "終了日時", day: "対局日", byoyomi: "秒読み", used: "消費時間", opening: "戦型" },
  ...{ title: "表題", work: "作品名", composer: "作者", source: "出典", journal: "発表誌", note: "備考" },
};

/** These always have a field. */
export const USUAL_HEADERS = [...Object.values(HEADERS), NAMES.site];

/**
 * A header that we do not know keeps its own name.
 * @param {string} name
 * @param {Game} game
 */
export function headerInWords(name, { variant, start }) {
  const [key] = Object.entries(NAMES).find(([, other]) => other === name) ?? [];
  if (key === "black" || key === "white") return sideName(variant, key, start);
  return key ? say(`header-${key}`) : name;
}
