/** Points the home page's link to training at the game that this profile last played. */

import { find } from "../dom.js";
import { latestCards } from "../library/cards.js";
import { rulesOf, VARIANTS } from "../variants.js";
import { pageIn } from "../words.js";

const LATEST = 30;

const cards = await latestCards(LATEST).catch(() => []);
const played = cards.find(
  ({ you, deleted, variant }) =>
    you && deleted === null && VARIANTS.includes(variant) && rulesOf(variant).puzzles,
);
if (played) find(document, ".to-training", HTMLAnchorElement).href = pageIn("train", played.variant);
